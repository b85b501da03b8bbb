"""Which facts belong to which cause, the most telling first."""

from collections.abc import Callable, Mapping, Sequence

from games.bots.estimates import Cause
from games.rules.messages.message import Message

from . import ducking, queen, taking
from .play import Play

Fact = Callable[[Play, Play], Message | None]
"""Something that the seat can prove of the first card, next to the second."""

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
        queen.sheds,
        queen.ducks,
        queen.sheds_catcher,
        queen.stays_under,
        queen.makes_way,
        queen.keeps_guard,
        queen.safe_from_her,
        *(fact for fact in _AVOIDS if fact is not ducking.shortens),
        queen.holds_back,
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
    Cause.JACK: (taking.takes_jack, taking.keeps_jack, taking.hunts_jack, *_CONTROLS),
    Cause.CLEAR: _AVOIDS,
    Cause.STANDS: _PAINTS,
    Cause.ALONE: _PAINTS,
    Cause.GAME: (taking.spares, taking.hits_leader),
}
FAULTS: Mapping[Cause, Sequence[Fact]] = {
    Cause.QUEEN: (
        queen.takes,
        queen.keeps,
        queen.invites,
        queen.leaves_catcher,
        queen.spends_guard,
        *_RISKS,
    ),
    Cause.HEARTS: _RISKS,
    Cause.MOON: (taking.gives_penalty, taking.may_lose_lead),
    Cause.MOON_AGAINST: (taking.hands_over, taking.allows, taking.spends_stopper, taking.feeds),
    Cause.JACK: (taking.gives_jack,),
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
