"""Finds the main reason why one pass or card beats another, and a statistic that shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.estimates import NOISE, Cause, Estimate, Proof
from games.bots.knowledge.counting import Sight
from games.bots.knowledge.values import tuning_scale
from games.bots.strategy.outlook import sweeping
from games.rules import HEARTS, Card
from games.rules.messages.message import Message

from .play import describing, for_side

BY_DUCKING = (Cause.QUEEN, Cause.HEARTS, Cause.CLEAR)
"""The causes that are served by losing tricks."""
BY_TAKING = (Cause.MOON, Cause.MOON_AGAINST, Cause.JACK)
LESS_IS_BETTER = (Cause.QUEEN, Cause.HEARTS, Cause.MOON_AGAINST)
_VALUED = {Cause.QUEEN: "figure_costly", Cause.JACK: "figure_bonus"}
LEAST_GAP = 0.25
"""The smallest gap that is mentioned, as a share of the smallest mistake."""
MAIN_PART = 0.3
"""The share of a gap that a cause must account for."""
LEAST_PERCENT = 4
LEAST_QUOTED = {Cause.HEARTS: 0.4, Cause.GAME: 2}
"""Two statistics are quoted only if they differ by this much, or else by `LEAST_PERCENT`."""
LEAST_CHANCE = 0.02
LEAST_TRICK_CHANCE = 0.15
CHANCE_OF_A_POINT = 0.04
"""The most that one point usually changes the chance of winning. More is put down to `GAME`."""
LEAST_MOON_CHANCE = 0.1
"""Below this chance, neither the seat's moon nor an opponent's explains a choice."""


class Contrast(NamedTuple):
    """Why one pass or card beats another: the causes, and a message with each one's statistic."""

    causes: tuple[Cause, ...]  # the one that the figure shows; after `GAME`, what lies behind it
    for_better: Message
    for_worse: Message

    def figure(self, versus: Message, *, of_worse: bool = False) -> Message:
        said = self.for_worse if of_worse else self.for_better
        return Message(said.code, **said.params, versus=versus)


def contrast(sight: Sight, better: Estimate, worse: Estimate) -> Contrast | None:
    """Return why `better` beats `worse`, or None if the difference may be sampling error."""
    if (proof := better.proof) and better.is_proved_over(worse):
        return _proved(sight, proof, better.cards[0], worse.cards[0])
    gap, least = better.worth - worse.worth, sight.goal.least_cost
    is_clear = gap >= max(LEAST_GAP * least, NOISE * worse.error_against(better))
    parts = {cause: part - worse.parts[cause] for cause, part in better.parts.items() if is_clear}
    lead = better.chance - worse.chance
    doubt = NOISE * (better.chance_error + worse.chance_error)
    if sight.goal.ends_at_target and lead >= max(LEAST_CHANCE, doubt):
        parts[Cause.GAME] = lead / CHANCE_OF_A_POINT * tuning_scale(sight.rules) - gap
    main = [cause for cause, part in parts.items() if part > MAIN_PART * max(gap, 0)]
    shown = [
        (cause, figures)
        for cause in sorted(main, key=lambda cause: -parts[cause])
        if (figures := _figures(cause, better, worse))
    ]
    if shown:
        cause, pair = shown[0]
        behind = tuple(each for each, _ in shown[: 1 + (cause is Cause.GAME)])
        if cause in _VALUED:
            code = _VALUED[cause]
            cards = sight.bonus if code == "figure_bonus" else sight.costly
            return _contrast(behind, for_side(sight, code), pair, **describing(sight, cards))
        return _contrast(behind, _figure_code(sight, cause), pair, sweeping=sweeping(sight))
    if not is_clear:
        return None
    code, by = f"figure_{sight.goal.unit}", max(round(gap, 1), 0.1)
    return Contrast((), Message(f"{code}_ahead", gap=by), Message(f"{code}_behind", gap=by))


def is_same(one: Estimate, other: Estimate) -> bool:
    """Whether two choices had the same result in every sampled deal."""
    return one.worth == other.worth and one.error_against(other) == 0


def usual_causes(sight: Sight) -> tuple[Cause, ...]:
    """Return the causes to explain a choice by, when its estimates show none."""
    if (clear := sight.goal.clear(sight.board)) is None:
        return (Cause.QUEEN,)
    return (Cause.CLEAR if sight.seat in clear else Cause.STANDS,)


def likely_causes(better: Estimate, worse: Estimate, gap: Contrast | None) -> tuple[Cause, ...]:
    """Return the causes that favour `better`, largest first, beginning with those of `gap`."""
    parts = {cause: part - worse.parts[cause] for cause, part in better.parts.items()}
    floor = MAIN_PART * max(better.worth - worse.worth, 0)
    main = sorted((cause for cause in parts if parts[cause] > floor), key=lambda c: -parts[c])
    remote = {
        Cause.MOON: (better.moon or 0) < LEAST_MOON_CHANCE,
        Cause.MOON_AGAINST: (worse.moon_against or 0) < LEAST_MOON_CHANCE,
    }
    shown = [c for c in (gap.causes if gap else ()) if c is not Cause.MOON or not remote[c]]
    return (*shown, *(cause for cause in main if cause not in shown and not remote.get(cause)))


def trick_odds(better: Estimate, worse: Estimate, causes: Sequence[Cause]) -> Message | None:
    """Return a message that compares two cards' chances of taking the trick.

    It is None unless the difference is large enough, and in the right direction, to explain why
    `better` is better.
    """
    if better.trick is None or worse.trick is None or not causes:
        return None
    toward = (causes[-1] in BY_TAKING) - (causes[-1] in BY_DUCKING)
    if toward * (better.trick - worse.trick) < LEAST_TRICK_CHANCE:
        return None
    return Message(
        "why_trick",
        card=better.cards[0],
        own=percent(better.trick),
        rival=worse.cards[0],
        other=percent(worse.trick),
    )


def _figure_code(sight: Sight, cause: Cause) -> str:
    if cause is Cause.HEARTS and (sight.partner is not None or sight.rules.plain_hearts != HEARTS):
        return for_side(sight, "figure_heart_points")
    is_about_side = cause in (Cause.MOON, Cause.MOON_AGAINST)
    return for_side(sight, f"figure_{cause}") if is_about_side else f"figure_{cause}"


def _proved(sight: Sight, proof: Proof, card: Card, rival: Card) -> Contrast:
    claim = proof.cause or ("never_worse" if proof.is_never_worse else "forced")
    said = Message(f"proved_{claim}", card=card, rival=rival, own=proof.own, other=proof.other)
    cause = Cause.QUEEN if proof.cause is Cause.HEARTS and sight.costly else proof.cause
    return Contrast((cause,) if cause else (), said, said)


def _contrast(
    causes: tuple[Cause, ...], code: str, figures: tuple[float, float], **more: object
) -> Contrast:
    said = (Message(code, own=own, other=other, **more) for own, other in (figures, figures[::-1]))
    return Contrast(causes, *said)


def _figures(cause: Cause, better: Estimate, worse: Estimate) -> tuple[float, float] | None:
    """Return both choices' rounded statistics for a cause, if they clearly favour `better`."""
    own, other = (_figure(cause, each) for each in (better, worse))
    lead = other - own if cause in LESS_IS_BETTER else own - other
    return (own, other) if round(lead, 1) >= LEAST_QUOTED.get(cause, LEAST_PERCENT) else None


def _figure(cause: Cause, estimate: Estimate) -> float:
    if cause is Cause.HEARTS:
        return round(estimate.hearts, 1)
    if cause is Cause.GAME:
        return percent(min(max(estimate.chance, 0.01), 0.99))
    return percent(getattr(estimate, cause))


def percent(chance: float) -> int:
    """Round a chance to a percentage. Only a proved chance becomes 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
