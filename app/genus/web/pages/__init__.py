"""Every module here has a `router`, which the server finds by itself."""
