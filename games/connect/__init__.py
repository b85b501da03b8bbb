"""`hearts connect`: a client of the HTTP API that plays an engine's moves on a site."""
