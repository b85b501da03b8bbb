"""Explanations of why one pass or card is better than another, for hints, the coach and reviews.

The search's estimates show the main cause of the difference (`causes`). An explanation is a fact
about that cause which is provably true of one choice and not of the other (`facts`). It is headed
by the aim that it serves (`aims`), and followed by a statistic if the difference is large.
`games.words.reasons` has the sentences.
"""

from collections.abc import Sequence

from games.bots.estimates import Estimate
from games.bots.knowledge.counting import ExactSight
from games.rules import Cards, SeatView
from games.rules.messages.message import Message

from . import passes
from .aims import aim_of, without_aim
from .causes import usual_causes
from .facts import fault, merit
from .play import Play, cards_named
from .weighing import Weighing

__all__ = ["aim_of", "cards_named", "drawback", "reason", "without_aim"]


def reason(view: SeatView, cards: Cards, estimates: Sequence[Estimate] = ()) -> Message:
    """The reason for playing a legal card, or making a pass."""
    sight = ExactSight(view)
    if view.board is None:
        return passes.reason(sight, cards, estimates)
    play = Play(sight, cards[0])
    if len(view.legal) == 1:
        opens = not view.board.plays and view.rules.first_leader(view.round_number) is None
        return Message("why_opens" if opens else "why_forced", card=play.card)
    if sight.goal.clear(sight.board) == ():
        return Message("why_nobody_clear")
    rivals = [Play(sight, card) for card in view.legal if not play.equals(card)]
    if not rivals:
        is_own_suit = play.leads and not sight.out[play.suit]
        return Message("why_own_suit", suits=play.suit) if is_own_suit else _equal(view.legal)
    if estimates:
        return Weighing(play, estimates).reason()
    facts = filter(None, (merit(play, rival, usual_causes(sight)) for rival in rivals))
    return next(facts, Message("why_judgement", card=play.card))


def drawback(
    view: SeatView, played: Cards, better: Cards, estimates: Sequence[Estimate] = ()
) -> Message:
    """The reason that `played` is worse than `better`."""
    if set(played) == set(better):
        return Message("why_nothing_better")
    sight = ExactSight(view)
    if view.board is None:
        return passes.drawback(sight, played, better, estimates)
    bad, good = Play(sight, played[0]), Play(sight, better[0])
    if bad.equals(good.card):
        return _equal((*played, *better))
    if estimates:
        return Weighing(good, estimates).drawback(bad)
    fact = fault(bad, good, usual_causes(sight)) or merit(good, bad, usual_causes(sight))
    return fact or Message("why_judgement", card=good.card)


def _equal(cards: Cards) -> Message:
    return Message("why_equal", low=min(cards), high=max(cards))
