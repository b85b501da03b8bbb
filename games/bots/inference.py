"""What a seat can prove about the other hands, from its pass and the cards played."""

from itertools import combinations

from games.rules import DECK, HAND_SIZE, HEARTS, SEATS, Board, Card, SeatView, Suit

SUIT_CARDS = {suit: frozenset(card for card in DECK if card.suit is suit) for suit in Suit}
_DECK = frozenset(DECK)


def possible_cards(view: SeatView) -> dict[int, frozenset[Card]]:
    """For each other seat, the unseen cards that it may still hold."""
    unseen = frozenset(view.unseen)
    possible = {seat: unseen for seat in SEATS if seat != view.seat}
    for seat in possible:
        if seat != view.passes_to:
            possible[seat] -= frozenset(view.passed)
    if view.board:
        for seat, cards in _shown_lacking(view.board):
            if seat in possible:
                possible[seat] -= cards
    return possible


def _shown_lacking(board: Board) -> list[tuple[int, frozenset[Card]]]:
    """A card that is allowed only for want of others shows that its seat lacks those."""
    rules = board.rules
    lacking = []
    may_lead_hearts = rules.lead_hearts_any_time
    for number, trick in enumerate((*board.tricks, board.trick)):
        for seat, card in trick.by_seat():
            led = trick.cards[0].suit
            if card.suit is not led:
                lacking.append((seat, SUIT_CARDS[led]))
                if not number and card in rules.penalty_cards and not rules.first_trick_points:
                    lacking.append((seat, _DECK - rules.penalty_cards))
            elif seat == trick.leader and led is Suit.HEARTS and not may_lead_hearts:
                lacking.append((seat, _DECK - HEARTS))
            may_lead_hearts = may_lead_hearts or card in rules.heart_breakers
    return lacking


def hand_sizes(board: Board | None) -> list[int]:
    if board is None:
        return [HAND_SIZE] * len(SEATS)
    played = {seat for seat, _ in board.trick.by_seat()}
    return [HAND_SIZE - len(board.tricks) - (seat in played) for seat in SEATS]


def some_deal_fits(view: SeatView) -> bool:
    """Hall's condition: no group of seats needs more cards than it may hold."""
    possible, sizes = possible_cards(view), hand_sizes(view.board)
    return all(
        len(frozenset().union(*(possible[seat] for seat in group)))
        >= sum(sizes[seat] for seat in group)
        for count in (1, 2, 3)
        for group in combinations(possible, count)
    )
