"""Reasons for a pass: the purpose of each card, and a comparison with another pass."""

from collections.abc import Sequence

from games.bots.estimates import Cause, Estimate, find
from games.bots.knowledge.counting import Sight, without
from games.bots.strategy.avoiding import ENOUGH_GUARDS
from games.bots.strategy.outlook import Strategy, guards, named, sweeping
from games.bots.strategy.winning import MOON_CHANCE, tries_for_moon
from games.rules import HEARTS, Card, Cards, Suit
from games.rules.messages.message import Message

from .causes import LEAST_MOON_CHANCE, contrast
from .ducking import FEW, LOW_RANK
from .gaps import MATTERS, WORTH_A_FIGURE
from .play import describing

HIGH = 10
ACE = 14
SHORT = 2


def reason(sight: Sight, cards: Cards, estimates: Sequence[Estimate]) -> Message:
    own = find(estimates, cards) if estimates else None
    things = _roles(sight, cards, cards, own)
    to_partner = sight.view.passes_to == sight.partner
    said = Message("pass_gives_partner" if to_partner else "pass_gives", things=things)
    if own is None:
        return said
    said = Message("why", first=_strategy(sight, own).in_full, second=said)
    rival = min((each for each in estimates if each is not own), key=lambda e: e.gap, default=None)
    is_ahead = rival and own.worth - rival.worth >= WORTH_A_FIGURE * sight.goal.least_cost
    if rival and is_ahead and (gap := contrast(sight, own, rival)):
        return Message("why", first=said, second=gap.figure(Message("with_next_pass")))
    return said


def drawback(sight: Sight, played: Cards, better: Cards, estimates: Sequence[Estimate]) -> Message:
    good = find(estimates, better) if estimates else None
    things = _roles(sight, without(better, *played), better, good)
    fact = Message("pass_better", kept=named(without(played, *better)), things=things)
    if good is None:
        return fact
    gap = contrast(sight, good, find(estimates, played))
    lead = (good.worth - find(estimates, played).worth) / sight.goal.least_cost
    if gap is None or (lead < MATTERS and Cause.GAME not in gap.causes):
        return Message("pass_as_good", cards=named(better)) if lead < WORTH_A_FIGURE else fact
    for costly in sight.costly if Cause.QUEEN in gap.causes else ():
        if len(_guards(sight, played, costly)) <= len(_guards(sight, better, costly)):
            continue
        guards = named(_guards(sight, without(played, *better), costly))
        fact = Message("pass_gives_costly_guards", cards=guards, **describing(sight, (costly,)))
        figure = gap.figure(Message("with_better_pass"), of_worse=True)
        return Message("why", first=fact, second=figure)
    return Message("why", first=fact, second=gap.figure(Message("with_this_pass")))


def _strategy(sight: Sight, own: Estimate) -> Strategy:
    """Return the strategy of the cards that a pass keeps."""
    kept = without(sight.view.hand, *own.cards)
    if _shoots(sight, own):
        aim = "aim_moon" if tries_for_moon(sight, own) else "aim_moon_open"
        return Strategy(Message(aim, sweeping=sweeping(sight)))
    for costly in sight.costly:
        count = len(guards(sight, kept, costly))
        top = max((card for card in kept if card.suit is costly.suit), default=None)
        if top and top.rank >= costly.rank and count >= ENOUGH_GUARDS:
            card = costly if costly in kept else top
            grounds = Message("hand_keeps_guarded", card=card, target=costly, count=count)
            return Strategy(Message("aim_guard", guarded=card), grounds)
        if costly in kept:
            grounds = Message("hand_keeps_thin", card=costly)
            return Strategy(Message("aim_shed", card=costly), grounds)
    for costly in sight.costly:
        mine = [card for card in kept if card.suit is costly.suit]
        low = [card for card in mine if card < min(sight.costly_in(costly.suit))]
        is_partners = costly in own.cards and sight.view.passes_to == sight.partner
        if len(mine) >= ENOUGH_GUARDS and mine == low and not is_partners:
            grounds = Message("hand_keeps_low", costly=costly, suits=costly.suit)
            return Strategy(Message("aim_flush", costly=costly), grounds)
    emptied = {card.suit for card in own.cards} - {card.suit for card in (*kept, *sight.costly)}
    tops = (max(sight.mine[card.suit]) for card in own.cards)
    is_high = not emptied and any(card.rank >= HIGH and card in own.cards for card in tops)
    if is_high:
        return Strategy(Message("aim_high_cards"))
    is_void = {card.suit for card in own.cards} - {card.suit for card in kept}
    return Strategy(Message("aim_void" if is_void else "aim_shorten"))


def _shoots(sight: Sight, own: Estimate) -> bool:
    """Whether a pass prepares a moon: the play-outs often shoot one, and it keeps its winners.

    A smaller chance is enough if every card passed is low, or lower than one that stays in its
    suit.
    """
    kept = without(sight.view.hand, *own.cards)
    high = (card for card in own.cards if card.rank > LOW_RANK)
    keeps_tops = all(any(k.suit is c.suit and k > c for k in kept) for c in high)
    least = LEAST_MOON_CHANCE if keeps_tops else MOON_CHANCE
    return tries_for_moon(sight, own, least) and all(map(sight.higher_out, own.cards))


def _guards(sight: Sight, cards: Cards, costly: Card) -> Cards:
    """Return those of `cards` that protect `costly`: lower in its suit, and not costly."""
    return tuple(c for c in without(cards, *sight.costly) if c.suit is costly.suit and c < costly)


def _is_stopper(sight: Sight, card: Card) -> bool:
    """Whether `card` is the ace of hearts, in a game where it can stop a moon."""
    is_ace = card is max(HEARTS) and card in sight.rules.penalty_cards
    return is_ace and sight.moon_pays


def _roles(sight: Sight, cards: Cards, whole_pass: Cards, estimate: Estimate | None) -> Message:
    """Return a message that says why each of `cards` is passed, grouping those with one reason."""
    shoots = bool(estimate and _shoots(sight, estimate))
    groups: dict[Message, list[Card]] = {}
    for card in sorted(cards, key=lambda card: (card.suit, card.rank), reverse=True):
        groups.setdefault(_role(sight, card, whole_pass, shoots=shoots), []).append(card)
    kept = without(sight.view.hand, *whole_pass)
    costly = next((card for card in sight.costly if card in kept), None)
    voids = [role for role in groups if role.code == "role_void"]
    if estimate and costly and voids and not shoots:
        suits: tuple[Suit, ...] = tuple(role["suits"] for role in voids)
        emptied = [card for role in voids for card in groups.pop(role)]
        groups[Message("role_void_for_costly", suits=suits, costly=costly)] = emptied
    roles = [Message(k.code, cards=named(tuple(group)), **k.params) for k, group in groups.items()]
    places = dict(zip(("first", "second", "third"), roles, strict=False))
    return Message(f"roles_{len(roles)}", **places) if roles[1:] else roles[0]


def _role(sight: Sight, card: Card, whole_pass: Cards, *, shoots: bool) -> Message:
    left = without(sight.mine[card.suit], *whole_pass)
    if shoots:
        return Message("role_loser", sweeping=sweeping(sight))
    costly = min(sight.costly_in(card.suit), default=None)
    if costly and card.rank >= costly.rank and not _guards(sight, whole_pass, costly):
        count = len(_guards(sight, sight.view.hand, costly))
        code = "role_costly" if count >= ENOUGH_GUARDS else "role_costly_few_guards"
        code = code if count else "role_costly_no_guards"
        # A costly card that goes to the partner is not avoided, though it may find better cover.
        is_avoided = costly not in left and sight.view.passes_to != sight.partner
        if code != "role_costly" or is_avoided:
            return Message(code, count=count, **describing(sight, (costly,)))
    if not left:
        return Message("role_void", suits=card.suit)
    if card in sight.costly and sight.view.passes_to != sight.partner:
        return Message("role_costly", **describing(sight, (card,)))
    if card.rank >= HIGH and card > max(left):
        return Message("role_high")
    if len(left) <= SHORT and _is_stopper(sight, max(left)):
        return Message("role_keeps_stopper")
    is_plain = all(each.suit is not card.suit for each in sight.rules.penalty_cards)
    if is_plain and [each.rank for each in left] == [ACE]:
        return Message("role_bares_ace", suits=card.suit)
    if len(left) <= SHORT:
        return Message("role_short", suits=card.suit, count=len(left))
    if card > max(left):
        return Message("role_highest", suits=card.suit)
    # Passing the lowest cards leaves the rest of the suit easier to force, not harder.
    is_middle = len(sight.lower_out(card)) >= FEW and sight.higher_out(card) and card > min(left)
    return Message("role_middle" if is_middle else "role_spare")
