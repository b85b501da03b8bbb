"""Notifications, their deliveries and their settings."""
