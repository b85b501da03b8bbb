"""The public puzzles: choosing one that fits a player, and rating the answer."""

from contextlib import suppress
from zlib import crc32

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from openskill.models import BradleyTerryFull

from accounts.models import User
from games.bots.puzzles import collection
from games.bots.puzzles.puzzle import PublicPuzzle, Theme
from games.models.puzzles import (
    FIRST_PUZZLE_RATING,
    PuzzleAttempt,
    PuzzleRating,
    PuzzleSkill,
    Result,
)
from games.rules import Cards, format_cards

from . import preference

NEAREST = 30
"""The next puzzle is one of so many that are rated nearest to the player."""
PUZZLE_UNCERTAINTY = 150.0
# With this `beta`, 400 points are odds of about ten to one, as in the other ratings.
_MODEL = BradleyTerryFull(beta=125, tau=8, gamma=lambda *_: 1.0)


def find(key: str) -> PublicPuzzle | None:
    entry = collection.shipped().get(key)
    return entry.puzzle() if entry else None


def keys_of(theme: Theme | None) -> list[str]:
    return [key for key, each in collection.shipped().items() if not theme or theme in each.themes]


def next_key(player_id: int | None, theme: Theme | None, *, any_game: bool = False) -> str:
    """The key of an unseen puzzle near the player's rating, or else the least recently seen.

    It is from the player's own games while those have unseen ones, unless `any_game` is set.
    """
    attempts = PuzzleAttempt.objects.filter(player_id=player_id or 0)
    seen, keys = dict(attempts.values_list("key", "last_at")), keys_of(theme)
    if not (fresh := [key for key in keys if key not in seen]):
        return min(keys, key=seen.__getitem__)
    if not any_game:
        ranks = _ranks(fresh, preference.games_played(player_id))
        first = min(ranks.values())
        fresh = [key for key in fresh if ranks[key] == first]
    skill = PuzzleSkill.objects.filter(player_id=player_id or 0).first()
    own, rated = skill.mu if skill else FIRST_PUZZLE_RATING, _ratings()
    nearest = sorted(fresh, key=lambda key: abs(rated[key] - own))[:NEAREST]
    seed = f"{player_id or timezone.localdate()} {len(seen)}"
    return nearest[crc32(seed.encode()) % len(nearest)]


def key_after(key: str, theme: Theme | None, *, any_game: bool = False) -> str:
    """The next puzzle key in a fixed order, for a visitor whose progress is not stored."""
    keys = sorted(keys_of(theme))
    if not any_game:
        keys.sort(key=_ranks(keys, set()).__getitem__)
    return keys[(keys.index(key) + 1) % len(keys)] if key in keys else keys[0]


def _ranks(keys: list[str], played: set[collection.GameType]) -> dict[str, int]:
    return {key: preference.rank(collection.shipped()[key].game_type, played) for key in keys}


def rating_of(puzzle: PublicPuzzle) -> int:
    row = PuzzleRating.objects.filter(key=puzzle.key).first()
    return row.points if row else puzzle.rating


def _ratings() -> dict[str, float]:
    first = {key: float(each.rating) for key, each in collection.shipped().items()}
    return first | dict(PuzzleRating.objects.values_list("key", "mu"))


@transaction.atomic
def record_answer(*, player: User, puzzle: PublicPuzzle, answer: Cards = ()) -> PuzzleAttempt:
    """Record the player's answer and rate it if it is their first. No answer means a skip."""
    skill, _ = PuzzleSkill.objects.select_for_update().get_or_create(player=player)
    attempt, is_new = PuzzleAttempt.objects.get_or_create(player=player, key=puzzle.key)
    attempt.last_at = timezone.now()
    skill.since_mistake += is_new
    if answer and attempt.result == Result.SKIPPED:
        is_right = answer in puzzle.right
        attempt.result = Result.RIGHT if is_right else Result.WRONG
        attempt.answer, attempt.before = format_cards(answer), skill.points
        _rate(skill, puzzle, is_right=is_right)
        attempt.after = skill.points
    skill.save()
    attempt.save()
    return attempt


def _rate(skill: PuzzleSkill, puzzle: PublicPuzzle, *, is_right: bool) -> None:
    first = {"mu": puzzle.rating, "sigma": PUZZLE_UNCERTAINTY}
    row, _ = PuzzleRating.objects.select_for_update().get_or_create(key=puzzle.key, defaults=first)
    sides = [[_MODEL.rating(each.mu, each.sigma)] for each in (skill, row)]
    rated = _MODEL.rate(sides, ranks=[1, 2] if is_right else [2, 1])
    for each, (new,) in zip((skill, row), rated, strict=True):
        each.mu, each.sigma = new.mu, new.sigma
        each.answered += 1
        each.solved += is_right
    row.save()


def merge_guest(guest: User, user: User, **_: object) -> None:
    """Move a guest's puzzle attempts to their account, and their rating unless it has one."""
    known = PuzzleAttempt.objects.filter(player=user).values("key")
    moved = PuzzleAttempt.objects.filter(player=guest).exclude(key__in=known)
    results = list(moved.exclude(result=Result.SKIPPED).values_list("result", flat=True))
    moved.update(player=user)
    with suppress(PuzzleSkill.DoesNotExist):
        theirs = PuzzleSkill.objects.values("mu", "sigma").get(player=guest)
        PuzzleSkill.objects.get_or_create(player=user, defaults=theirs)
        PuzzleSkill.objects.filter(player=user).update(
            answered=F("answered") + len(results), solved=F("solved") + results.count(Result.RIGHT)
        )
