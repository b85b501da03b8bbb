"""Whether a seat gains by trying to shoot the moon."""

from games.bots.knowledge.counting import Sight
from games.rules import HEARTS, Moon

MOON_NEARLY_SHOT = 0.6
"""The share of the penalty hearts, or failing those of the penalty cards, that a shooter has."""


def moon_is_worth_trying(sight: Sight) -> bool:
    """Whether shooting the moon would help this seat.

    Where a moon scores nothing, it only rescues a bad round.
    """
    standing, taken = sight.view.standing, sight.board.points[sight.seat]
    if sight.goal.sweep is None:
        return False
    if sight.goal.sweep == "jack":
        return standing.still_in[sight.seat] and taken > 0
    if sight.rules.moon is Moon.NO_SCORE:
        return has_half_a_moon(sight)
    if sight.rules.moon is Moon.OTHERS_ADD:
        others = [standing.totals[seat] + sight.rules.moon_points for seat in sight.opponents]
        return not sight.reaches_target(max(others)) or standing.totals[sight.seat] <= min(others)
    return sight.rules.moon is not Moon.SHOOTER_ADDS


def has_half_a_moon(sight: Sight) -> bool:
    """Whether the seat has taken half of all penalty points, so a failed moon costs little more."""
    taken = sum(map(sight.rules.value, sight.taken_for_moon(sight.seat)))
    return sight.goal.sweep == "moon" and taken >= sight.rules.moon_points // 2


def is_moon_nearly_shot(sight: Sight, shooter: int) -> bool:
    needed = sight.rules.penalty_cards & HEARTS or sight.rules.penalty_cards
    return len(needed.intersection(sight.taken_for_moon(shooter))) >= MOON_NEARLY_SHOT * len(needed)
