"""The puzzle generator, which looks for puzzles in games that the network plays against itself."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

import numpy as np

from games import rules
from games.bots.knowledge.counting import Sight
from games.rules import NAMED_GAMES, Round, Rules, SeatView, Standing, Variant

from .candidates import candidates_in
from .puzzle import PublicPuzzle, Theme
from .self_play import SelfPlay
from .themes import MOON_THEMES, possible_themes, themes_at

TABLES = (
    *(Rules(seats=seats) for seats in (4, 3, 4, 5, 4)),
    *(Rules(variant=Variant.TRADITIONAL, seats=seats) for seats in (4, 3, 5)),
    NAMED_GAMES["partners"],
)
MOST_ROUNDS = 4
DEALS_FOR_MOONS, MOONS_TRIED = 128, 6
"""Once only moons are wanted, so many deals are played at once, and only a few are searched."""
NEAR_MOON = 0.5
"""The share of the penalty cards that a side must have had to itself, for a moon to be stopped."""
LEAST_CARDS_FOR_MOONS = 4
"""With fewer in hand, nearly every moon puzzle asks which of two cards to keep."""

Wanted = Callable[[], set[Theme]]


def puzzles_in(game: int, wanted: Wanted) -> Iterator[PublicPuzzle]:
    """Play one game, seeded by `game`, and yield its puzzles: at most one per seat and deal."""
    table, rng = TABLES[game % len(TABLES)], Random(game)
    standing = rules.opening_standing(table)
    while not standing.over and standing.rounds_played < MOST_ROUNDS:
        if not (themes := wanted() & themes_at(table)):
            return
        only_moons = themes <= MOON_THEMES
        deals = [table.deal(rng) for _ in range(DEALS_FOR_MOONS if only_moons else 1)]
        played = SelfPlay.of(standing, deals)
        for deal in _with_moons(played, themes) if only_moons else [0]:
            yield from _puzzles_in_round(standing, list(played.history(deal)), wanted)
        *_, finished = played.history(0)
        standing = rules.settle(standing, finished).after


def _with_moons(played: SelfPlay, themes: set[Theme]) -> list[int]:
    """Return a few deals in which a moon was shot, and a few in which one was stopped."""
    progress = played.moon_progress
    fits = {Theme.MOON: progress == 1, Theme.STOP: (progress >= NEAR_MOON) & (progress < 1)}
    return [int(d) for theme in sorted(themes) for d in np.flatnonzero(fits[theme])[:MOONS_TRIED]]


def _puzzles_in_round(
    standing: Standing, history: list[Round], wanted: Wanted
) -> Iterator[PublicPuzzle]:
    played = history[-1]
    assert played.board is not None
    failed = Theme.MOON if played.board.shooter is None else Theme.STOP
    done = {seat for seat, is_in in enumerate(standing.still_in) if not is_in}
    for before, after in pairwise(history):
        seat, themes = before.to_act[0], wanted() - {failed}
        if seat in done or len(before.legal) == 1:
            continue
        view = SeatView.of(before, standing, seat)
        if len(view.hand) < LEAST_CARDS_FOR_MOONS:
            themes -= MOON_THEMES
        if themes.isdisjoint(possible_themes(Sight(view))):
            continue
        chosen = after.board.plays[-1:] if before.board and after.board else after.passes[seat]
        puzzles = (each.as_puzzle(played, themes) for each in candidates_in(view, chosen))
        if puzzle := next(filter(None, puzzles), None):
            done.add(seat)
            yield puzzle
