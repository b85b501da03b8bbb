"""The ASGI server: start-up checks, request limits and shutdown."""
