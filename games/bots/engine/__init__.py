"""The engine protocol, by which other programs play."""
