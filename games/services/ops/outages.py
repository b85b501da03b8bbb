"""Recovery from outages and jumps of the system clock, so that neither uses up a player's time."""

import logging
from collections.abc import Container
from datetime import datetime, timedelta

from django.db import DatabaseError, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Game, NamedLock, Review, Seat, Status, Upload
from games.models.ladder.deals import LadderDeal
from games.models.policy import kinds_that_are
from games.services.archive import review_queue, upload_queue
from games.services.core.deadlines import next_due
from games.services.core.editing import edit_table
from games.services.ladder import scoring

logger = logging.getLogger(__name__)

OUTAGE = timedelta(seconds=5)
SOON = timedelta(hours=1)  # after a shorter gap, a deadline further off than this is left alone
RECONNECT_GRACE = timedelta(seconds=5)

Connected = Container[tuple[str, int | None]]  # each socket's game and player


def heartbeat(
    *,
    restarted: bool = False,
    running_at: datetime | None = None,
    connected: Connected = frozenset(),
) -> bool:
    """Record that a scheduler is running. After an outage, restart games' clocks and return True.

    `restarted` forces that, however brief the gap: the process is the site's only one and has just
    started, or it saw the system clock jump. A clock that was set back also counts as an outage.
    `running_at` is when the site's only process last ran, and replaces the stored time.
    """
    with transaction.atomic():
        # Others wait on this lock, so none times a player out before the clocks are put right.
        lock = NamedLock.lock("scheduler")
        gap = timezone.now() - (running_at or lock.touched_at)
        if was_down := restarted or abs(gap) > OUTAGE:
            _recover_from_gap(gap, connected)
        lock.touched_at = timezone.now()
        lock.save()
    return was_down


def needs_stored_time() -> bool:
    """Whether a clock is running that a crash would extend by the gap since the stored time.

    Those are the clocks of games by turns. A live table's clock starts afresh instead.
    """
    return Game.objects.filter(status=Status.PLAYING).exclude(move_hours=None).exists()


def seats_without_socket(connected: Connected) -> list[tuple[str, int]]:
    """Return (game token, player id) for players marked online who are not in `connected`.

    Only live games that several people can join are checked.
    """
    games = Game.objects.open().filter(kind__in=kinds_that_are("shared"), move_hours=None)
    online = _people_online().filter(game__in=games)
    return [each for each in online.values_list("game__token", "player") if each not in connected]


def _people_online() -> QuerySet[Seat]:
    """The seats whose player should have a socket open. A bot never has one."""
    return Seat.objects.filter(offline_since=None, player__isnull=False, player__owner=None)


def _recover_from_gap(gap: timedelta, connected: Connected) -> None:
    now = timezone.now()
    if gap < timedelta(0):
        _shorten_leases(now)
    affected = Q(due_at__lt=now + SOON + abs(gap)) if abs(gap) < SOON else Q(due_at__isnull=False)
    online = _people_online().filter(game=OuterRef("pk"))
    attended = Q(Exists(online), kind__in=kinds_that_are("shared"))
    live = Game.objects.open().filter(affected | Q(stuck=True) | attended, move_hours=None)
    by_turns = Game.objects.open().exclude(move_hours=None)
    # A turn that began during the gap has not lost all of it.
    recent = Q(turn_from__gt=now - gap)
    if gap < timedelta(0):
        recent = Q(turn_from__range=(now - OUTAGE, now + OUTAGE))
    special = recent | Q(stuck=True) | Q(proposed_hours=0)
    tokens = sorted((live | by_turns.filter(special)).values_list("token", flat=True))
    _shift(by_turns.exclude(due_at=None).exclude(special), gap)
    for token in tokens:
        try:
            _restart_clocks(token, gap, connected)
        except DatabaseError:
            raise
        except Exception:
            logger.exception("Game %s could not be taken up again", token)


def _shift(games: QuerySet[Game], gap: timedelta) -> None:
    """Postpone these correspondence games' deadlines by `gap`. There may be many: use one query."""
    times = {name: F(name) + gap for name in ("turn_from", "acted_at", "due_at")}
    games.update(version=F("version") + 1, **times)


def _shorten_leases(now: datetime) -> None:
    """After the system clock is set back, bring the due times of queued jobs forward."""
    for model, lease in (
        (Review, review_queue.LEASE),
        (Upload, upload_queue.LEASE),
        (LadderDeal, scoring.LEASE),
    ):
        model.objects.filter(due_at__gt=now + lease).update(due_at=now + lease)


def _restart_clocks(token: str, gap: timedelta, connected: Connected) -> None:
    with edit_table(token) as draft:
        game = draft.game
        if not game.is_open:
            return
        has_short_clock = game.has_clocks if game.status == Status.PLAYING else game.policy.listed
        has_short_clock |= any(draft.seats[index].is_bot for index in draft.to_act)
        if game.status != Status.PAUSED and (has_short_clock or game.stuck):
            game.turn_from = draft.now
        else:  # a pause, a waiting room or a rated game's week keeps the time that it had left
            game.turn_from = _shifted(game.turn_from, gap, draft.now)
        game.acted_at = game.acted_at and _shifted(game.acted_at, gap, draft.now)
        game.stuck = False  # the restart may have fixed the cause
        for seat in draft.seats:
            seat.offline_since = seat.offline_since and _shifted(seat.offline_since, gap, draft.now)
            seat.claimed_at = seat.claimed_at and _shifted(seat.claimed_at, gap, draft.now)
        # If nothing else changed, this still replaces a lease taken before the clock was set.
        Game.objects.filter(pk=game.pk).update(due_at=next_due(draft))
        # Sockets closed unrecorded, so mark players offline until they reconnect. Games with
        # clocks are checked later instead, which saves a commit for each player.
        is_live = game.policy.shared and not game.by_turns
        if is_live and (game.status == Status.WAITING or not game.has_clocks):
            for seat in draft.people:
                if (token, seat.player_id) not in connected:
                    seat.offline_since = draft.now + RECONNECT_GRACE


def _shifted(moment: datetime, gap: timedelta, now: datetime) -> datetime:
    """Shift a time forward by the gap, but never backward or past `now`."""
    return min(moment + max(gap, timedelta(0)), now)
