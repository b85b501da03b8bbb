"""Dealing the hidden cards in ways that fit what a seat has seen, the likelier ones more often."""

from math import prod

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import BIT, CODES, QUEEN, Array
from games.bots.arrays.tables import PLAYED, Tables
from games.bots.knowledge.inference import possible_cards
from games.bots.neural.belief import SHORT_LENGTHS, History, hidden_cards, suit_means
from games.bots.neural.network import load
from games.bots.neural.places import HAND_SIZES
from games.bots.neural.position import Position, code_of, mask_of
from games.rules import SeatView

DRAWS_PER_WORLD = 4
_PASS_APPEAL = 0.3 * (CODES & 15) + np.where(CODES >= QUEEN, 2, -3) * (CODES >> 4 == bits.SPADES)
"""How much likelier each card is to have been passed, as a log-weight."""


def sample_worlds(position: Position, size: int, rng: np.random.Generator) -> Tables:
    """Copies of the position with every hand filled in."""
    worlds = position.tables.select(np.zeros(size, np.intp))
    if worlds.passing:
        unseen = BIT[bits.members(worlds.unplayed[:1] & ~worlds.hands[0, 0])[1]]
        decks = rng.permuted(np.tile(unseen, (size, 1)), axis=1)
        worlds.hands[:, 1:] = np.bitwise_or.reduce(
            decks.reshape(size, worlds.seats - 1, -1), axis=2
        )
    else:
        history = _history(position.view)
        if position.view.unseen:
            worlds.hands[:, 1:] = _believed_hands(position, history, size, rng)
        _invent_passes(worlds, history, rng)
    return worlds


def _history(view: SeatView) -> History:
    assert view.board is not None
    plays = [play for trick in (*view.board.tricks, view.board.trick) for play in trick.by_seat()]
    seats = np.array([[(seat - view.seat) % view.rules.seats for seat, _ in plays]], dtype=np.int8)
    return History(seats, np.array([[code_of(card) for _, card in plays]], dtype=np.int8))


def deal_exactly(weights: Array, sizes: Array, draws: int, rng: np.random.Generator) -> Array:
    """Who gets each card, [card, draw], with chances in proportion to the product of the weights.

    Each opponent gets exactly its number of cards, so no draw is ever rejected.
    """
    # ways[i, a + 1, b + 1, …]: the weight of giving a of the cards from i on to one opponent, b to
    # the next, and what is left to the last.
    shape = tuple(int(size) + 2 for size in sizes[:-1])
    strides = np.array([*(prod(shape[axis + 1 :]) for axis in range(len(shape))), 0])
    inner = np.arange(prod(shape)).reshape(shape)[(slice(1, None),) * len(shape)].reshape(-1)
    ways, fewer = np.zeros((len(weights) + 1, prod(shape))), inner - strides[:, None]
    ways[-1, inner[0]] = 1
    for card in reversed(range(len(weights))):
        ways[card, inner] = weights[card] @ ways[card + 1].take(fewer)
    if not ways[0, -1]:
        raise ValueError("no deal of the hidden cards fits the play so far")
    state = np.full(draws, inner[-1])
    holders = np.empty((len(weights), draws), np.int8)
    for card, weight in enumerate(weights):
        edges = (weight[:, None] * ways[card + 1].take(state - strides[:, None])).cumsum(axis=0)
        holders[card] = (rng.random(draws) * edges[-1] >= edges[:-1]).sum(axis=0)
        state -= strides.take(holders[card])
    return holders


def _believed_hands(
    position: Position, history: History, size: int, rng: np.random.Generator
) -> Array:
    hidden = hidden_cards(position.tables, history, np.zeros(1, np.intp))
    codes, features = hidden.codes[0], hidden.features[0]
    seats = position.tables.seats
    guess = load("belief").run("guess", features.reshape(-1, features.shape[2]))
    guess = guess.reshape(len(codes), seats - 1, -1)
    logits = guess[:, :, 0].astype(float)
    weights = np.exp((logits - logits.mean(axis=1, keepdims=True)).clip(-6, 6))
    for seat, possible in possible_cards(position.view).items():
        weights[BIT[codes] & mask_of(possible) == 0, (seat - position.view.seat) % seats - 1] = 0
    sizes = HAND_SIZES[seats] - position.tables.shown[0, 1:, :, PLAYED].sum(axis=1)
    holders = deal_exactly(weights, sizes, DRAWS_PER_WORLD * size, rng)
    cards = BIT[codes, None]
    hands = np.stack([((holders == each) * cards).sum(axis=0) for each in range(seats - 1)], axis=1)

    # Short suits go together in a way that weights on single cards miss, so resample for them.
    short = np.einsum("sc,cok->osk", suit_means(hidden.codes)[0], guess[:, :, 1:])
    lengths = bits.count(bits.lanes(hands))
    fit = sum(((lengths == n) * short[:, :, n]).sum(axis=(1, 2)) for n in range(SHORT_LENGTHS))
    reach = np.exp(fit - np.max(fit), dtype=float).cumsum()
    kept = np.searchsorted(reach, (np.arange(size) + rng.random()) / size * reach[-1])
    return hands[rng.permutation(kept)]


def _invent_passes(worlds: Tables, history: History, rng: np.random.Generator) -> None:
    """The passes that the seat did not see: three of the receiver's cards, mostly high ones."""
    offset = int(worlds.pass_offset[0])
    if not offset:
        return
    for receiver in set(range(1, worlds.seats)) - {offset}:
        played = BIT[history.codes[history.seats == receiver]].sum()
        held = bits.unpack(worlds.hands[:, receiver] | played)[:, CODES]
        indices = np.nonzero(held)[1].reshape(len(worlds), -1)
        order = (_PASS_APPEAL[indices] + rng.gumbel(size=indices.shape)).argsort(axis=1)
        chosen = np.take_along_axis(indices, order[:, -3:], axis=1)
        worlds.passed[:, (receiver - offset) % worlds.seats] = BIT[CODES[chosen]].sum(axis=1)
