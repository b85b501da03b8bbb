"""Medium's estimate of the chance that another seat is trying for the moon."""

from games.bots.knowledge.counting import Sight
from games.rules import Suit, Trick

HIGH = 11  # the lowest rank that counts as a high lead
PER_HEART = 0.06
PER_HIGH_LEAD = 0.12
PER_COSTLY_CARD = 0.1
THRESHOLD = 0.15


def moon_threat(sight: Sight) -> tuple[int | None, float]:
    """Return the opponent with every penalty card so far, and the chance it is trying for a moon.

    Return (None, 0) if there is no such opponent.
    """
    seat = sight.rival_scorer
    if seat is None:
        return None, 0
    tricks, shooters = (*sight.board.tricks[1:], sight.trick), sight.rules.moon_side(seat)
    signs = (
        PER_HEART * sight.hearts_taken(seat)
        + PER_HIGH_LEAD
        * sum(_high_lead_weight(trick) for trick in tricks if trick.leader in shooters)
        + PER_COSTLY_CARD * sum(card in sight.costly for card in sight.taken_for_moon(seat))
    )
    return seat, min(1, max(0, signs - THRESHOLD))


def _high_lead_weight(trick: Trick) -> int:
    """Return how strongly a lead suggests a moon: 2 for a high heart, 1 for a high card."""
    if not trick.cards or trick.cards[0].rank < HIGH:
        return 0
    return 2 if trick.led is Suit.HEARTS else 1
