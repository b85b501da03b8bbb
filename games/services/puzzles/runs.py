"""Puzzle runs: ever harder puzzles until three are missed, and friends' best scores."""

from collections.abc import Iterator
from math import ceil
from secrets import choice
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone

from accounts.limits import RateLimit
from accounts.models import User
from games.bots.puzzles import collection
from games.bots.puzzles.puzzle import PublicPuzzle
from games.models.puzzles import MOST_MISSES, PuzzleAttempt, PuzzleRun, RunAnswer
from games.rules import Cards, format_cards
from games.services.archive.exports import csv_file
from games.services.core.errors import RefusedError
from games.services.core.relations import blocked_ids
from games.words import alphabetical

from . import preference, puzzles

STARTS = RateLimit("puzzle-runs", count=60, seconds=3600)
LATEST_KEPT = 50
"""Older runs are deleted, except for a player's best."""
STEP_SHARE = 0.05
"""Each step draws from this share of the puzzles that are harder than the last step's."""
COLUMNS = ("started", "ended", "solved", "missed", "puzzles")


class Best(NamedTuple):
    place: int
    player: User
    solved: int


def latest_run(player_id: int | None) -> PuzzleRun | None:
    """The player's open run, or else the one that ended last."""
    own = PuzzleRun.objects.filter(player=player_id or 0)
    return own.filter(ended_at=None).first() or own.order_by("-ended_at").first()


@transaction.atomic
def start_run(*, player: User) -> None:
    """Start a run, unless the player has one open."""
    if _locked_open_run(player):
        return
    if not STARTS.allow(player.pk):
        raise RefusedError("too_many_runs", most=STARTS.count)
    _advance(PuzzleRun(player=player))
    _delete_old_runs(player)


def current_puzzle(run: PuzzleRun) -> PublicPuzzle | None:
    """The puzzle that a run asks now. One that an upgrade has removed is replaced."""
    if not run.ended_at and not puzzles.find(run.key):
        with transaction.atomic():
            _lock(run.player)
            run.refresh_from_db()
            if not run.ended_at and not puzzles.find(run.key):
                _advance(run)
    return puzzles.find(run.key)


@transaction.atomic
def record_answer(*, player: User, run_id: int, step: int, cards: Cards) -> None:
    """Judge an answer to a run's step, and move on. Only the first answer to a step counts.

    An illegal answer raises `IllegalMoveError`, and is no miss.
    """
    run = _locked_open_run(player)
    if not run or (run.pk, run.step) != (run_id, step) or not (puzzle := puzzles.find(run.key)):
        return
    answer = puzzle.read_answer(cards)
    is_right = answer in puzzle.right
    puzzles.record_answer(player=player, puzzle=puzzle, answer=answer)
    run.answers.append(RunAnswer(key=run.key, cards=format_cards(answer), right=is_right))
    run.solved += is_right
    run.missed += not is_right
    _advance(run)


@transaction.atomic
def end_run(*, player: User, run_id: int) -> None:
    if (run := _locked_open_run(player)) and run.pk == run_id:
        run.key, run.ended_at = "", timezone.now()
        run.save()


def bests_among_friends(player: User) -> list[Best]:
    """The best scores of a player and their friends, highest first. Equal scores share a place."""
    circle = User.objects.filter(Q(pk=player.pk) | Q(pk__in=player.friendships.values("friend")))
    shown = circle.filter(is_active=True).exclude(pk__in=blocked_ids(player.pk))
    runs = PuzzleRun.objects.filter(player__in=shown, solved__gt=0)
    best = dict(runs.values_list("player").annotate(Max("solved")))
    people = alphabetical(shown.filter(pk__in=best), lambda each: each.name)
    scores = sorted(best.values(), reverse=True)
    bests = (Best(scores.index(best[each.pk]) + 1, each, best[each.pk]) for each in people)
    return sorted(bests, key=lambda each: each.place)


def runs_csv(player_id: int) -> Iterator[str]:
    rows = (
        (
            run.started_at.isoformat(timespec="seconds"),
            run.ended_at and run.ended_at.isoformat(timespec="seconds"),
            run.solved,
            run.missed,
            " ".join(each["key"] for each in run.answers),
        )
        for run in PuzzleRun.objects.filter(player=player_id).order_by("pk")
    )
    yield csv_file(COLUMNS, rows)


@transaction.atomic
def merge_guest(guest: User, user: User, **_: object) -> None:
    """Move a guest's runs to their account. If both have one open, the guest's goes on."""
    if _locked_open_run(guest) and (own := _locked_open_run(user)):
        end_run(player=user, run_id=own.pk)
    guest.puzzle_runs.update(player=user)
    _delete_old_runs(user)


def _advance(run: PuzzleRun) -> None:
    """Save a run as ended, or with its next puzzle: if possible, one new to the player."""
    keys = _keys_for_step(run.step) if run.missed < MOST_MISSES else []
    if keys:
        met = PuzzleAttempt.objects.filter(player=run.player_id, key__in=keys)
        seen = dict(met.values_list("key", "last_at"))
        fresh = [key for key in keys if key not in seen]
        run.key = choice(fresh) if fresh else min(keys, key=seen.__getitem__)
    else:
        run.key, run.ended_at = "", timezone.now()
    run.save()


def _keys_for_step(step: int) -> list[str]:
    """The puzzles that a step may ask. They are the same for everyone, so that scores compare."""
    entries = (e for e in collection.shipped().values() if e.game_type == preference.DEFAULT)
    harder = [each.key for each in sorted(entries, key=lambda each: (each.rating, each.key))]
    keys: list[str] = []
    for _ in range(step):
        size = ceil(len(harder) * STEP_SHARE)
        keys, harder = harder[:size], harder[size:]
    return keys


def _lock(player: User) -> None:
    User.objects.select_for_update(no_key=True).filter(pk=player.pk).values_list("pk").get()


def _locked_open_run(player: User) -> PuzzleRun | None:
    _lock(player)
    return player.puzzle_runs.filter(ended_at=None).first()


def _delete_old_runs(player: User) -> None:
    ended = player.puzzle_runs.filter(ended_at__isnull=False).values_list("pk", flat=True)
    kept = [*ended.order_by("-ended_at")[:LATEST_KEPT], *ended.order_by("-solved", "pk")[:1]]
    player.puzzle_runs.filter(ended_at__isnull=False).exclude(pk__in=kept).delete()
