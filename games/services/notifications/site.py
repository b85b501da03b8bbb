"""Delivery of notifications on the site itself, by the bell on a player's open pages."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext_lazy

from games.services.core import presence

from .base import Outgoing, Way


def bell_topic(player_id: int) -> str:
    return f"bell.{player_id}"


def refresh_bell(player_id: int) -> None:
    presence.changed(bell_topic(player_id))


class SiteWay(Way):
    name = "site"
    label = gettext_lazy("On the site")
    is_transactional = True
    interrupts = False

    def targets(self, player_ids: Collection[int]) -> Iterable[tuple[int, str]]:
        return [(each, "") for each in player_ids]

    def send(self, outgoing: Outgoing) -> None:
        refresh_bell(outgoing.player.pk)
