"""A hand's strategy, which players read as its "Plan", such as flushing out the queen.

The play-outs decide which strategy applies. What is then said of the hand is provable from the
seat's view. `games.words.sentences.strategy` has the sentences.
"""

from collections.abc import Sequence

from games.bots.estimates import Estimate
from games.bots.knowledge.counting import Sight
from games.rules.messages.message import Message

from . import avoiding, opponents, winning
from .outlook import Outlook, Strategy

__all__ = ["Outlook", "Strategy", "strategy_for"]

BY_URGENCY = (
    winning.shoot,
    opponents.stop_moon,
    opponents.paint,
    winning.win_bonus,
    avoiding.stay_safe,
    opponents.cover_partner,
    opponents.hit_leader,
    winning.take_free_trick,
    avoiding.flush,
    avoiding.lose_lead,
    avoiding.guard,
    avoiding.shed_catcher,
    avoiding.make_void,
    avoiding.keep_exit,
)


def strategy_for(sight: Sight, own: Estimate, estimates: Sequence[Estimate]) -> Strategy:
    """Return the strategy of a seat that is to play, and whose best card has the estimate `own`."""
    outlook = Outlook(sight, own, estimates)
    found = (strategy(outlook) for strategy in BY_URGENCY)
    return next(filter(None, found), Strategy(Message("aim_duck")))
