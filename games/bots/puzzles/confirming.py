"""Confirmation of a puzzle's answer by search, for a new puzzle or with new weights."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from games import rules
from games.bots.endgame.checking import THOROUGH, proved_better
from games.bots.estimates import NOISE, Estimate
from games.bots.knowledge.certainties import takes_trick
from games.bots.knowledge.counting import Sight, without
from games.bots.review.analysis import evaluate
from games.rules import Card, Cards, SeatView

from .puzzle import PublicPuzzle, Theme
from .themes import themes_of


class Check(NamedTuple):
    """One search, and how far it must put every wrong answer behind."""

    effort: float  # as a share of a full search
    errors: float  # in standard errors
    card_lead: float  # this and the next are multiples of the smallest mistake
    pass_lead: float


NEW = (Check(0.15, 1.5, 3, 2), Check(0.7, 3, 3, 2))
AGAIN = (Check(0.7, NOISE, 2, 2),)
"""A published puzzle needs a smaller lead, so that noise alone seldom removes one."""
PASS_EFFORT = 3
"""More hangs on luck after a pass, so it needs so many times the deals."""


def answers_to(view: SeatView, given: Cards) -> list[Cards]:
    cards = view.legal or without(view.hand, *given)
    return [tuple(sorted((*given, card))) for card in cards]


def confirmed(
    puzzle: PublicPuzzle, checks: Sequence[Check], wanted: Collection[Theme] = tuple(Theme)
) -> PublicPuzzle | None:
    """Return the puzzle with new estimates and themes, or None if its answer does not hold.

    Its key, answer and rating are kept. It must also have one of the `wanted` themes.
    """
    view, sight = puzzle.view, Sight(puzzle.view)
    for check in checks:
        estimates = evaluate(
            view,
            Random(f"{puzzle.key} {check}"),
            effort=check.effort * (1 if view.board else PASS_EFFORT),
            passes=() if view.board else answers_to(view, puzzle.given),
        )
        right = [each for each in estimates if each.cards in puzzle.right]
        wrong = [each for each in estimates if each.cards not in puzzle.right]
        least = least_lead(sight, check)
        if not all(_is_ahead(a, b, least, check.errors) for a in right for b in wrong):
            return None
        themes = themes_of(sight, right[0], wrong)
        if themes.isdisjoint(wanted) or not _succeeds_in_play(sight, puzzle, themes, wrong[0]):
            return None
        if Theme.MOON in themes and _gambles_on_a_moon(sight, puzzle.right[0][0]):
            return None
        puzzle = replace(puzzle, themes=tuple(sorted(themes)), estimates=tuple(estimates))
    if view.board and (proved_better(view, puzzle.right[0][0], THOROUGH),) not in puzzle.right:
        return None
    return puzzle if _states_a_fact(puzzle) else None


def least_lead(sight: Sight, check: Check) -> float:
    return (check.card_lead if sight.view.board else check.pass_lead) * sight.goal.least_cost


def _is_ahead(better: Estimate, worse: Estimate, least: float, errors: float) -> bool:
    """Whether `better` clearly beats `worse` in this round, and is as likely to win the game."""
    gap = better.worth - worse.worth
    return gap >= max(least, errors * worse.error_against(better)) and better.chance >= worse.chance


def _succeeds_in_play(
    sight: Sight, puzzle: PublicPuzzle, themes: set[Theme], rival: Estimate
) -> bool:
    """Whether a puzzle's best answer really succeeds in its round as it was played out.

    It must shoot or stop the moon if that is the theme, or else score as well as `rival` would.
    """
    assert puzzle.round.board is not None
    if Theme.MOON in themes:
        return puzzle.round.board.shooter in sight.side
    if Theme.STOP in themes:
        return puzzle.round.board.shooter is None
    result = rules.settle(puzzle.standing, puzzle.round)
    return sight.goal.worth_made(result, sight.seat) >= rival.worth


def _gambles_on_a_moon(sight: Sight, card: Card) -> bool:
    """Whether `card` leaves a penalty card in a trick that an opponent may take."""
    is_safe = takes_trick(sight, card) or sight.goes_to(card, sight.rules.moon_side(sight.seat))
    return bool(sight.penalties_with(card)) and not is_safe


def _states_a_fact(puzzle: PublicPuzzle) -> bool:
    first = puzzle.reason().params.get("first")
    return not (first and first.code in ("why_better", "why_higher_stays"))
