"""Middleware for cookies, sessions and language."""
