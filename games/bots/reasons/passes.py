"""What a pass does, and what another would have done better."""

from games.bots.sight import Sight, without
from games.rules import QUEEN_OF_SPADES, Cards, Moon, Suit

from .words import counted, listed, named

LOW, HIGH = 6, 10
FEW_GUARDS = 3


def pass_reason(sight: Sight, cards: Cards) -> str:
    if things := _worth_passing(sight, cards):
        return f"Passes {listed(things)}"
    kept = without(sight.view.hand, *cards)
    strong = sum(card.rank >= HIGH for card in kept) > len(kept) / 2
    pays = sight.rules.moon not in (Moon.SHOOTER_ADDS, Moon.NO_SCORE)
    if strong and pays and all(card.rank < HIGH for card in cards):
        return "Keeps all your high cards, which a try for the moon would need"
    return f"Shortens your {listed(suit.plural for suit in Suit if _of(suit, cards))}"


def pass_drawback(sight: Sight, played: Cards, better: Cards) -> str:
    kept, given = sorted(without(better, *played)), sorted(without(played, *better))
    guards = [card for card in without(sight.mine[Suit.SPADES], *played) if card < QUEEN_OF_SPADES]
    if (high := _high_spades(tuple(kept))) and len(guards) <= FEW_GUARDS:
        return f"This pass keeps {named(high)}, with {counted(len(guards), 'low spade')} as cover"
    if low := [card for card in given if card.suit is Suit.SPADES and card < QUEEN_OF_SPADES]:
        return f"This pass gives away {named(low)}: low spades are your cover against the queen"
    emptied = _emptied(sight, played)
    for suit in _emptied(sight, better):
        if suit not in emptied:
            left = named(_of(suit, tuple(kept)))
            return f"This pass keeps {left}, when all your {suit.plural} could have gone"
    held = without(sight.view.hand, *played)
    for card in sorted(kept, key=lambda card: -card.rank):
        cover = [each for each in _of(card.suit, held) if each.rank <= LOW]
        if card.rank >= HIGH and len(cover) < FEW_GUARDS:
            under = counted(len(cover), f"low {card.suit.singular}")
            return f"This pass keeps the {card.name}, with {under} to duck with"
    if low := [card for card in given if card.rank <= LOW]:
        return f"This pass gives away {named(low)}: you need low cards to lose tricks"
    return f"This pass keeps {named(kept)}, and gives away {named(given)} instead"


def _worth_passing(sight: Sight, cards: Cards) -> list[str]:
    emptied = _emptied(sight, cards)
    things = []
    if high := _high_spades(cards):
        things.append(f"the {listed(card.rank_name for card in high)} of spades")
    for suit in (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS):
        number = sum(card.rank >= HIGH for card in _of(suit, cards))
        if number and suit not in emptied:
            things.append(
                f"{number} high {suit.plural}" if number > 1 else f"a high {suit.singular}"
            )
    things += (
        f"your only {suit.singular}" if len(sight.mine[suit]) == 1 else f"all your {suit.plural}"
        for suit in emptied
        if suit is not Suit.SPADES or not high
    )
    return things


def _of(suit: Suit, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit is suit)


def _high_spades(cards: Cards) -> Cards:
    return tuple(sorted(c for c in _of(Suit.SPADES, cards) if c.rank >= QUEEN_OF_SPADES.rank))


def _emptied(sight: Sight, cards: Cards) -> list[Suit]:
    return [suit for suit, mine in sight.mine.items() if mine and not without(mine, *cards)]
