"""Reasons for a pass: the purpose of each card, and a comparison with another pass."""

from collections.abc import Iterable, Sequence

from games.bots.estimates import Cause, Estimate, find
from games.bots.knowledge.counting import Sight, without
from games.rules import Card, Cards
from games.rules.messages.message import Message

from .causes import contrast, tries_for_moon
from .play import describing, sweeping

HIGH = 10
FEW_GUARDS = 3
SHORT = 2


def named(cards: Iterable[Card]) -> tuple[Message, ...]:
    return tuple(Message("the_card", card=card) for card in cards)


def reason(sight: Sight, cards: Cards, estimates: Sequence[Estimate]) -> Message:
    own = find(estimates, cards) if estimates else None
    things = _roles(sight, cards, cards, own)
    to_partner = sight.view.passes_to == sight.partner
    roles = Message("pass_gives_partner" if to_partner else "pass_gives", things=things)
    rival = min((each for each in estimates if each is not own), key=lambda e: e.gap, default=None)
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
    for costly in sight.costly if Cause.QUEEN in gap.causes else ():
        if len(_guards(sight, played, costly)) <= len(_guards(sight, better, costly)):
            continue
        guards = named(_guards(sight, without(played, *better), costly))
        fact = Message("pass_gives_costly_guards", cards=guards, **describing(sight, (costly,)))
        figure = gap.figure(Message("with_better_pass"), of_worse=True)
        return Message("why", first=fact, second=figure)
    return Message("why", first=fact, second=gap.figure(Message("with_this_pass")))


def _close(other: Cards, cards: Cards) -> Message:
    given, kept = without(other, *cards), without(cards, *other)
    return Message("pass_close", given=named(given), kept=named(kept))


def _guards(sight: Sight, cards: Cards, costly: Card) -> Cards:
    """Return those of `cards` that protect `costly`: lower in its suit, and not costly."""
    return tuple(c for c in without(cards, *sight.costly) if c.suit is costly.suit and c < costly)


def _roles(sight: Sight, cards: Cards, whole_pass: Cards, estimate: Estimate | None) -> Message:
    """Return a message that says why each of `cards` is passed, grouping those with one reason."""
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
    costly = min(sight.costly_in(card.suit), default=None)
    if costly and card.rank >= costly.rank and not _guards(sight, whole_pass, costly):
        count = len(_guards(sight, sight.view.hand, costly))
        code = "role_costly" if count > FEW_GUARDS else "role_costly_few_guards"
        code = code if count else "role_costly_no_guards"
        # A costly card that goes to the partner is not avoided, though it may find better cover.
        if code != "role_costly" or sight.view.passes_to != sight.partner:
            return Message(code, count=count, **describing(sight, (costly,)))
    if not left:
        return Message("role_void", suits=card.suit)
    if card.rank >= HIGH:
        return Message("role_high")
    if len(left) <= SHORT:
        return Message("role_short", suits=card.suit, count=len(left))
    if card > max(left):
        return Message("role_highest", suits=card.suit)
    return Message("role_spare")
