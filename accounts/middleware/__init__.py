"""Middleware for site access, cookies, sessions and language."""
