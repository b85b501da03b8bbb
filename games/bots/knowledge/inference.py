"""Deductions about the other hands, from the seat's pass and the cards played."""

from itertools import combinations

from games.rules import HEARTS, Board, Card, SeatView, Suit


def possible_cards(view: SeatView) -> dict[int, frozenset[Card]]:
    """For each other seat, the unseen cards that it may still hold."""
    unseen = frozenset(view.unseen)
    possible = {seat: unseen for seat in range(view.rules.seats) if seat != view.seat}
    for seat in possible:
        if seat != view.passes_to:
            possible[seat] -= frozenset(view.passed)
    if view.board:
        for seat, cards in _shown_lacking(view.board, unseen):
            if seat in possible:
                possible[seat] -= cards
    return possible


def counted_cards(view: SeatView) -> dict[int, frozenset[Card]]:
    """As `possible_cards`, less the cards that other seats need to fill their hands."""
    possible, sizes = possible_cards(view), hand_sizes(view)
    counted = dict(possible)
    for count in range(1, len(possible)):
        for group in combinations(possible, count):
            cards = frozenset().union(*(possible[seat] for seat in group))
            if len(cards) == sum(sizes[seat] for seat in group):
                for seat in possible.keys() - group:
                    counted[seat] -= cards
    return counted


def _shown_lacking(board: Board, unseen: frozenset[Card]) -> list[tuple[int, frozenset[Card]]]:
    """Return the cards that each seat cannot hold, or one of its plays would have been illegal."""
    rules = board.rules
    lacking = []
    may_lead_hearts, opens_freely = rules.lead_hearts_any_time, rules.first_leader(1) is not None
    for number, trick in enumerate((*board.tricks, board.trick)):
        for seat, card in trick.by_seat():
            led = trick.cards[0].suit
            if card.suit is not led:
                lacking.append((seat, frozenset(each for each in unseen if each.suit is led)))
                if not number and card in rules.penalty_cards and not rules.first_trick_points:
                    lacking.append((seat, unseen - rules.penalty_cards))
            elif seat == trick.leader and led is Suit.HEARTS and not may_lead_hearts:
                lacking.append((seat, unseen - HEARTS))
            is_free_opening = opens_freely and not number and seat == trick.leader
            if is_free_opening and card in rules.penalty_cards and not rules.first_trick_points:
                leads = unseen if may_lead_hearts or card in HEARTS else unseen - HEARTS
                lacking.append((seat, leads - rules.penalty_cards))
            may_lead_hearts = may_lead_hearts or card in rules.heart_breakers
    return lacking


def hand_sizes(view: SeatView) -> list[int]:
    board, rules = view.board, view.rules
    if board is None:
        return [rules.hand_size] * rules.seats
    played = {seat for seat, _ in board.trick.by_seat()}
    return [rules.hand_size - len(board.tricks) - (seat in played) for seat in range(rules.seats)]


def some_deal_fits(view: SeatView) -> bool:
    """Whether the unseen cards can be dealt in a way that agrees with this view.

    They can unless some group of seats needs more cards than its members could possibly hold.
    """
    possible, sizes = possible_cards(view), hand_sizes(view)
    return all(
        len(frozenset().union(*(possible[seat] for seat in group)))
        >= sum(sizes[seat] for seat in group)
        for count in range(1, len(possible) + 1)
        for group in combinations(possible, count)
    )
