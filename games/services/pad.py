"""Score pad services: creating pads, and adding and correcting their rounds.

Each change says which version of the pad it was based on, so that the same round entered on two
phones is stored once.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models.pad import Pad, PadRound
from games.rules import Rules
from games.rules.messages.message import Message
from games.rules.pad import Taken
from games.services.core.errors import RefusedError

MOST_PADS = 500
MOST_ROUNDS = 200
KEPT = timedelta(days=400)
BLANK_KEPT = timedelta(days=7)


class PadResult(NamedTuple):
    """The result of a finished score pad. The tuples are by seat."""

    rules: Rules
    names: tuple[str, ...]
    places: tuple[int, ...]
    totals: tuple[int, ...]
    moons: tuple[int, ...]
    rounds: int
    finished_at: datetime


def result_of(pad: Pad) -> PadResult | None:
    """Return the score pad's final result, or None until its game is over."""
    if pad.finished_at is None:
        return None
    end = pad.score().standing
    shooters = [each.taken.shooter(pad.rules) for each in pad.rounds[: end.rounds_played]]
    sides = map(pad.rules.moon_side, range(pad.rules.seats))
    moons = tuple(sum(shooter in side for shooter in shooters) for side in sides)
    return PadResult(
        pad.rules, (*pad.names,), end.places, end.totals, moons, end.rounds_played, pad.finished_at
    )


def pads_of(player_id: int | None) -> QuerySet[Pad]:
    return Pad.objects.filter(owner_id=player_id or 0).order_by("-changed_at", "-pk")


def stale_pads() -> QuerySet[Pad]:
    now = timezone.now()
    blank = Q(changed_at__lt=now - BLANK_KEPT, entered=[], last_removed__isnull=True)
    return Pad.objects.filter(Q(changed_at__lt=now - KEPT) | blank)


def export(pad: Pad) -> dict[str, Any]:
    scored = pad.score()
    return {
        "started": pad.created_at,
        "finished": pad.finished_at,
        "rules": pad.house_rules,
        "names": pad.names,
        "rounds": [each.taken.to_dict() for each in pad.rounds],
        "results": [result.to_dict() for result in scored.results],
        "totals": scored.standing.totals,
        "places": scored.standing.places,
    }


@transaction.atomic
def start_pad(*, owner: User, rules: Rules, names: Sequence[str]) -> Pad:
    User.objects.select_for_update().get(pk=owner.pk)  # Two at once could pass the limit.
    if pads_of(owner.pk).count() >= MOST_PADS:
        raise RefusedError("pads_full", most=MOST_PADS)
    return Pad.objects.create(owner=owner, house_rules=rules.to_dict(), names=[*names])


def rename(*, key: str, names: Sequence[str]) -> None:
    with _locked(key) as pad:
        pad.names = [*names]
        _save(pad, pad.rounds)


def add_round(*, key: str, after: int, taken: Taken) -> list[Message]:
    """Add a round to a score pad. `after` is the id of the last round that the sender saw, or 0."""
    with _locked(key) as pad:
        _check(pad, taken)
        unseen = [each for each in pad.rounds if each.id > after]
        if same := next((each for each in unseen if each.taken == taken), None):
            return [Message("pad_already", number=pad.number_of(same.id))]
        if pad.finished_at:
            raise RefusedError("pad_over")
        if unseen:
            number = pad.number_of(unseen[0].id)
            raise RefusedError("pad_overtaken", number=number, next=len(pad.entered) + 1)
        return _save(pad, [*pad.rounds, PadRound(pad.version + 1, pad.version + 1, taken)])


def correct_round(*, key: str, round_id: int, seen: int, taken: Taken) -> list[Message]:
    """Replace the cards taken in a score pad's round, unless it changed after version `seen`."""
    with _locked(key) as pad:
        _check(pad, taken)
        old = _round(pad, round_id)
        if old is None:
            raise RefusedError("pad_round_gone")
        done = Message("pad_corrected", number=pad.number_of(round_id))
        if old.taken == taken:
            return [done]
        if old.version != seen:
            raise RefusedError("pad_corrected_meanwhile")
        others = (each for each in pad.rounds if each != old)
        return [done, *_save(pad, [*others, PadRound(round_id, pad.version + 1, taken)])]


def remove_round(*, key: str, round_id: int, seen: int) -> list[Message]:
    with _locked(key) as pad:
        old = _round(pad, round_id)
        if old is None:
            return [Message("pad_round_gone")]
        if old.version != seen:
            raise RefusedError("pad_corrected_meanwhile")
        said = [Message("pad_removed", number=pad.number_of(round_id))]
        if old != pad.rounds[-1]:
            said.append(Message("pad_moved_up"))
        pad.last_removed = old.to_dict()
        return said + _save(pad, [each for each in pad.rounds if each != old])


def restore_round(*, key: str, round_id: int) -> list[Message]:
    with _locked(key) as pad:
        done, removed = Message("pad_restored", number=pad.number_of(round_id)), pad.removed
        if _round(pad, round_id):
            return [done]
        if removed is None or removed.id != round_id:
            raise RefusedError("pad_round_gone")
        pad.last_removed = None
        return [done, *_save(pad, [*pad.rounds, removed])]


@contextmanager
def _locked(key: str) -> Iterator[Pad]:
    with transaction.atomic():
        if (pad := Pad.objects.select_for_update().filter(key=key).first()) is None:
            raise RefusedError("pad_gone")
        yield pad


def _round(pad: Pad, round_id: int) -> PadRound | None:
    return next((each for each in pad.rounds if each.id == round_id), None)


def _check(pad: Pad, taken: Taken) -> None:
    if faults := taken.faults(pad.rules):
        raise RefusedError(faults[0])
    if taken not in taken.scoring_options(pad.rules):
        raise RefusedError("pad_impossible")


def _save(pad: Pad, rounds: list[PadRound]) -> list[Message]:
    """Save a score pad with these rounds. Return messages on any change to how its game ends."""
    if len(rounds) > MOST_ROUNDS:
        raise RefusedError("pad_full", most=MOST_ROUNDS)
    was = pad.score().standing
    were_aside = {each.id for each in pad.rounds[was.rounds_played :]}
    pad.rounds = rounds
    now = pad.score().standing
    pad.version, pad.changed_at = pad.version + 1, timezone.now()
    pad.finished_at = (pad.finished_at or pad.changed_at) if now.over else None
    pad.save()
    said = []
    if again := sum(each.id in were_aside for each in pad.rounds[: now.rounds_played]):
        said.append(Message("pad_counts_again", count=again))
    if aside := len(rounds) - now.rounds_played:
        said.append(Message("pad_set_aside", number=now.rounds_played, count=aside))
    if was.over and not now.over:
        said.append(Message("pad_reopened"))
    return said
