"""Inputs for the network that guesses where the hidden cards lie, from how each seat has played.

For each hidden card and opponent it gives a log-weight for that opponent holding the card, and two
for its holding none or just one of the card's suit. A deal's weight is the product of them all.
"""

from dataclasses import dataclass

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import ABOVE, BELOW, BIT, HEARTS, JACK, QUEEN, SUIT, Array, count
from games.bots.arrays.tables import VOID, Tables

from .places import AROUND

OPENING, LEAD, DUCK, LAST_DUCK, OVERTAKE, SAFE_WIN, COSTLY_WIN, DISCARD, HEART, LADY = range(10)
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
class Hidden:
    """The cards that each table's mover cannot see. Opponents count clockwise from the mover."""

    codes: Array  # [table, card]
    allowed: Array  # [table, card, opponent]: not ruled out by the play or by the mover's pass
    features: Array  # [table, card, opponent, feature]


def hidden_cards(tables: Tables, history: History, rows: Array) -> Hidden:
    size, seats = len(rows), tables.seats
    others = np.arange(1, seats)
    mover, offset = tables.mover[rows], tables.pass_offset[rows]
    opponents, at = AROUND[seats][mover, 1:], rows[:, None]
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

    queen, jack = tables.queen[at], tables.jack[at]
    taken = tables.taken[at, opponents]
    by_table = [out & queen[:, 0], hand & queen[:, 0], gave & queen[:, 0], got & queen[:, 0]]
    by_table += [queen[:, 0], got & ABOVE[QUEEN], out & SUIT[HEARTS], out & jack[:, 0]]
    by_card = [suit == each for each in range(4)]
    by_card += [codes & 15, codes == QUEEN, codes > QUEEN, card == jack, codes & 15 == 12]
    by_card.append((card & ABOVE[JACK] != 0) & (jack != 0))
    by_card += [count(cards[:, None] & side[codes]) for cards in (out, hand) for side in _SIDES]
    by_opponent = [receives, gives, count(taken & SUIT[HEARTS]), count(taken & queen)]
    by_opponent += [
        np.broadcast_to(each, (size, seats - 1)) for each in (tables.lateness, offset[:, None] > 0)
    ]
    by_pair = [
        count(cards[:, None] & side[codes])[:, :, None] * role[:, None]
        for cards, role in ((got, gives), (gave, receives), (gave & out, receives))
        for side in _SIDES
    ]
    by_pair.append(np.broadcast_to(allowed.sum(axis=2, keepdims=True), allowed.shape))
    blocks = [
        count(np.stack(by_table, axis=1))[:, None, None],
        np.stack(by_card, axis=2)[:, :, None],
        np.stack(by_opponent, axis=2)[:, None],
        shown[..., :2].reshape(size, 1, -1, 8),
        in_suit,
        np.stack(by_pair, axis=3),
        _evidence(seats, history.seats[rows] - mover[:, None], history.codes[rows], queen, codes),
    ]
    whole = [np.broadcast_to(b.astype(np.int8), (*allowed.shape, b.shape[-1])) for b in blocks]
    return Hidden(codes, allowed, np.concatenate(whole, axis=3))


_SIDES = (BELOW, ABOVE)


def _manners(seats: int, plays: Array, queen: Array) -> tuple[Array, Array]:
    """For each card played: the kind of play, and the card that it had to beat (or itself)."""
    size, length = plays.shape
    tricks = np.pad(plays, ((0, 0), (0, -length % seats))).reshape(size, -(-length // seats), seats)
    place, opening = np.arange(seats), np.arange(tricks.shape[1])[:, None] == 0
    before, last = np.maximum(place - 1, 0), place == seats - 1
    follows = tricks >> 4 == tricks[:, :, :1] >> 4
    best = np.maximum.accumulate(tricks * follows, axis=2)[:, :, before]
    penalty = BIT[tricks] & (SUIT[HEARTS] | queen[:, :, None]) != 0
    kind = np.select(
        [
            ~follows,
            opening,
            place == 0,
            tricks < best,
            np.logical_or.accumulate(penalty, axis=2)[:, :, before],
        ],
        [
            np.where(tricks == QUEEN, LADY, DISCARD + (tricks >> 4 == HEARTS)),
            OPENING,
            LEAD,
            np.where(last, LAST_DUCK, DUCK),
            COSTLY_WIN,
        ],
        np.where(last, SAFE_WIN, OVERTAKE),
    )
    rival = np.where(follows, best, tricks)
    flat = (size, tricks[0].size)
    return kind.reshape(flat)[:, :length], rival.reshape(flat)[:, :length]


def _evidence(seats: int, players: Array, plays: Array, queen: Array, codes: Array) -> Array:
    """How often each opponent made each kind of play, in each relation to each hidden card."""
    kind, rival = _manners(seats, plays, queen)
    played, rival = plays[:, None], rival[:, None]
    hidden = codes.astype(np.int8)[:, :, None]
    same_suit = (hidden > played).view(np.int8) + (hidden > rival)
    other_suit = 3 + ((hidden & 15) > (played & 15)).view(np.int8)
    relation = np.where(hidden >> 4 == played >> 4, same_suit, other_suit)
    width = KINDS * RELATIONS
    column = ((players % seats).astype(np.intp) * width + kind * RELATIONS)[:, None]
    cells = seats * width * np.arange(codes.size).reshape(*codes.shape, 1) + column + relation
    counts = np.bincount(cells.reshape(-1), minlength=seats * width * codes.size)
    return counts.reshape(*codes.shape, seats, width)[:, :, 1:]


def suit_means(codes: Array) -> Array:
    """[table, suit, card]: multiplying by this averages over each suit's hidden cards."""
    member = (codes[:, None] >> 4 == np.arange(4)[:, None]).astype(np.float32)
    return member / np.maximum(member.sum(axis=2, keepdims=True), 1)
