"""Presence: which players are online, and pushing refreshes and pop-up notices to their pages.

A topic names what a page shows, such as one game or one club.
"""

from collections.abc import Collection, Iterable
from functools import partial
from typing import NamedTuple, cast

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.dispatch import Signal

from games.models import Presence


class Call(NamedTuple):
    """A pop-up notice with a link, shown on any of a player's open pages in its language."""

    template: str
    url: str  # where the card leads; the page at that address does not show it
    context: dict[str, str]
    go: bool = False  # a page that is not in use goes there unasked


# Sent with the player ids `arrived` and `left`, in the transaction that records them.
arrived_or_left = Signal()
# Sent likewise with the `player_ids` who have come, gone, or opened or closed a game's page.
pages_changed = Signal()
# Sent with `player_ids` when their pages connect, as a call can be lost between two pages.
# A receiver returns the (player id, Call) pairs that still stand.
collect_calls = Signal()
# Sent after the commit, for the sockets.
topic_changed = Signal()
called = Signal()
call_withdrawn = Signal()


def game_topic(token: str) -> str:
    return f"game.{token}"


def club_topic(slug: str) -> str:
    return f"club.{slug}"


def friends_topic(player_id: int) -> str:
    return f"friends.{player_id}"


def here(player_ids: Collection[int]) -> set[int]:
    """Return the ids in `player_ids` that have any page open, even in a background tab."""
    return set(Presence.objects.filter(player__in=player_ids).values_list("player", flat=True))


def is_here(player_field: str = "player") -> Exists:
    """A query expression that is true for a player with any page open."""
    return Exists(Presence.objects.filter(player=OuterRef(player_field)))


def is_looking_at(player_id: int, topic: str) -> bool:
    """True if the player has a page on this topic in view, and not in a background tab."""
    return Presence.objects.filter(player=player_id, topic=topic, is_visible=True).exists()


def changed(topic: str) -> None:
    """Tell the open pages on this topic to refresh, once the transaction has committed."""
    transaction.on_commit(partial(topic_changed.send_robust, None, topic=topic))


def call(player_ids: Iterable[int], message: Call) -> None:
    """Show a message with a link on these players' open pages, once the transaction commits."""
    send = partial(called.send_robust, None, player_ids=list(player_ids), call=message)
    transaction.on_commit(send)


def withdraw_call(player_ids: Iterable[int], url: str) -> None:
    """Remove the pop-up notice that links to `url` from these players' pages, after the commit."""
    send = partial(call_withdrawn.send_robust, None, player_ids=list(player_ids), url=url)
    transaction.on_commit(send)


def pending_calls(player_ids: Collection[int]) -> dict[int, list[Call]]:
    calls: dict[int, list[Call]] = {each: [] for each in player_ids}
    for _, pairs in collect_calls.send(None, player_ids=player_ids):
        for player_id, message in cast("Iterable[tuple[int, Call]]", pairs):
            calls[player_id].append(message)
    return calls
