"""Explanations of why one pass or card is better than another, for hints, the coach and reviews.

The search's estimates show the main cause of the difference (`causes`). An explanation is a fact
about that cause which is provably true of one choice and not of the other (`facts`), followed by a
statistic if there are estimates. `games.words.reasons` has the sentences.
"""

from collections.abc import Sequence

from games.bots.estimates import Estimate, find
from games.bots.knowledge.counting import Sight
from games.rules import Card, Cards, SeatView
from games.rules.messages.message import Message

from . import costly_cards, passes
from .causes import BY_DUCKING, Contrast, contrast, is_same, likely_causes, trick_odds
from .facts import fault, merit
from .play import Play


def reason(view: SeatView, cards: Cards, estimates: Sequence[Estimate] = ()) -> Message:
    """The reason for playing a legal card, or making a pass."""
    sight = Sight(view)
    if view.board is None:
        return passes.reason(sight, cards, estimates)
    play = Play(sight, cards[0])
    if len(view.legal) == 1:
        opens = not view.board.plays and view.rules.first_leader(view.round_number) is None
        return Message("why_opens" if opens else "why_forced", card=play.card)
    rivals = [Play(sight, card) for card in view.legal if not play.equals(card)]
    if not rivals:
        return _equal(view.legal)
    if estimates:
        return _from_search(play, rivals, estimates)
    facts = filter(None, (merit(play, rival, likely_causes(sight)) for rival in rivals))
    return next(facts, Message("why_judgement", card=play.card))


def drawback(
    view: SeatView, played: Cards, better: Cards, estimates: Sequence[Estimate] = ()
) -> Message:
    """The reason that `played` is worse than `better`."""
    if set(played) == set(better):
        return Message("why_nothing_better")
    sight = Sight(view)
    if view.board is None:
        return passes.drawback(sight, played, better, estimates)
    bad, good = Play(sight, played[0]), Play(sight, better[0])
    if bad.equals(good.card):
        return _equal((*played, *better))
    if not estimates:
        fact = fault(bad, good, likely_causes(sight)) or merit(good, bad, likely_causes(sight))
        return fact or Message("why_judgement", card=good.card)
    ahead, behind = find(estimates, better), find(estimates, played)
    gap = contrast(sight, ahead, behind)
    if gap is None:
        return _close(sight, ahead, behind)
    if fact := fault(bad, good, gap.causes):
        return _both(fact, gap.figure(_with(good), of_worse=True))
    if fact := trick_odds(ahead, behind, gap.causes) or merit(good, bad, gap.causes):
        return _both(fact, gap.figure(_with(bad)))
    return _both(Message("why_worse", card=bad.card), gap.figure(_with(good), of_worse=True))


def cards_named(said: object) -> Cards:
    """Return the distinct cards among a message's parameters."""
    if isinstance(said, Card):
        return (said,)
    if isinstance(said, Message):
        said = tuple(said.params.values())
    inside = said if isinstance(said, tuple) else ()
    return tuple(dict.fromkeys(card for each in inside for card in cards_named(each)))


def _from_search(play: Play, rivals: list[Play], estimates: Sequence[Estimate]) -> Message:
    sight, of = play.sight, {each.cards[0]: each for each in estimates}
    own = of[play.card]
    rivals.sort(key=lambda each: (not own.is_proved_over(of[each.card]), of[each.card].gap))
    next_best, gaps = rivals[0], {rival: contrast(sight, own, of[rival.card]) for rival in rivals}

    def best_fact(rival: Play, gap: Contrast) -> Message | None:
        fact, odds = merit(play, rival, gap.causes), trick_odds(own, of[rival.card], gap.causes)
        # For a lead, the chance of taking the trick comes before any fact.
        return (odds or fact) if play.leads and rival.takes else (fact or odds)

    if gap := gaps[next_best]:
        fact = best_fact(next_best, gap) or Message("why_better", card=play.card)
        return _both(fact, gap.figure(_with(next_best)))
    # The next best card is as good, so compare with one that is clearly worse.
    for rival, gap in gaps.items():
        if gap and not rival.is_costly and (found := best_fact(rival, gap)):
            is_obvious = found.code != "why_trick" and gap.causes[0] in BY_DUCKING
            also = Message("why_also", other=next_best.card)
            return _both(found, also if is_obvious else gap.figure(_with(rival)))
    return _for_a_close_call(play, rivals, of)


def _for_a_close_call(play: Play, rivals: list[Play], of: dict[Card, Estimate]) -> Message:
    sight, own, next_best = play.sight, of[play.card], rivals[0].card
    if play.is_costly and (sheds := costly_cards.sheds(play, rivals[0], play.card)):
        return sheds
    if all(is_same(own, of[rival.card]) for rival in rivals):
        wins_all = play.leads and not any(map(sight.higher_out, sight.view.hand))
        return Message("why_all_win" if wins_all else "why_all_same")
    for rival in rivals:
        if found := merit(play, rival, likely_causes(sight, own)):
            is_named = next_best in cards_named(found)
            hedge = Message("why_little") if is_named else Message("why_narrow", other=next_best)
            return _both(found, hedge)
    return _close(sight, own, of[next_best])


def _close(sight: Sight, own: Estimate, other: Estimate) -> Message:
    cards = {"card": own.cards[0], "other": other.cards[0]}
    if is_same(own, other):
        return Message("why_same", **cards)
    gap = max(round(abs(own.worth - other.worth), 1), 0.1)
    return _both(Message("why_close", **cards), Message(f"figure_{sight.goal.unit}_apart", gap=gap))


def _equal(cards: Cards) -> Message:
    return Message("why_equal", low=min(cards), high=max(cards))


def _both(first: Message, second: Message) -> Message:
    return Message("why", first=first, second=second)


def _with(play: Play) -> Message:
    return Message("with_card", card=play.card)
