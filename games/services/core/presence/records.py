"""Writing and expiring `Presence` rows."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import NamedLock, Presence
from games.services.core import presence

PAGE_LOAD = timedelta(seconds=10)
RECONNECT = timedelta(seconds=15)

Pages = Mapping[tuple[int, str], bool]  # by player and topic, whether one is visible


def mark_page_loading(player_id: int, topic: str = "") -> None:
    """Mark a player as online for a short time, until the page that they requested connects."""
    with _announcing({player_id}):
        Presence.objects.update_or_create(
            player_id=player_id,
            topic=topic,
            process="",
            defaults={"expires_at": timezone.now() + PAGE_LOAD},
        )


def rows_of(process: str) -> QuerySet[Presence]:
    return Presence.objects.filter(process=process, expires_at=None)


def recorded(process: str) -> Pages:
    rows = rows_of(process).values_list("player", "topic", "is_visible")
    return {(player, topic): is_visible for player, topic, is_visible in rows}


def record(process: str, before: Pages, pages: Pages) -> None:
    """Make a process's `Presence` rows, last saved as `before`, match its open pages."""
    players = {player for (player, _), _ in pages.items() ^ before.items()}
    games = presence.game_topic("")
    moved = {player for player, topic in pages.keys() ^ before.keys() if topic.startswith(games)}
    with _announcing(players, moved):
        Presence.objects.filter(process=process, player__in=players).delete()
        # A socket can outlive its player by a moment.
        existing = set(User.objects.filter(pk__in=players).values_list("pk", flat=True))
        Presence.objects.bulk_create(
            Presence(player_id=player, topic=topic, process=process, is_visible=is_visible)
            for (player, topic), is_visible in pages.items()
            if player in existing
        )


def processes() -> set[str]:
    rows = Presence.objects.filter(expires_at=None)
    return set(rows.values_list("process", flat=True).distinct())


def release(stopped: Collection[str]) -> None:
    """Make stopped processes' `Presence` rows expire soon, leaving players time to reconnect."""
    with _announcing(()):
        rows = Presence.objects.filter(process__in=stopped, expires_at=None)
        rows.update(expires_at=timezone.now() + RECONNECT, is_visible=False)


def expired() -> QuerySet[Presence]:
    return Presence.objects.filter(expires_at__lte=timezone.now())


def delete_expired() -> None:
    players = set(expired().values_list("player", flat=True))
    with _announcing(players):
        expired().filter(player__in=players).delete()


@contextmanager
def _announcing(player_ids: Collection[int], moved: Collection[int] = ()) -> Iterator[None]:
    with transaction.atomic():
        # Or two processes that each delete one of a player's rows would both see the other's.
        NamedLock.lock("presence")
        before = presence.here(player_ids)
        yield
        after = presence.here(player_ids)
        if before != after:
            presence.arrived_or_left.send(None, arrived=after - before, left=before - after)
        if changed := {*moved, *before ^ after}:
            presence.pages_changed.send(None, player_ids=changed)
