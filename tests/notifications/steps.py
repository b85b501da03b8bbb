"""Sending a notification, and a way that records what it sends."""

from games.rules.messages.message import Message
from games.services.notifications import NotificationKind, notify
from games.services.notifications.base import Way


class Pager(Way):
    name, label = "pager", "Pager"

    def __init__(self):
        self.sent = []
        self.faults = []

    def targets(self, player_ids):
        return [(each, "") for each in player_ids]

    def send(self, outgoing):
        if self.faults:
            raise self.faults.pop(0)
        self.sent.append(outgoing)


def tell(player, key="a", *, sender=None, **more):
    message = Message("challenge_answered", sender="Somebody")
    usual = {"kind": NotificationKind.YOUR_TURN, "message": message, "url": f"/{key}/"}
    notify(player_ids=[player.pk], key=key, sender_id=sender and sender.pk, **usual | more)
