"""Notifications to players, with one class for each delivery channel: site, mail and Web Push."""

from games.models import NotificationKind

from .posting import notify, withdraw

__all__ = ["NotificationKind", "notify", "withdraw"]
