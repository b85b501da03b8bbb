"""Notifications: one service, with one class for each way of reaching a player."""

from games.models import NotificationKind

from .posting import notify, withdraw

__all__ = ["NotificationKind", "notify", "withdraw"]
