"""The three moments that open a review: the costliest mistakes, and then the best-played cards."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from games import rules
from games.bots.review.judging import THE_PASS, Decision, Findings, Verdict
from games.words import ideas

from .frames import codes
from .mistakes import costliest, mistakes_in, when
from .place import Place, written_position
from .verdicts import amount

MOMENTS = 3
LEAST_SAVED = 2
"""As a multiple of the smallest mistake. A best card gets one search, so less may be noise."""


class Moment(NamedTuple):
    """A mistake's moment leaves out the better card, so that it can still be tried again."""

    place: Place
    at: str
    when: str
    played: list[str]
    title: StrOrPromise
    amount: str  # lost, or saved over the next best card
    is_mistake: bool


def moments_in(
    findings: Mapping[int, Findings], place: Place, game_rules: rules.Rules
) -> list[Moment]:
    saves = [
        (place.in_round(number, each.at), each)
        for number in sorted(findings)
        for each in findings[number].decisions
        if _saved(each) >= LEAST_SAVED * each.least
    ]
    saves.sort(key=lambda save: -_saved(save[1]))
    return [
        Moment(
            place=where,
            at=written_position(decision.at),
            when=when(where.round, decision.at, game_rules),
            played=codes(decision.played),
            title=_title(decision),
            amount=amount(decision.cost or _saved(decision), game_rules),
            is_mistake=bool(decision.cost),
        )
        for where, decision in [*costliest(mistakes_in(findings, place)), *saves][:MOMENTS]
    ]


def _saved(decision: Decision) -> float:
    """Return a best card's lead over the next that is any worse. Few passes are rated, so 0."""
    if decision.verdict is not Verdict.BEST or decision.at == THE_PASS:
        return 0
    return min((each.cost for each in decision.choices if each.cost), default=0)


def _title(decision: Decision) -> StrOrPromise:
    if not decision.cost:
        return gettext("Well played")
    return ideas.NAMES[decision.idea] if decision.idea else gettext("A mistake")
