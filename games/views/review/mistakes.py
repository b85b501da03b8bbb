"""A seat's mistakes across the rounds of a game, and their descriptions."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext

from games import rules
from games.bots.review.judging import THE_PASS, Decision, Findings
from games.services.archive.finished_rounds import FinishedRounds
from games.words import Voice
from games.words.marking import Marked

from .frames import codes
from .place import Place, written_position
from .verdicts import amount, reason_for


class MistakeText(NamedTuple):
    place: Place
    at: str
    when: str
    played: list[str]
    better: list[str]
    cost: str
    reason: Marked


class Mistake(NamedTuple):
    place: Place
    decision: Decision

    @property
    def at(self) -> str:
        return written_position(self.decision.at)

    def told(self, finished: FinishedRounds, voice: Voice) -> MistakeText:
        place, decision = self
        view = finished.round(place.round).view(place.seat, decision.at)
        return MistakeText(
            place=place,
            at=self.at,
            when=when(place.round, decision.at, view.rules),
            played=codes(decision.played),
            better=codes(decision.better),
            cost=amount(decision.cost, view.rules),
            reason=reason_for(view, decision, voice),
        )


def mistakes_in(findings: Mapping[int, Findings], place: Place) -> list[Mistake]:
    """List the mistakes in these findings, in the order in which they were made."""
    return [
        Mistake(place.in_round(number, each.at), each)
        for number in sorted(findings)
        for each in findings[number].decisions
        if each.cost
    ]


def costliest(mistakes: Iterable[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda each: -each.decision.cost)


def first_after(mistakes: Iterable[Mistake], place: Place) -> Mistake | None:
    """Return the first of `mistakes` that was made after the position `place`, or None."""
    here = (place.round, THE_PASS - 1 if place.at is None else place.at)
    return next((each for each in mistakes if (each.place.round, each.decision.at) > here), None)


def when(number: int, at: int, game_rules: rules.Rules) -> str:
    if at == THE_PASS:
        return gettext("Round %(round)s, the pass") % {"round": number}
    parts = {"round": number, "trick": at // game_rules.seats + 1}
    return gettext("Round %(round)s, trick %(trick)s") % parts
