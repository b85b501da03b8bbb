"""Duplicate play: the daily deal, challenges and club events."""
