"""Plays that a beginner would spot as wrong. No level makes them without a reason."""

from games.bots.knowledge.counting import Sight
from games.rules import QUEEN_OF_SPADES, Card, Cards, Suit

LOW_HEART, HIGH_HEART = 5, 10


def has_excuse(sight: Sight) -> bool:
    """A moon is still possible, or the queen could end the game with this seat behind."""
    return len(sight.scorers) < 2 or queen_could_lose_game(sight)


def without_blunders(sight: Sight, cards: Cards) -> Cards:
    for blunder in (takes_the_queen, keeps_the_queen, leads_a_dead_suit):
        cards = tuple(card for card in cards if not blunder(sight, card)) or cards
    return cards


def takes_the_queen(sight: Sight, card: Card) -> bool:
    """As last to play, when the outcome is certain."""
    last = not sight.still_to_play
    return last and QUEEN_OF_SPADES in sight.penalties_with(card) and sight.heads_trick(card)


def keeps_the_queen(sight: Sight, card: Card) -> bool:
    """When she could go under the ace or king."""
    return card is not QUEEN_OF_SPADES and _queen_fits_under(sight)


def leads_a_dead_suit(sight: Sight, card: Card) -> bool:
    """Nobody can follow, so everyone may throw points on it. The jack of diamonds pays its way."""
    if sight.trick.cards or sight.out[card.suit] or sight.rules.value(card) < 0:
        return False
    return any(not sight.rules.penalty_cards.isdisjoint(cards) for cards in sight.out.values())


def _queen_fits_under(sight: Sight) -> bool:
    return (
        sight.queen_counts
        and sight.trick.led is Suit.SPADES
        and QUEEN_OF_SPADES in sight.mine[Suit.SPADES]
        and not sight.heads_trick(QUEEN_OF_SPADES)
    )


def queen_could_lose_game(sight: Sight) -> bool:
    if not (sight.queen_counts and sight.goal.ends_at_target and sight.trick.cards):
        return False
    winner = sight.trick.winner
    totals = sight.running_totals()
    totals[winner] += sum(map(sight.rules.value, {*sight.trick.cards, QUEEN_OF_SPADES}))
    return sight.reaches_target(totals[winner]) and totals[sight.seat] > min(totals)


def wastes_lowest_heart(sight: Sight, passed: Cards) -> bool:
    """The pass gives away the heart that ducks best, and keeps one that is no winner either."""
    hearts = sight.mine[Suit.HEARTS]
    kept = [card for card in hearts if card not in passed]
    gives_lowest = bool(kept) and hearts[0] in passed and hearts[0].rank <= LOW_HEART
    return gives_lowest and kept[0].rank < HIGH_HEART
