const OFFLINE = {{ offline | json }};
importScripts({{ code | json }});

