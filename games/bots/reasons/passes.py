"""What each card of a pass goes for, and how the pass compares with another."""

from collections.abc import Iterable, Sequence

from games.bots.estimates import Cause, Estimate, find
from games.bots.knowledge.counting import Sight, without
from games.rules import QUEEN_OF_SPADES, Card, Cards, Suit
from games.rules.messages.message import Message

from .causes import contrast, tries_for_moon
from .play import sweeping

HIGH = 10
FEW_GUARDS = 3
SHORT = 2


def named(cards: Iterable[Card]) -> tuple[Message, ...]:
    return tuple(Message("the_card", card=card) for card in cards)


def reason(sight: Sight, cards: Cards, estimates: Sequence[Estimate]) -> Message:
    own = find(estimates, cards) if estimates else None
    roles = Message("pass_gives", things=_roles(sight, cards, cards, own))
    rival = min((each for each in estimates if each is not own), key=_gap, default=None)
    if own is None or rival is None:
        return roles
    if gap := contrast(sight, own, rival):
        return Message("why", first=roles, second=gap.figure(Message("with_next_pass")))
    return Message("why", first=roles, second=_close(rival.cards, cards))


def drawback(sight: Sight, played: Cards, better: Cards, estimates: Sequence[Estimate]) -> Message:
    good = find(estimates, better) if estimates else None
    things = _roles(sight, without(better, *played), better, good)
    fact = Message("pass_better", kept=named(without(played, *better)), things=things)
    if good is None:
        return fact
    gap = contrast(sight, good, find(estimates, played))
    if gap is None:
        return _close(played, better)
    guards = _guards(without(played, *better))
    if guards and Cause.QUEEN in gap.causes and len(_guards(played)) > len(_guards(better)):
        fact = Message("pass_gives_guards", cards=named(guards))
        figure = gap.figure(Message("with_better_pass"), of_worse=True)
        return Message("why", first=fact, second=figure)
    return Message("why", first=fact, second=gap.figure(Message("with_this_pass")))


def _gap(estimate: Estimate) -> float:
    return estimate.gap


def _close(other: Cards, cards: Cards) -> Message:
    given, kept = without(other, *cards), without(cards, *other)
    return Message("pass_close", given=named(given), kept=named(kept))


def _guards(cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit is Suit.SPADES and card < QUEEN_OF_SPADES)


def _roles(sight: Sight, cards: Cards, whole_pass: Cards, estimate: Estimate | None) -> Message:
    """Cards that go for the same purpose are named together."""
    shoots = bool(estimate and tries_for_moon(sight, estimate))
    groups: dict[Message, list[Card]] = {}
    for card in sorted(cards, key=lambda card: (card.suit, card.rank), reverse=True):
        groups.setdefault(_role(sight, card, whole_pass, shoots=shoots), []).append(card)
    roles = [Message(k.code, cards=named(group), **k.params) for k, group in groups.items()]
    places = dict(zip(("first", "second", "third"), roles, strict=False))
    return Message(f"roles_{len(roles)}", **places) if roles[1:] else roles[0]


def _role(sight: Sight, card: Card, whole_pass: Cards, *, shoots: bool) -> Message:
    left = without(sight.mine[card.suit], *whole_pass)
    if shoots and sight.higher_out(card if left else min(sight.mine[card.suit])):
        return Message("role_loser", sweeping=sweeping(sight))
    is_risky = sight.queen_counts and card.suit is Suit.SPADES and card.rank >= QUEEN_OF_SPADES.rank
    if is_risky and not _guards(whole_pass):
        guards = len(_guards(sight.mine[Suit.SPADES]))
        if guards > FEW_GUARDS:
            return Message("role_queen")
        return Message("role_few_guards", count=guards) if guards else Message("role_no_guards")
    if not left:
        return Message("role_void", suits=card.suit)
    if card.rank >= HIGH:
        return Message("role_high")
    if len(left) <= SHORT:
        return Message("role_short", suits=card.suit, count=len(left))
    if card > max(left):
        return Message("role_highest", suits=card.suit)
    return Message("role_spare")
