"""WebSocket consumers, with their authentication, client actions and heartbeat."""
