"""Inputs of the belief network, which estimates who holds each hidden card from the play so far.

For each hidden card and opponent it gives a log-weight for that opponent holding the card, and two
for its holding none or just one of the card's suit. A deal's weight is the product of them all.
"""

from dataclasses import dataclass

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import ABOVE, BELOW, BIT, RANKS, Array, count
from games.bots.arrays.tables import VOID, Tables, clockwise

OPENING, LEAD, DUCK, LAST_DUCK, OVERTAKE, SAFE_WIN, COSTLY_WIN = range(7)
DISCARD, PENALTY_DISCARD, COSTLY_DISCARD = range(7, 10)
KINDS = 10
RELATIONS = 5
"""A hidden card is under, between or over a played card and the one that it had to beat; or is of
another suit, and ranks lower or higher."""
SHORT_LENGTHS = 2


@dataclass(frozen=True)
class History:
    """The cards played so far at each table, in order, and the seats that played them."""

    seats: Array
    codes: Array


@dataclass(frozen=True)
class HiddenCards:
    """For each table, the cards that the seat to move cannot see, and who may hold each."""

    codes: Array  # [table, card]
    allowed: Array  # [table, card, opponent]: not ruled out by the play or by the mover's pass
    features: Array  # [table, card, opponent, feature]


def hidden_cards(tables: Tables, history: History, rows: Array) -> HiddenCards:
    size, seats = len(rows), tables.seats
    others = np.arange(1, seats)
    mover, offset = tables.mover[rows], tables.pass_offset[rows]
    opponents, at = clockwise(seats)[mover, 1:], rows[:, None]
    hand, gave = tables.hands[rows, mover], tables.passed[rows, mover]
    got = tables.passed[rows, (mover - offset) % seats]
    out = tables.unplayed[rows] & ~hand
    codes = bits.members(out)[1].reshape(size, -1)
    suit, card = codes >> 4, BIT[codes]

    shown = tables.shown[at, opponents]
    in_suit = shown.transpose(0, 2, 1, 3)[np.arange(size)[:, None], suit]
    receives, gives = (offset[:, None] == side for side in (others, others[::-1]))
    known = (card & gave[:, None] != 0)[:, :, None]
    allowed = (in_suit[..., VOID] == 0) & (~known | receives[:, None])

    costly, bonus, penalties = tables.costly[at], tables.bonuses[at], tables.penalties[at]
    ordinary, above_costly = penalties & ~costly, bits.above_any(costly)
    taken = tables.taken[at, opponents]
    by_table = [cards & costly[:, 0] for cards in (out, hand, gave, got, costly[:, 0])]
    by_table += [got & above_costly[:, 0], out & ordinary[:, 0], out & bonus[:, 0]]
    whole_suit = bits.SUIT[suit]
    by_card = [whole_suit & each != 0 for each in (tables.opening_card[at], bonus)]
    by_card += [card & ordinary != 0, whole_suit & costly != 0, codes & 15]
    by_card += [card & each != 0 for each in (costly, above_costly, bonus)]
    by_card += [codes & 15 == 12, card & bits.above_any(bonus) != 0]
    by_card += [count(cards[:, None] & side[codes]) for cards in (out, hand) for side in _SIDES]
    by_opponent = [receives, gives, count(taken & ordinary), count(taken & costly)]
    by_round = (RANKS - tables.tricks_left, offset[:, None] > 0)
    by_opponent += [np.broadcast_to(each, (size, seats - 1)) for each in by_round]
    by_pair = [
        count(cards[:, None] & side[codes])[:, :, None] * role[:, None]
        for cards, role in ((got, gives), (gave, receives), (gave & out, receives))
        for side in _SIDES
    ]
    by_pair.append(np.broadcast_to(allowed.sum(axis=2, keepdims=True), allowed.shape))
    players, plays = history.seats[rows] - mover[:, None], history.codes[rows]
    kind, to_beat = _kinds_of_play(seats, plays, penalties[:, :, None], costly[:, :, None])
    blocks = [
        count(np.stack(by_table, axis=1))[:, None, None],
        np.stack(by_card, axis=2)[:, :, None],
        np.stack(by_opponent, axis=2)[:, None],
        shown[..., :2].reshape(size, 1, -1, 8),
        in_suit,
        np.stack(by_pair, axis=3),
        _play_counts(seats, players, plays, kind, to_beat, codes),
        (tables.side[at, opponents] == tables.side[at, mover[:, None]])[:, None, :, None],
    ]
    whole = [np.broadcast_to(b.astype(np.int8), (*allowed.shape, b.shape[-1])) for b in blocks]
    return HiddenCards(codes, allowed, np.concatenate(whole, axis=3))


_SIDES = (BELOW, ABOVE)


def _kinds_of_play(
    seats: int, plays: Array, penalties: Array, costly: Array
) -> tuple[Array, Array]:
    """Classify each card played (lead, duck, discard...), and give the card it had to beat.

    For a card that had none to beat, such as a lead, that is the card itself.
    """
    size, length = plays.shape
    tricks = np.pad(plays, ((0, 0), (0, -length % seats))).reshape(size, -(-length // seats), seats)
    place, opening = np.arange(seats), np.arange(tricks.shape[1])[:, None] == 0
    before, last = np.maximum(place - 1, 0), place == seats - 1
    follows = tricks >> 4 == tricks[:, :, :1] >> 4
    best = np.maximum.accumulate(tricks * follows, axis=2)[:, :, before]
    penalty = BIT[tricks] & penalties != 0
    kind = np.select(
        [
            ~follows,
            opening,
            place == 0,
            tricks < best,
            np.logical_or.accumulate(penalty, axis=2)[:, :, before],
        ],
        [
            np.where(
                BIT[tricks] & costly, COSTLY_DISCARD, np.where(penalty, PENALTY_DISCARD, DISCARD)
            ),
            OPENING,
            LEAD,
            np.where(last, LAST_DUCK, DUCK),
            COSTLY_WIN,
        ],
        np.where(last, SAFE_WIN, OVERTAKE),
    )
    to_beat = np.where(follows, best, tricks)
    flat = (size, tricks[0].size)
    return kind.reshape(flat)[:, :length], to_beat.reshape(flat)[:, :length]


def _play_counts(
    seats: int, players: Array, plays: Array, kind: Array, to_beat: Array, codes: Array
) -> Array:
    """Count each opponent's plays by their kind, and by their relation to each hidden card."""
    played, to_beat = plays[:, None], to_beat[:, None]
    hidden = codes.astype(np.int8)[:, :, None]
    same_suit = (hidden > played).view(np.int8) + (hidden > to_beat)
    other_suit = 3 + ((hidden & 15) > (played & 15)).view(np.int8)
    relation = np.where(hidden >> 4 == played >> 4, same_suit, other_suit)
    width = KINDS * RELATIONS
    column = ((players % seats).astype(np.intp) * width + kind * RELATIONS)[:, None]
    cells = seats * width * np.arange(codes.size).reshape(*codes.shape, 1) + column + relation
    counts = np.bincount(cells.reshape(-1), minlength=seats * width * codes.size)
    return counts.reshape(*codes.shape, seats, width)[:, :, 1:]


def suit_means(codes: Array) -> Array:
    """Return weights, [table, suit, card], that average a value over each suit's hidden cards."""
    member = (codes[:, None] >> 4 == np.arange(4)[:, None]).astype(np.float32)
    return member / np.maximum(member.sum(axis=2, keepdims=True), 1)
