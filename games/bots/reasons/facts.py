"""Picks the explanation for a card played, by trying each candidate for its cause in order."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from games.bots.estimates import Cause
from games.rules import Card
from games.rules.messages.message import Message

from . import bonus_cards, costly_cards, ducking, partners, taking
from .play import Play

Fact = Callable[[Play, Play], Message | None]
"""Something that the seat can prove of the first card, next to the second."""
CardFact = Callable[[Play, Play, Card], Message | None]
"""A fact that is also about one costly or bonus card."""


def for_any_card(fact: CardFact, *, bonus: bool = False) -> Fact:
    """Wrap an explanation about one card, so that it is tried for each costly (or bonus) card."""

    def first(play: Play, other: Play) -> Message | None:
        cards = play.sight.bonus if bonus else play.sight.costly
        return next(filter(None, (fact(play, other, card) for card in cards)), None)

    return first


def once_threatened(fact: Fact) -> Fact:
    """Wrap an explanation, so that it applies only once an opponent has every penalty card."""
    return lambda play, other: None if play.sight.rival_scorer is None else fact(play, other)


_COSTLY = (
    partners.spares_partner,
    for_any_card(costly_cards.sheds),
    for_any_card(costly_cards.ducks),
    for_any_card(costly_cards.sheds_catcher),
    for_any_card(costly_cards.stays_under),
    for_any_card(costly_cards.empties_suit),
    for_any_card(costly_cards.cannot_catch_own),
    for_any_card(costly_cards.holds_back),
    for_any_card(costly_cards.offers),
)
_DUCKS = (
    partners.loads_opponents,
    partners.leaves_lead,
    ducking.avoids_exhausted_suit,
    ducking.ducks_points,
    ducking.ducks_void,
    ducking.loses,
    ducking.avoids_void,
    ducking.leads_low,
    ducking.free_trick,
    ducking.ducks_high,
    ducking.first_trick,
    ducking.cannot_duck,
    ducking.stays_beatable,
    ducking.wins_early,
    ducking.pays_to_shed,
    ducking.risks_few_points,
    ducking.sheds_unguarded,
    ducking.sheds_high_card,
    ducking.empties_suit,
    ducking.throws_top,
    ducking.keeps_exhausted_suit,
    ducking.can_be_beaten,
)
_KEEPS = (
    ducking.spends_early,
    ducking.leaves_low_card,
    ducking.keeps_lower,
    ducking.keeps_lowest,
    ducking.keeps_way_out,
    ducking.shortens_suit,
    ducking.gives_points,
    for_any_card(costly_cards.avoids_suit),
)
_AVOIDS = (*_COSTLY, *_DUCKS, *_KEEPS)
NO_DUCK = (ducking.first_trick, ducking.cannot_duck, ducking.stays_beatable)
HABITS = (
    for_any_card(costly_cards.sheds_catcher),
    ducking.free_trick,
    ducking.ducks_high,
    *NO_DUCK,
)
"""Sound habits, which are worth saying even when they gain little."""
STAKES = (
    for_any_card(costly_cards.ducks),
    for_any_card(costly_cards.stays_under),
    ducking.ducks_points,
    ducking.ducks_void,
    ducking.loses,
)
"""Tricks and points that are plainly avoided, so that the choice is never called unimportant."""
WAITS = (taking.waits_for_leader, ducking.can_wait)
"""Reasons for keeping the second card, which a player would expect to see go."""
_RISKS = (
    partners.loads_partner,
    ducking.leads_exhausted_suit,
    ducking.takes_points,
    ducking.plays_into_void,
    ducking.takes_lead,
    ducking.may_take,
    ducking.leaves_higher,
    ducking.keeps_high_card,
    ducking.spends_lowest,
)
_CONTROLS = (taking.keeps_lead, taking.keeps_highest, taking.keeps_higher)
_FIRST_HEARTS = (taking.gives_first_heart, taking.saves_heart, taking.may_give_first_heart)
_STOPS = (
    taking.stops_moon,
    taking.may_stop_moon,
    taking.may_split_penalties,
    taking.keeps_stopper,
    taking.keeps_heart_to_discard,
)

MERITS: Mapping[Cause, Sequence[Fact]] = {
    Cause.QUEEN: (
        *_COSTLY,
        *_DUCKS,
        for_any_card(costly_cards.keeps_guard),
        *_KEEPS,
    ),
    Cause.HEARTS: _AVOIDS,
    Cause.MOON: (
        taking.completes_moon,
        partners.helps_partner_moon,
        ducking.leads_exhausted_suit,
        taking.draws_higher,
        taking.keeps_lead,
        taking.wins_own_costly,
        taking.risks_moon,
        taking.keeps_penalty,
        taking.sheds_loser,
        taking.wins_or_draws,
        *_CONTROLS,
    ),
    Cause.MOON_AGAINST: (*_STOPS, taking.takes_lead_from, *map(once_threatened, _CONTROLS)),
    Cause.JACK: (
        for_any_card(bonus_cards.takes, bonus=True),
        partners.gives_partner_bonus,
        for_any_card(bonus_cards.may_take, bonus=True),
        for_any_card(bonus_cards.keeps, bonus=True),
        for_any_card(bonus_cards.may_catch, bonus=True),
        *_CONTROLS,
    ),
    Cause.CLEAR: _AVOIDS,
    Cause.STANDS: _FIRST_HEARTS,
    Cause.ALONE: _FIRST_HEARTS,
    Cause.GAME: (taking.avoids_ending_game, taking.gives_to_leader, taking.waits_for_leader),
}
FAULTS: Mapping[Cause, Sequence[Fact]] = {
    Cause.QUEEN: (
        partners.loads_partner,
        for_any_card(costly_cards.takes),
        for_any_card(costly_cards.keeps),
        for_any_card(costly_cards.risks),
        for_any_card(costly_cards.leaves_catcher),
        for_any_card(costly_cards.spends_guard),
        *_RISKS,
    ),
    Cause.HEARTS: _RISKS,
    Cause.MOON: (partners.stops_partner_moon, taking.gives_penalty, taking.may_lose_lead),
    Cause.MOON_AGAINST: (
        taking.completes_rival_moon,
        taking.misses_stopping_moon,
        taking.spends_stopper,
        taking.gives_to_shooter,
    ),
    Cause.JACK: (for_any_card(bonus_cards.gives, bonus=True),),
    Cause.CLEAR: _RISKS,
    Cause.GAME: (taking.ends_game,),
}


def merit(play: Play, other: Play, causes: Sequence[Cause]) -> Message | None:
    """Return the first explanation of why `play` is good that is not also true of `other`."""
    return first_of((fact for cause in causes for fact in MERITS.get(cause, ())), play, other)


def fault(play: Play, other: Play, causes: Sequence[Cause]) -> Message | None:
    """Return the first explanation of why `play` is bad that is not also true of `other`."""
    return first_of((fact for cause in causes for fact in FAULTS.get(cause, ())), play, other)


def first_of(facts: Iterable[Fact], play: Play, other: Play) -> Message | None:
    """Return the first of `facts` that is true of `play` and not of `other`."""
    for fact in facts:
        if (said := fact(play, other)) and not fact(other, play):
            return said
    return None
