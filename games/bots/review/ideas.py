"""Ideas: the part of the game that a mistake was about, such as ducking or stopping a moon."""

from enum import StrEnum

from games.bots.estimates import Cause, Estimate
from games.bots.knowledge.counting import Sight, without
from games.bots.tactics.moons import has_half_a_moon, is_moon_nearly_shot
from games.bots.tactics.priorities import moon_to_fear
from games.rules import QUEEN_OF_SPADES, Card, Cards, SeatView
from games.rules.messages.message import Message

_POOL_CAUSES = (Cause.MOON, Cause.MOON_AGAINST, Cause.STANDS, Cause.ALONE)


class Idea(StrEnum):
    """The values are stored in reviews."""

    PASSING = "passing"
    DUCKING = "ducking"
    VOIDS = "voids"
    QUEEN = "queen"
    FLUSHING = "flushing"
    COUNTING = "counting"
    EXIT_CARDS = "exit_cards"
    STOPPING = "stopping"
    SHOOTING = "shooting"
    BONUS_CARDS = "bonus_cards"
    POOL = "pool"
    PARTNERS = "partners"


_BY_CAUSE: dict[Cause | None, Idea] = {
    Cause.MOON: Idea.SHOOTING,
    Cause.MOON_AGAINST: Idea.STOPPING,
    Cause.JACK: Idea.BONUS_CARDS,
}


def main_cause(better: Estimate, played: Estimate) -> Cause | None:
    """Return the cause that accounts for most of the gap between two choices."""
    gaps = {cause: part - played.parts[cause] for cause, part in better.parts.items()}
    return max(gaps, key=gaps.__getitem__, default=None)


def stored_cause(drawback: Message | None) -> Cause | None:
    """Return the cause named by the statistic in an explanation that an earlier release stored."""
    if drawback is None or drawback.code != "why":
        return None
    code = drawback["second"].code
    if code == "solved_hearts":  # a proof about all points, the queen's too
        return Cause.QUEEN
    return next((cause for cause in Cause if cause == code.partition("_")[2]), None)


def idea_of(view: SeatView, played: Cards, better: Cards, cause: Cause | None) -> Idea:
    """Return the idea behind choosing `played` where `better` was right.

    Without the search's `cause`, a moon is recognised only once it is well under way.
    """
    sight = Sight(view)
    if view.board is None:
        missed_void = _suits_kept(view, better) < _suits_kept(view, played)
        kept_danger = any(
            card.suit is costly.suit and card.rank >= costly.rank
            for card in without(better, *played)
            for costly in sight.costly
        )
        return Idea.VOIDS if missed_void and not kept_danger else Idea.PASSING
    (bad,), (good,) = played, better
    cause = cause or _evident_cause(sight, bad, good)
    if sight.goal.sweep == "jack" and cause in _POOL_CAUSES:
        return Idea.POOL
    if cause in _BY_CAUSE:
        return _BY_CAUSE[cause]
    if _hurts_partner(sight, bad, good):
        return Idea.PARTNERS
    if cause is not Cause.HEARTS and (idea := _about_the_queen(sight, bad, good)):
        return idea
    return _about_tricks(sight, bad, good)


def _suits_kept(view: SeatView, passed: Cards) -> int:
    return len({card.suit for card in without(view.hand, *passed)})


def _evident_cause(sight: Sight, bad: Card, good: Card) -> Cause | None:
    if (clear := sight.goal.clear(sight.board)) is not None:
        return Cause.CLEAR if sight.seat in clear else Cause.STANDS
    rival = moon_to_fear(sight)
    if rival is not None and is_moon_nearly_shot(sight, rival):
        return Cause.MOON_AGAINST
    may_shoot = sight.moon_pays and sight.could_shoot(sight.seat) and has_half_a_moon(sight)
    if may_shoot and sight.heads_trick(good) and good.rank > bad.rank:
        return Cause.MOON
    return None if {bad, good, *sight.trick.cards}.isdisjoint(sight.bonus) else Cause.JACK


def _hurts_partner(sight: Sight, bad: Card, good: Card) -> bool:
    """Whether `bad` leaves the partner winning a costlier trick than `good` does."""

    def burden(card: Card) -> int:
        return sight.points_with(card) if sight.leading_with(card)[0] == sight.partner else 0

    return burden(bad) > burden(good)


def _about_the_queen(sight: Sight, bad: Card, good: Card) -> Idea | None:
    """Return the idea if the choice bears on a queen of spades that is costly and still in play."""
    queen = QUEEN_OF_SPADES
    if queen not in sight.costly or sight.board.taker_of(queen) is not None:
        return None
    is_at_risk = any(card.rank >= queen.rank for card in sight.mine[queen.suit])
    if queen in sight.trick.cards or (is_at_risk and queen.suit in (bad.suit, good.suit)):
        return Idea.QUEEN
    missed_spade_lead = not sight.trick.cards and good.suit is queen.suit is not bad.suit
    return Idea.FLUSHING if missed_spade_lead else None


def _about_tricks(sight: Sight, bad: Card, good: Card) -> Idea:
    def is_exit(card: Card) -> bool:
        return bool(sight.higher_out(card)) and not sight.lower_out(card)

    if bad.suit is sight.trick.led:
        # Winning the trick with a higher card would have saved a low one for later.
        return Idea.EXIT_CARDS if sight.heads_trick(good) and good > bad else Idea.DUCKING
    if is_exit(bad) and not is_exit(good):
        return Idea.EXIT_CARDS
    return Idea.VOIDS if sight.trick.cards else Idea.COUNTING
