"""Blunders: plays that a beginner would see are wrong, and that every level normally avoids."""

from games.bots.knowledge.counting import Sight
from games.rules import Card, Cards, Suit

LOW_HEART, HIGH_HEART = 5, 10


def has_excuse(sight: Sight) -> bool:
    """Whether a play that looks like a blunder may be right here, so none should be excluded.

    That is so while a moon is still possible, or if the game could be lost on this trick.
    """
    return sight.moon_is_possible or costly_card_could_lose_game(sight)


def without_blunders(sight: Sight, cards: Cards) -> Cards:
    """Return those of `cards` that are not blunders. A test that would leave none is skipped."""
    for blunder in (takes_costly_card, keeps_costly_card, leads_exhausted_suit):
        cards = tuple(card for card in cards if not blunder(sight, card)) or cards
    return cards


def takes_costly_card(sight: Sight, card: Card) -> bool:
    """Whether the seat plays last, and `card` wins a costly card that its side could avoid."""
    is_partners = bool(sight.trick.cards) and sight.trick.winner == sight.partner
    avoidable = (card,) if is_partners else sight.penalties_with(card)
    is_there = any(each in sight.costly for each in avoidable)
    return is_there and not sight.still_to_play and sight.heads_trick(card)


def keeps_costly_card(sight: Sight, card: Card) -> bool:
    """Whether playing `card` misses a chance to shed a costly card safely by following suit."""
    if sight.trick.cards and sight.trick.winner == sight.partner:
        return False
    held = (each for each in sight.costly_in(sight.trick.led) if each in sight.view.hand)
    return next((each for each in held if not sight.heads_trick(each)), card) is not card


def leads_exhausted_suit(sight: Sight, card: Card) -> bool:
    """Whether `card` leads a suit that nobody else has, so all can discard penalties on it."""
    if sight.trick.cards or sight.out[card.suit] or sight.rules.value(card) < 0:
        return False
    return any(not sight.rules.penalty_cards.isdisjoint(cards) for cards in sight.out.values())


def costly_card_could_lose_game(sight: Sight) -> bool:
    """Whether adding the costliest card to this trick would end the game with this seat losing."""
    if not (sight.costly and sight.goal.ends_at_target and sight.trick.cards):
        return False
    winner = sight.trick.winner
    points = sum(map(sight.rules.value, {*sight.trick.cards, sight.costly[0]}))
    totals = sight.running_totals(winner, points)
    return sight.reaches_target(totals[winner]) and totals[sight.seat] > min(totals)


def wastes_lowest_heart(sight: Sight, passed: Cards) -> bool:
    """Whether a pass gives away the seat's lowest heart, which is low, but keeps a middle one."""
    hearts = sight.mine[Suit.HEARTS]
    kept = [card for card in hearts if card not in passed]
    gives_lowest = bool(kept) and hearts[0] in passed and hearts[0].rank <= LOW_HEART
    return gives_lowest and kept[0].rank < HIGH_HEART
