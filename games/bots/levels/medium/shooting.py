"""How the Medium computer player shoots the moon: when it tries, and what it passes and plays."""

from itertools import combinations
from math import ceil

from games.bots.knowledge.counting import Sight, without
from games.bots.tactics.moons import has_half_a_moon, moon_is_worth_trying
from games.rules import PASS_SIZE, Card, Cards, Suit

EARLY = 4  # until this trick, a loser can usually be given up before points are thrown
LONGEST_SHARE = 0.5  # of a suit's cards, how many to expect in one opponent's hand
EARLY_LOSERS = 1
COMMITTED_LOSERS = 1
PASS_LOSERS = 0


def should_shoot(sight: Sight) -> bool:
    """Whether the hand would lose so few tricks that the seat should try to shoot the moon."""
    if not sight.could_shoot(sight.seat) or not moon_is_worth_trying(sight):
        return False
    hearts = sight.mine[Suit.HEARTS]
    if _losers(sight, hearts) or _gives_points_away(sight):
        return False
    allowed = 0
    if len(sight.board.tricks) < EARLY and hearts:
        allowed = EARLY_LOSERS
    if has_half_a_moon(sight):
        allowed = COMMITTED_LOSERS
    return sum(_losers(sight, cards) for cards in sight.mine.values()) <= allowed


def pass_for_sure_moon(sight: Sight) -> Cards:
    """Return a pass that leaves a hand nearly sure to shoot the moon, or () if there is none."""
    hearts = sight.mine[Suit.HEARTS]
    if not moon_is_worth_trying(sight) or not hearts or sight.higher_out(hearts[-1]):
        return ()
    cards = pick_pass(sight)
    kept = {suit: without(mine, *cards) for suit, mine in sight.mine.items()}
    solid = len(kept[Suit.HEARTS]) >= 3 and not _losers(sight, kept[Suit.HEARTS])
    losers = sum(_losers(sight, mine) for mine in kept.values())
    return cards if solid and losers <= PASS_LOSERS else ()


def pick_pass(sight: Sight) -> Cards:
    """Return the pass for a moon attempt: the one leaving the fewest cards that lose tricks."""
    known: dict[Cards, int] = {}

    def weakness(passed: Cards) -> tuple[int, int]:
        losers = 0
        for suit, mine in sight.mine.items():
            kept = without(mine, *passed)
            if kept not in known:
                known[kept] = _losers(sight, kept) * (3 if suit is Suit.HEARTS else 2)
            losers += known[kept]
        return losers, sum(card.rank for card in passed)

    return min(combinations(sight.view.hand, PASS_SIZE), key=weakness)


def pick_card(sight: Sight) -> Card:
    """Return the card that Medium plays when it is trying to shoot the moon."""
    legal = sight.view.legal
    if sight.trick.led is None:
        return _lead(sight, legal)
    if legal[0].suit is sight.trick.led:
        return _follow(sight, legal)
    return min(
        legal,
        key=lambda c: (c in sight.rules.penalty_cards, not _is_weak(sight, c.suit), c.rank),
    )


def _losers(sight: Sight, cards: Cards) -> int:
    """Count the tricks lost by leading one suit's `cards` from the top until it runs out."""
    if not cards:
        return 0
    theirs = list(sight.out[cards[0].suit])
    lost = 0
    for card in cards[::-1][: ceil(LONGEST_SHARE * len(theirs))]:
        if theirs[-1].rank > card.rank:
            theirs.pop()
            lost += 1
    return lost


def _is_weak(sight: Sight, suit: Suit) -> bool:
    return _losers(sight, sight.mine[suit]) > 0


def _gives_points_away(sight: Sight) -> bool:
    legal = sight.view.legal
    return all(sight.penalties_with(card) and not sight.heads_trick(card) for card in legal)


def _can_afford_a_loser(sight: Sight) -> bool:
    return len(sight.board.tricks) < EARLY and not sight.board.hearts_broken


def _lead(sight: Sight, legal: Cards) -> Card:
    harmless = [card for card in legal if card not in sight.rules.penalty_cards]
    losers = [card for card in harmless if _is_weak(sight, card.suit) and sight.higher_out(card)]
    if losers and _can_afford_a_loser(sight):
        return min(losers, key=lambda card: card.rank)
    return min(
        legal,
        key=lambda card: (
            bool(sight.higher_out(card)),
            _is_weak(sight, card.suit),
            len(sight.higher_out(card)),
            card.suit is Suit.HEARTS,  # last, so as not to give the plan away
            -card.rank,
        ),
    )


def _follow(sight: Sight, legal: Cards) -> Card:
    winners = [card for card in legal if sight.heads_trick(card)]
    harmless = [card for card in legal if not sight.penalties_with(card)]
    safe_to_lose = _can_afford_a_loser(sight) or not sight.still_to_play
    if harmless and (not winners or (safe_to_lose and _is_weak(sight, legal[0].suit))):
        return harmless[0]
    if not winners:
        return legal[0]
    return winners[-1] if sight.still_to_play else winners[0]
