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


def side_loses_trick(sight: Sight, card: Card) -> bool:
    """Whether neither this seat nor its partner can win the trick after this card."""
    header, best = sight.leading_with(card)
    partner = sight.partner
    if header == partner or (partner in sight.still_to_play and sight.could_beat(partner, best)):
        return False
    return takes_trick(sight, card) is False


def certainties(sight: Sight, card: Card) -> dict[str, Proved]:
    """Return the outcomes that are certain if `card` is played, keyed by `Estimate` field name.

    All but "trick" describe the seat together with any partner.
    """
    takes, trick = takes_trick(sight, card), {*sight.trick.cards, card}
    if len(sight.view.hand) == 1:
        trick.update(sight.view.unseen)
    own = {each for seat in sight.side for each in sight.board.taken[seat]}
    theirs = {each for seat in sight.opponents for each in sight.board.taken[seat]}
    if sight.goes_to(card, sight.side):
        own.update(trick)
    elif side_loses_trick(sight, card):
        theirs.update(trick)

    def gets_any(cards: frozenset[Card]) -> Proved:
        return True if cards & own else False if cards <= theirs else None

    penalties = sight.rules.penalty_cards
    for_moon = {*sight.taken_for_moon(sight.seat), *(trick if takes else ())}
    moon: Proved = None
    if penalties <= for_moon:
        moon = True
    elif penalties & theirs or not sight.moon_is_possible:
        moon = False
    against: Proved = None
    if penalties & own or not sight.moon_is_possible:
        against = False
    elif (rival := sight.rival_scorer) is not None:
        shot = sight.board.shooter is not None
        against = True if shot else False if sight.spoils_moon(card, rival) else None
    return {
        "trick": takes,
        "queen": gets_any(frozenset(sight.costly)),
        "jack": gets_any(sight.rules.bonus_cards),
        "moon": moon,
        "moon_against": against,
        "clear": False if HEARTS & own else True if theirs >= HEARTS else None,
        "alone": False if HEARTS & own else None,
    }
