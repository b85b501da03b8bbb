"""A plain solver for endings. It plays with `games.rules`, and shares nothing with the players."""

from dataclasses import replace
from functools import cache
from itertools import chain, combinations

from games.rules import QUEEN_OF_SPADES, HeartsError, Moon, Round, Stacks


def fitting_deals(view, round_):
    """Every way to deal the hidden cards under which the pass and the plays were legal."""
    board, others = view.board, [seat for seat in range(view.rules.seats) if seat != view.seat]
    played = [
        [
            card
            for trick in (*board.tricks, board.trick)
            for by, card in trick.by_seat()
            if by == seat
        ]
        for seat in range(view.rules.seats)
    ]

    def share(cards, seats):
        if not seats:
            yield {view.seat: view.hand}
            return
        seat, *rest = seats
        held = [card for card in cards if card.suit not in board.voids[seat]]
        for hand in combinations(held, len(round_.hands[seat])):
            for hands in share([card for card in cards if card not in hand], rest):
                yield {seat: hand, **hands}

    for hands in share(view.unseen, others):
        now = tuple(hands[seat] for seat in range(view.rules.seats))
        if set(view.passed) <= {*now[view.passes_to], *played[view.passes_to]}:
            yield replace(round_, hands=now)


def was_legal(round_):
    """Whether the plays so far were legal with the hands as they are now."""
    again = round_.rewound(0)
    try:
        for card in round_.board.plays:
            again = again.play(again.to_act[0], card)
    except HeartsError:
        return False
    return True


def forces(round_: Round, seat, verdict):
    """Whether the seat gets its way against all the others. `verdict` is None while in doubt."""

    @cache
    def wins(hands, trick, taken, broken):
        now = replace(
            round_,
            hands=hands,
            board=replace(round_.board, trick=trick, taken=taken, hearts_broken=broken),
        )
        if (known := verdict(now.board)) is not None:
            return known
        mover = now.board.to_move
        return (any if mover == seat else all)(after(now.play(mover, card)) for card in now.legal)

    def after(now):
        return wins(now.hands, now.board.trick, now.board.taken, now.board.hearts_broken)

    return after(round_)


def shoots(round_, seat):
    def verdict(board):
        penalties = board.rules.penalty_cards
        if any(penalties & set(cards) for by, cards in enumerate(board.taken) if by != seat):
            return False
        return True if board.shooter == seat else None

    return forces(round_, seat, verdict)


def avoids_the_queen(round_, seat):
    def verdict(board):
        taker = board.taker_of(QUEEN_OF_SPADES)
        return None if taker is None else taker != seat

    return forces(round_, seat, verdict)


def proved_cards(view, round_, succeeds):
    """The cards that succeed in every fitting deal, if all the others fail in every one."""
    right = None
    for deal in chain([round_], fitting_deals(view, round_)):
        good = {card for card in view.legal if succeeds(deal.play(view.seat, card))}
        if not good or len(good) == len(view.legal) or good != (right or good):
            if was_legal(deal):
                return None
        else:
            right = good
    return right


def deals_for(view, round_):
    return [deal.hands for deal in fitting_deals(view, round_) if was_legal(deal)]


def result_of(view):
    """Ranks a finished board, best first: by the game, the round against the table, then a moon."""
    before, seat = view.standing, view.seat

    known = {}

    def rank(board):
        if (key := tuple(map(frozenset, board.taken))) not in known:
            known[key] = settled(board)
        return known[key]

    def settled(board):
        is_chosen = view.rules.moon is Moon.SHOOTER_CHOOSES and board.shooter is not None
        after = before.settle(board, before.best_moon_choice(board) if is_chosen else None).after
        game = (after.over and seat not in after.winners) - (seat in after.winners)
        if isinstance(after, Stacks):
            share = 0 if after.over else after.pool * after.still_in[seat] / sum(after.still_in)
            return game if after.still_in[seat] else 1, -round(after.chips[seat] + share, 2)
        added = [now - was for now, was in zip(after.totals, before.totals, strict=True)]
        is_conceded = board.shooter not in (None, *view.rules.side_of(seat))
        return game, len(added) * added[seat] - sum(added), is_conceded

    return rank


def outcome(board, deals, card, friends, rank):
    """The best rank that `friends` can be sure of after `card`, knowing only that a deal fits."""
    mover, legal = board.to_move, cache(board.legal)
    deals = {
        (*deal[:mover], tuple(held for held in deal[mover] if held is not card), *deal[mover + 1 :])
        for deal in deals
        if card in legal(deal[mover])
    }
    board = board.after(card)
    if board.finished:
        return rank(board)
    mover = board.to_move
    cards = {each for hand in {deal[mover] for deal in deals} for each in board.legal(hand)}
    ends = (outcome(board, deals, each, friends, rank) for each in cards)
    return min(ends) if mover in friends else max(ends)


def unbeatable_cards(view, deals):
    """The cards that guarantee the best result that is still possible, unless all do."""
    rank = result_of(view)
    worst = {card: outcome(view.board, deals, card, {view.seat}, rank) for card in view.legal}
    sure, everyone = min(worst.values()), range(view.rules.seats)
    if sure == max(worst.values()):
        return None
    if any(outcome(view.board, deals, card, everyone, rank) < sure for card in view.legal):
        return None
    return {card for card in worst if worst[card] == sure}
