"""Judges one seat's decisions for a game review, using only what that seat could know.

The best of several noisy estimates is biased upward, so a choice is judged by two searches (looks).
The first picks an alternative. The second, on fresh deals, compares it with the choice made.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import exp
from random import Random
from statistics import mean
from typing import Any, NamedTuple, Self

from games import rules
from games.bots import reasons
from games.bots.estimates import NOISE, Estimate, find
from games.bots.knowledge.counting import ExactSight
from games.bots.knowledge.goals import LEAST_POINTS, goal_of
from games.bots.neural.weight_files import fingerprint
from games.bots.strategy import Strategy, strategy_for
from games.rules import Cards, SeatView, format_cards, parse_cards
from games.rules.messages.message import Message
from games.rules.stored_messages import read_message, write_message

from .ideas import Idea, idea_of, main_cause

THE_PASS = -1
"""A position in a round is this, or the number of cards played."""

LOSS_SCALE = 2.0
"""A decision's accuracy falls by a factor of e for each loss of this many times `least`."""

Estimator = Callable[[SeatView, Cards, int], Sequence[Estimate]]


class Verdict(StrEnum):
    BEST = "best"
    CLOSE = "close"  # behind by too little to matter
    UNCLEAR = "unclear"  # behind, but that may be noise
    FOR_THE_GAME = "for_the_game"  # gave up points for a better chance of winning
    MISTAKE = "mistake"


class Kind(StrEnum):
    """The kind of a reviewed decision: a pass, a lead, following suit or a discard."""

    PASS = "pass"  # noqa: S105
    LEAD = "lead"
    FOLLOW = "follow"
    DISCARD = "discard"


class Choice(NamedTuple):
    """One pass or card that was possible at a reviewed decision, and what it would have cost."""

    cards: Cards
    cost: float  # next to the decision's `better`
    chance: float  # of winning the game


@dataclass(frozen=True)
class Decision:
    """The review of one pass or card: the verdict, the better choice and the reasons."""

    at: int
    verdict: Verdict
    played: Cards
    better: Cards
    gap: float
    error: float
    choices: tuple[Choice, ...]
    # Reviews stored by earlier releases have none of the rest.
    kind: Kind | None = None
    reason: Message | None = None  # for `better`
    drawback: Message | None = None  # of `played`, unless it is `better`
    least: float = LEAST_POINTS  # the smallest loss that would be called a mistake
    idea: Idea | None = None  # of a mistake
    strategy: Strategy | None = None  # of the hand, at a card

    @property
    def cost(self) -> float:
        return self.gap if self.verdict is Verdict.MISTAKE else 0.0

    @property
    def accuracy(self) -> float:
        """This decision's score from 0 to 100. A loss within the sampling error is ignored."""
        loss = 0 if self.verdict is Verdict.FOR_THE_GAME else max(self.gap - self.error, 0)
        return 100 * exp(-loss / (LOSS_SCALE * self.least))

    def is_put_right_by(self, choice: Choice) -> bool:
        """Whether retrying this mistake with `choice` counts as correcting it.

        It does if it is the advised choice, or loses too little to be a mistake and less than half
        of what the original choice lost.
        """
        return choice.cards == self.better or choice.cost < min(self.least, self.cost / 2)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "reason": write_message(self.reason),
            "strategy": write_message(self.strategy),
            "drawback": write_message(self.drawback),
            "played": format_cards(self.played),
            "better": format_cards(self.better),
            "choices": [[format_cards(cards), *figures] for cards, *figures in self.choices],
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        played, better = parse_cards(stored["played"]), parse_cards(stored["better"])
        choices = tuple(Choice(parse_cards(cards), *rest) for cards, *rest in stored["choices"])
        return cls(
            stored["at"],
            Verdict(stored["verdict"]),
            played,
            better,
            stored["gap"],
            stored["error"],
            choices,
            kind=Kind(stored["kind"]) if stored.get("kind") else None,
            reason=read_message(stored.get("reason")),
            drawback=read_message(stored.get("drawback")),
            least=stored.get("least", LEAST_POINTS),
            strategy=Strategy(*read_message(stored["strategy"]))
            if stored.get("strategy")
            else None,
            idea=Idea(stored["idea"]) if stored.get("idea") else None,
        )


@dataclass(frozen=True)
class Findings:
    """The review of one seat's round: the deal's expected value, the result, and each decision.

    Values are in points below the table's mean, or chips above an equal share.
    """

    dealt: float  # what the cards were worth, played well
    made: float  # what came of them
    decisions: tuple[Decision, ...]
    stake: int = 0  # the round's penalty points or pool; earlier releases stored none

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    def to_dict(self) -> dict[str, Any]:
        decisions = [decision.to_dict() for decision in self.decisions]
        return vars(self) | {"decisions": decisions}

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        decisions = tuple(map(Decision.from_dict, stored["decisions"]))
        return cls(stored["dealt"], stored["made"], decisions, stored.get("stake", 0))


def accuracy(decisions: Iterable[Decision]) -> float | None:
    """Return the mean accuracy of these decisions, from 0 to 100, or None if there are none."""
    scores = [decision.accuracy for decision in decisions]
    return round(mean(scores), 1) if scores else None


def kind_of(view: SeatView) -> Kind:
    if view.board is None:
        return Kind.PASS
    if (led := view.board.trick.led) is None:
        return Kind.LEAD
    return Kind.FOLLOW if any(card.suit is led for card in view.hand) else Kind.DISCARD


@cache
def version() -> str:
    """Name the method and the weights. Estimates from different versions are not comparable."""
    return f"2-{fingerprint()[:12]}"


def estimate(view: SeatView, passed: Cards, look: int) -> Sequence[Estimate]:
    """Estimate each pass or card open to a seat. The seed is fixed, so a review is repeatable."""
    from . import analysis  # noqa: PLC0415 (it loads numpy, which the server does without)

    estimates = analysis.evaluate(view, Random(f"{look} {format_cards(view.hand)}"), also=passed)
    return analysis.solved(view, estimates, estimates[0].cards)[1]


def position(round_: rules.Round, at: int) -> rules.Round:
    """Return the round as it was after `at` cards, or before the pass for `THE_PASS`."""
    if at == THE_PASS:
        return rules.Round.start(round_.rules, round_.number, round_.dealt)
    return round_.rewound(at)


def turns(round_: rules.Round, seat: int) -> dict[int, Cards]:
    """Return what `seat` chose at each turn, keyed by the count of earlier cards or `THE_PASS`."""
    assert round_.board is not None
    plays = (play for trick in round_.board.tricks for play in trick.by_seat())
    cards: dict[int, Cards] = {at: (card,) for at, (by, card) in enumerate(plays) if by == seat}
    return {THE_PASS: round_.passes[seat], **cards} if round_.direction else cards


def judge_round(
    round_: rules.Round, standing: rules.Standing, seat: int, own: Collection[int], start: int
) -> Findings:
    """Review one seat's decisions in a finished round, at the card positions listed in `own`.

    The deal's expected value is estimated at the seat's first turn from position `start` on.
    """
    if not standing.still_in[seat]:
        return Findings(0, 0, ())
    goal = goal_of(standing)
    made = goal.worth_made(rules.settle(standing, round_), seat)
    dealt, decisions = None, []
    for at, played in turns(round_, seat).items():
        view = SeatView.of(position(round_, at), standing, seat)
        real, opens = at in own and len(view.legal) != 1, dealt is None and at >= start
        if not (real or opens):
            continue
        first = _look(estimate, view, played, 1)
        if opens:
            dealt = first[0].worth
        if real and (decision := judge(view, played, estimate, first)):
            decisions.append(decision)
    return Findings(round(made if dealt is None else dealt, 3), made, tuple(decisions), goal.stake)


def judge_record(record: rules.Record, seat: int) -> Iterator[tuple[int, Decision]]:
    """Review a seat's decisions in a game record, and yield each with its round's number.

    An unfinished round is reviewed as far as its last whole trick.
    """
    standings = (rules.opening_standing(record.rules), *(each.after for each in record.results))
    for round_, standing in zip(record.rounds, standings, strict=False):
        if round_.board is None or not standing.still_in[seat]:
            continue
        for at, played in turns(round_, seat).items():
            view = SeatView.of(position(round_, at), standing, seat)
            if len(view.legal) != 1 and (decision := judge(view, played, estimate)):
                yield round_.number, decision


def judge(
    view: SeatView,
    played: Cards,
    estimator: Estimator = estimate,
    first: Sequence[Estimate] = (),
) -> Decision | None:
    """Judge the pass or card `played` in this position. None if all choices score the same."""
    estimates = first or _look(estimator, view, played, 1)
    if all(each.gap == each.error == 0 for each in estimates):
        return None
    own, least = find(estimates, played), goal_of(view.standing).least_cost
    # A choice that wins the game less often is no rival, whatever points it saves.
    rival = next(each for each in estimates if each.chance >= own.chance)
    suspect = own.gap - rival.gap >= max(least / 2, own.error)
    if suspect:
        estimates = _look(estimator, view, played, 2)
        own, rival = find(estimates, played), find(estimates, rival.cards)
    # Each error is against the look's best choice, so their sum bounds the one between these two.
    gap, error = own.gap - rival.gap, own.error + rival.error
    if own.is_proved_over(estimates[0]):
        verdict, gap, error, rival = Verdict.BEST, 0, 0, own
    elif suspect and gap >= max(least, NOISE * error) and own.chance <= rival.chance:
        verdict = Verdict.MISTAKE
    else:
        verdict, gap, error = _mild_verdict(own, least), own.gap, own.error
        rival = own if verdict is Verdict.BEST else estimates[0]
    choices = tuple(
        Choice(each.cards, round(max(each.gap - rival.gap, 0), 3), round(each.chance, 4))
        for each in sorted(estimates, key=lambda each: each is not rival)
    )
    at = view.board.cards_played if view.board else THE_PASS
    drawback = None if rival is own else reasons.drawback(view, own.cards, rival.cards, estimates)
    is_mistake, cause = verdict is Verdict.MISTAKE, main_cause(rival, own)
    return Decision(
        at,
        verdict,
        own.cards,
        rival.cards,
        round(gap, 3),
        round(error, 3),
        choices,
        kind=kind_of(view),
        reason=reasons.reason(view, rival.cards, estimates),
        drawback=drawback,
        least=least,
        strategy=strategy_for(ExactSight(view), rival, estimates) if view.board else None,
        idea=idea_of(view, own.cards, rival.cards, cause) if is_mistake else None,
    )


def _mild_verdict(own: Estimate, least: float) -> Verdict:
    """Return the verdict, such as "best" or "close", on a choice that is not a mistake."""
    if own.gap <= 0:
        return Verdict.BEST
    if own.gap < least:
        return Verdict.CLOSE
    traded = own.gap >= NOISE * own.error and own.chance_gap < 0
    return Verdict.FOR_THE_GAME if traded else Verdict.UNCLEAR


def _look(estimator: Estimator, view: SeatView, played: Cards, look: int) -> Sequence[Estimate]:
    return estimator(view, () if view.board else played, look)
