"""Pushes a refresh to a player's open home page when one of their games or clubs changes."""

from typing import Any

from games.models import Presence
from games.models.clubs import Membership
from games.services.core import presence
from games.services.core.announce import Commit
from games.services.core.table import Table

_HOME = "home."


def home_topic(player_id: int) -> str:
    return f"{_HOME}{player_id}"


def on_table_commit(commit: Commit, **_: Any) -> None:
    """After a game changes, refresh the home page of each player whose summary of it changed."""
    if commit.is_plain_card and not commit.after.game.by_turns:
        return
    before, after = _summaries(commit.before), _summaries(commit.after)
    for player_id in {player_id for player_id, _ in before.items() ^ after.items()}:
        presence.changed(home_topic(player_id))


def _summaries(table: Table) -> dict[int, tuple[object, ...]]:
    game = table.game
    shared = (game.status, game.move_hours, len(table.people), game.by_turns and game.round_number)
    return {
        seat.player_id: (*shared, table.private_of(seat).awaited_turn)
        for seat in table.people
        if seat.player_id
    }


def on_topic_change(topic: str, **_: Any) -> None:
    """When a club changes, refresh the home pages that its members have open.

    The home page does not subscribe to the club itself, or they would count as viewing its page.
    """
    slug = topic.removeprefix(presence.club_topic(""))
    if slug == topic:
        return
    at_home = Presence.objects.filter(topic__startswith=_HOME).values("player")
    members = Membership.objects.filter(club__slug=slug, player__in=at_home)
    for player_id in members.values_list("player", flat=True):
        presence.changed(home_topic(player_id))
