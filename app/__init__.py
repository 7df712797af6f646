"""Everything that runs when serving."""
