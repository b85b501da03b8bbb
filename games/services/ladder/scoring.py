"""The queue of finished ladder games, and their scoring.

Each deal is replayed with Medium in the bots' seats and the same computers in the others. A bot's
margin is Medium's points in its seat less its own. In a duel it is that less the rival's.

A bot forfeits a deal if it leaves, or if a computer makes any move for it. It then counts the worst
possible points. With anything milder, it could gain by going silent once a deal has gone wrong.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.bots import ladder
from games.models import Cause, Chooser, EndReason, Game, Move, read_hands
from games.models.ladder.contests import LadderEntry, LadderScore
from games.models.ladder.deals import LadderDeal, LadderSeat, seed_of
from games.rules import Rules
from games.services.core.database import leases

from . import contests

BASELINE = "medium"
LEASE = timedelta(seconds=15)
FAILURES_UNTIL_DROPPED = 3
# A bot that has gone still counts as online for a while, and must not forfeit deal after deal.
REST_AFTER_FORFEIT = timedelta(minutes=1)

Replays = dict[str, tuple[int, ...]]  # the points by seat, for each level that took the bots' seats


class Played(NamedTuple):
    points: int
    forfeited: bool = False
    timeouts: int = 0


def next_job() -> LadderDeal | None:
    due = LadderDeal.objects.filter(due_at__lte=timezone.now(), game__ended_at__isnull=False)
    return due.select_related("game", "contest").order_by("due_at").first()


def claim(*, job: LadderDeal) -> bool:
    return leases.take(LadderDeal.objects.filter(pk=job.pk), seen=job.due_at, length=LEASE)


def renew(*, job: LadderDeal) -> None:
    leases.extend(LadderDeal.objects.filter(pk=job.pk), length=LEASE)


@transaction.atomic
def record_failure(*, job: LadderDeal) -> None:
    unscored = LadderDeal.objects.filter(pk=job.pk, due_at__isnull=False)
    unscored.update(failures=F("failures") + 1)
    unscored.filter(failures__gte=FAILURES_UNTIL_DROPPED).delete()


def replay_functions(job: LadderDeal) -> dict[str, Callable[[], tuple[int, ...]]]:
    """Return the replays that `store` needs, by level. They can run in another process."""
    game, taken = job.game, set(job.seats.values_list("index", flat=True))
    if game.cause == Cause.ADMIN:
        return {}
    return {
        level: partial(
            ladder.replay,
            game.rules,
            read_hands(job.hands),
            [level if index in taken else game.level for index in range(game.rules.seats)],
            seed_of(game),
        )
        for level in (BASELINE, *_reference_levels(job))
    }


def _reference_levels(job: LadderDeal) -> list[str]:
    """Return at most one level to measure on this deal. Levels meet the same mix as bots do."""
    if job.is_duel:
        return []
    levels = job.contest.entries.filter(bot=None, deals__lt=job.contest.deals_each)
    due = (each for each in levels.order_by("deals", "pk") if each.next_company == job.game.level)
    return [each.level for each in due][:1]


@transaction.atomic
def store(*, job: LadderDeal, replays: Replays) -> None:
    """Add a deal to its bots' totals, once.

    It does not count if an administrator ended its game, or if one of its bots has been deleted.
    """
    contests.lock()
    unscored = LadderDeal.objects.filter(pk=job.pk, due_at__isnull=False)
    seats = list(job.seats.all())
    if not replays or len(seats) != 1 + job.is_duel:
        unscored.delete()
    elif unscored.update(due_at=None):
        played = {seat.index: _played(job.game, seat.index) for seat in seats}
        for seat in seats:
            rival = next((each for each in seats if each is not seat), None)
            _score_seat(job.game, seat, rival, played, replays[BASELINE])
        _score_levels(job, seats[0].index, replays)


def _played(game: Game, index: int) -> Played:
    moves = Move.objects.filter(round__game=game, seat=index)
    choosers = list(moves.values_list("chooser", flat=True))
    stayed = game.participants.filter(seat=index, ending=EndReason.FINISHED).exists()
    forfeited = not (stayed and set(choosers) <= {Chooser.PERSON, Chooser.FOREGONE})
    points = game.rules.moon_points if forfeited else game.seats.get(index=index).total
    return Played(points, forfeited, choosers.count(Chooser.CLOCK))


def _score_seat(
    game: Game,
    seat: LadderSeat,
    rival: LadderSeat | None,
    played: Mapping[int, Played],
    baseline: Sequence[int],
) -> None:
    own = played[seat.index]
    seat.points, seat.forfeited, seat.baseline = own.points, own.forfeited, baseline[seat.index]
    if rival:
        gap = _gap(game.rules, own, played[rival.index])
        seat.margin = gap + seat.baseline - baseline[rival.index]
        _add(seat.entry_id, seat.margin, own, rival_id=rival.entry_id)
    else:
        seat.margin = seat.baseline - own.points
        _add(seat.entry_id, seat.margin, own, level=game.level)
    seat.save()
    ready_at = timezone.now() + REST_AFTER_FORFEIT * own.forfeited
    LadderEntry.objects.filter(pk=seat.entry_id).update(ready_at=ready_at)


def _gap(rules: Rules, own: Played, rival: Played) -> int:
    """Return by how many points a bot beat its rival. A forfeit loses by the most possible."""
    widest = rules.moon_points - sum(map(rules.value, rules.bonus_cards))
    if own.forfeited:
        return -widest
    return widest if rival.forfeited else rival.points - own.points


def _score_levels(job: LadderDeal, index: int, replays: Replays) -> None:
    for entry in job.contest.entries.filter(bot=None, level__in=replays):
        points = replays[entry.level][index]
        _add(entry.pk, replays[BASELINE][index] - points, Played(points), level=job.game.level)


def _add(
    entry_id: int, margin: int, played: Played, *, level: str = "", rival_id: int | None = None
) -> None:
    score, _ = LadderScore.objects.get_or_create(entry_id=entry_id, level=level, rival_id=rival_id)
    score.deals += 1
    score.total += margin
    score.squares += margin**2
    score.forfeits += played.forfeited
    score.timeouts += played.timeouts
    score.save()
    count = "duels" if rival_id else "deals"
    LadderEntry.objects.filter(pk=entry_id).update(**{count: F(count) + 1})
