"""Which facts belong to which cause, the most telling first."""

from collections.abc import Callable, Mapping, Sequence

from games.bots.estimates import Cause
from games.rules import Card
from games.rules.messages.message import Message

from . import bonus_cards, costly_cards, ducking, taking
from .play import Play

Fact = Callable[[Play, Play], Message | None]
"""Something that the seat can prove of the first card, next to the second."""
CardFact = Callable[[Play, Play, Card], Message | None]
"""A fact that is also about one costly or bonus card."""


def for_any_card(fact: CardFact, *, bonus: bool = False) -> Fact:
    """Try a fact on each costly card, or each bonus card, and give the first that holds."""

    def first(play: Play, other: Play) -> Message | None:
        cards = play.sight.bonus if bonus else play.sight.costly
        return next(filter(None, (fact(play, other, card) for card in cards)), None)

    return first


_SAFE_NOW = (ducking.loses, ducking.avoids_void, ducking.leads_low)
_SAFE_LATER = (
    ducking.free_trick,
    ducking.ducks_high,
    ducking.first_trick,
    ducking.cannot_duck,
    ducking.keeps_dead,
    ducking.sheds_bare,
    ducking.empties_suit,
    ducking.sheds_danger,
    ducking.keeps_lower,
    ducking.keeps_exit,
    ducking.shortens,
    ducking.spends_early,
)
_AVOIDS = (*_SAFE_NOW, *_SAFE_LATER)
_RISKS = (
    ducking.takes_points,
    ducking.dead_suit,
    ducking.meets_void,
    ducking.takes_lead,
    ducking.may_take,
    ducking.leaves_higher,
    ducking.keeps_danger,
    ducking.spends_exit,
)
_CONTROLS = (taking.keeps_lead, taking.keeps_master, taking.keeps_higher)
_PAINTS = (taking.paints, taking.saves_heart, taking.may_paint)
_STOPS = (
    taking.stops,
    taking.may_stop,
    taking.may_split,
    taking.keeps_stopper,
    taking.keeps_spoiler,
)

MERITS: Mapping[Cause, Sequence[Fact]] = {
    Cause.QUEEN: (
        for_any_card(costly_cards.sheds),
        for_any_card(costly_cards.ducks),
        for_any_card(costly_cards.sheds_catcher),
        for_any_card(costly_cards.stays_under),
        for_any_card(costly_cards.empties_suit),
        for_any_card(costly_cards.keeps_guard),
        for_any_card(costly_cards.cannot_catch_own),
        *(fact for fact in _AVOIDS if fact is not ducking.shortens),
        for_any_card(costly_cards.holds_back),
    ),
    Cause.HEARTS: _AVOIDS,
    Cause.MOON: (
        taking.completes,
        taking.keeps_lead,
        taking.keeps_penalty,
        taking.sheds_loser,
        *_CONTROLS,
    ),
    Cause.MOON_AGAINST: (*_STOPS, taking.takes_lead_from, *_CONTROLS),
    Cause.JACK: (
        for_any_card(bonus_cards.takes, bonus=True),
        for_any_card(bonus_cards.keeps, bonus=True),
        for_any_card(bonus_cards.may_catch, bonus=True),
        *_CONTROLS,
    ),
    Cause.CLEAR: _AVOIDS,
    Cause.STANDS: _PAINTS,
    Cause.ALONE: _PAINTS,
    Cause.GAME: (taking.spares, taking.hits_leader),
}
FAULTS: Mapping[Cause, Sequence[Fact]] = {
    Cause.QUEEN: (
        for_any_card(costly_cards.takes),
        for_any_card(costly_cards.keeps),
        for_any_card(costly_cards.risks),
        for_any_card(costly_cards.leaves_catcher),
        for_any_card(costly_cards.spends_guard),
        *_RISKS,
    ),
    Cause.HEARTS: _RISKS,
    Cause.MOON: (taking.gives_penalty, taking.may_lose_lead),
    Cause.MOON_AGAINST: (taking.hands_over, taking.allows, taking.spends_stopper, taking.feeds),
    Cause.JACK: (for_any_card(bonus_cards.gives, bonus=True),),
    Cause.CLEAR: _RISKS,
    Cause.GAME: (taking.pushes_over,),
}


def merit(play: Play, other: Play, causes: Sequence[Cause]) -> Message | None:
    return _first(MERITS, causes, play, other)


def fault(play: Play, other: Play, causes: Sequence[Cause]) -> Message | None:
    return _first(FAULTS, causes, play, other)


def _first(
    facts: Mapping[Cause, Sequence[Fact]], causes: Sequence[Cause], play: Play, other: Play
) -> Message | None:
    for fact in (fact for cause in causes for fact in facts.get(cause, ())):
        if (said := fact(play, other)) and not fact(other, play):
            return said
    return None
