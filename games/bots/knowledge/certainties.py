"""Outcomes of a card that a seat can prove, whatever the hidden cards and later plays."""

from games.rules import HEARTS, Card

from .counting import Sight

Proved = bool | None
"""None where the seat cannot tell."""


def takes_trick(sight: Sight, card: Card) -> Proved:
    """Whether this card is sure to win the trick, sure to lose it, or neither (None)."""
    if not sight.heads_trick(card):
        return False
    if not any(sight.could_beat(seat, card) for seat in sight.still_to_play):
        return True
    lower = sight.lower_out(card)
    must_beat = {seat for seat in sight.still_to_play if sight.possible[seat].isdisjoint(lower)}
    for higher in sight.higher_out(card):
        if all(seat in must_beat for seat in sight.others if higher in sight.possible[seat]):
            return False
    return None


def certainties(sight: Sight, card: Card) -> dict[str, Proved]:
    """The proved outcomes of playing this card, keyed by the field names of `Estimate`."""
    takes, trick = takes_trick(sight, card), {*sight.trick.cards, card}
    if len(sight.view.hand) == 1:
        trick.update(sight.view.unseen)
    own = set(sight.board.taken[sight.seat])
    theirs = {each for seat in sight.others for each in sight.board.taken[seat]}
    if takes is not None:
        (own if takes else theirs).update(trick)

    def gets_all(cards: frozenset[Card]) -> Proved:
        return True if cards <= own else False if cards & theirs else None

    def gets_any(cards: frozenset[Card]) -> Proved:
        return True if cards & own else False if cards <= theirs else None

    penalties = sight.rules.penalty_cards
    against: Proved = None
    if penalties & own or len(sight.scorers) > 1:
        against = False
    elif (rival := sight.rival_scorer) is not None:
        shot = sight.board.shooter == rival
        against = True if shot else False if sight.spoils_moon(card, rival) else None
    return {
        "trick": takes,
        "queen": gets_any(frozenset(sight.costly)),
        "jack": gets_any(sight.rules.bonus_cards),
        "moon": gets_all(penalties),
        "moon_against": against,
        "clear": False if HEARTS & own else True if theirs >= HEARTS else None,
        "alone": False if HEARTS & own else None,
    }
