"""Private puzzles made from a player's own mistakes, repeated until they are solved."""

import re
from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.bots.puzzles.mistakes import OwnMistake, makes_a_puzzle
from games.bots.review.judging import Decision, Findings
from games.models import Review, Status
from games.models.policy import kinds_that_are
from games.models.puzzles import MistakeAttempt, PuzzleSkill
from games.services.archive.finished_rounds import FinishedRounds

LATEST_ROUNDS = 200
"""How far back they are looked for, in rounds that had a mistake."""
PUBLIC_BETWEEN = 3
RETRY_DELAY = timedelta(hours=1)
"""Among the public puzzles, one that was just missed does not come back sooner."""

_KEY = re.compile(r"own-(\d{1,15})-(\d{1,2})", re.ASCII)


def next_key(player_id: int | None, *, among_others: bool = False) -> str | None:
    """Return the key of the player's next private puzzle, if there is one.

    It is the newest that is untried, or else the one tried longest ago.
    """
    if among_others:
        skills = PuzzleSkill.objects.filter(player_id=player_id or 0)
        if not skills.filter(since_mistake__gte=PUBLIC_BETWEEN).exists():
            return None
    attempts = MistakeAttempt.objects.filter(review__participant__player=player_id or 0)
    tried = {(each.review_id, each.at): each for each in attempts}
    unsolved = []
    for row in _reviews(player_id).order_by("-pk")[:LATEST_ROUNDS].iterator(chunk_size=10):
        for decision in _mistakes(row):
            if (attempt := tried.get((row.pk, decision.at))) is None:
                return _key(row.pk, decision.at)
            unsolved += [attempt] * (not attempt.solved)
    oldest = min(unsolved, key=lambda each: each.last_at, default=None)
    if oldest is None or (among_others and oldest.last_at > timezone.now() - RETRY_DELAY):
        return None
    return _key(oldest.review_id, oldest.at)


def find(player_id: int | None, key: str) -> OwnMistake | None:
    """The private puzzle with this key, or None unless it is this player's own."""
    if not (match := _KEY.fullmatch(key)):
        return None
    rows = _reviews(player_id).filter(pk=int(match[1]))
    for row in rows:
        for decision in _mistakes(row):
            if decision.at == int(match[2]):
                played = FinishedRounds(row.round.game).round(row.round.number)
                return OwnMistake.of(key, played.standing, played.round, row.seat, decision)
    return None


def review_of(puzzle: OwnMistake) -> Review:
    return Review.objects.select_related("round__game").get(pk=puzzle.key.split("-")[1])


@transaction.atomic
def record_answer(*, player: User, puzzle: OwnMistake, solved: bool) -> None:
    PuzzleSkill.objects.update_or_create(player=player, defaults={"since_mistake": 0})
    attempt, _ = MistakeAttempt.objects.get_or_create(review=review_of(puzzle), at=puzzle.at)
    attempt.solved, attempt.last_at = attempt.solved or solved, timezone.now()
    attempt.save()


def _reviews(player_id: int | None) -> QuerySet[Review]:
    """Return the player's reviews that found mistakes, from games that have ended.

    Abandoned games whose deals others may still play are left out, as their cards may be hidden.
    """
    own = Review.objects.filter(participant__player=player_id or 0, mistakes__gt=0)
    own = own.select_related("round__game")
    ended = own.filter(round__game__ended_at__isnull=False)
    sealable = [*kinds_that_are("contest"), *kinds_that_are("duplicate")]
    return ended.exclude(round__game__status=Status.ABANDONED, round__game__kind__in=sealable)


def _mistakes(row: Review) -> Iterator[Decision]:
    assert row.findings
    return filter(makes_a_puzzle, Findings.from_dict(row.findings).decisions)


def _key(review_id: int, at: int) -> str:
    return f"own-{review_id}-{at}"
