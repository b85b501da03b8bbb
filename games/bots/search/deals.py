"""Sampling deals of the hidden cards that fit a seat's view, weighted by the belief network."""

import numpy as np

from games.bots.arrays import bits
from games.bots.arrays.bits import ABOVE, BIT, CODES, Array, code_of, mask_of
from games.bots.arrays.dealing import draw_holders
from games.bots.arrays.tables import PLAYED, Tables
from games.bots.knowledge.inference import possible_cards
from games.bots.neural.belief import SHORT_LENGTHS, History, hidden_cards, suit_means
from games.bots.neural.network import load
from games.bots.neural.position import Position
from games.rules import PASS_SIZE, SeatView

DRAWS_PER_DEAL = 4


def sample_deals(position: Position, size: int, rng: np.random.Generator) -> Tables:
    """Return `size` copies of the position, each with the hidden hands dealt at random."""
    deals = position.tables.select(np.zeros(size, np.intp))
    if deals.passing:
        unseen = BIT[bits.members(deals.unplayed[:1] & ~deals.hands[0, 0])[1]]
        decks = rng.permuted(np.tile(unseen, (size, 1)), axis=1)
        deals.hands[:, 1:] = np.bitwise_or.reduce(decks.reshape(size, deals.seats - 1, -1), axis=2)
    else:
        history = _history(position.view)
        if position.view.unseen:
            deals.hands[:, 1:] = _sample_hands(position, history, size, rng)
        _sample_passes(deals, history, rng)
    return deals


def _history(view: SeatView) -> History:
    assert view.board is not None
    plays = [play for trick in (*view.board.tricks, view.board.trick) for play in trick.by_seat()]
    seats = np.array([[(seat - view.seat) % view.rules.seats for seat, _ in plays]], dtype=np.int8)
    return History(seats, np.array([[code_of(card) for _, card in plays]], dtype=np.int8))


def _sample_hands(
    position: Position, history: History, size: int, rng: np.random.Generator
) -> Array:
    hidden = hidden_cards(position.tables, history, np.zeros(1, np.intp))
    codes, features = hidden.codes[0], hidden.features[0]
    seats = position.tables.seats
    guess = load("belief").beliefs(features.reshape(-1, features.shape[2]))
    guess = guess.reshape(len(codes), seats - 1, -1)
    logits = guess[:, :, 0].astype(float)
    weights = np.exp((logits - logits.mean(axis=1, keepdims=True)).clip(-6, 6))
    for seat, possible in possible_cards(position.view).items():
        weights[BIT[codes] & mask_of(possible) == 0, (seat - position.view.seat) % seats - 1] = 0
    sizes = position.tables.hand_size - position.tables.shown[0, 1:, :, PLAYED].sum(axis=1)
    holders = draw_holders(weights, sizes, DRAWS_PER_DEAL * size, rng)
    cards = BIT[codes, None]
    hands = np.stack([((holders == each) * cards).sum(axis=0) for each in range(seats - 1)], axis=1)

    # Short suits go together in a way that weights on single cards miss, so resample for them.
    short = np.einsum("sc,cok->osk", suit_means(hidden.codes)[0], guess[:, :, 1:])
    lengths = bits.count(bits.lanes(hands))
    fit = sum(((lengths == n) * short[:, :, n]).sum(axis=(1, 2)) for n in range(SHORT_LENGTHS))
    cumulative = np.exp(fit - np.max(fit), dtype=float).cumsum()
    kept = np.searchsorted(cumulative, (np.arange(size) + rng.random()) / size * cumulative[-1])
    return hands[rng.permutation(kept)]


def _sample_passes(deals: Tables, history: History, rng: np.random.Generator) -> None:
    """Fill in, for each sampled deal, a guess at the cards that other seats passed each other.

    Each pass is drawn at random from the cards that its receiver held, favouring high ones.
    """
    offset = int(deals.pass_offset[0])
    if not offset:
        return
    # A costly card and the cards above it are often passed, and those that guard it seldom.
    costly = deals.costly[:1]
    is_risky = BIT[CODES] & (costly | bits.above_any(costly)) != 0
    log_weights = 0.3 * (CODES & 15) + 2 * is_risky - 3 * (~is_risky & (ABOVE[CODES] & costly != 0))
    for receiver in set(range(1, deals.seats)) - {offset}:
        played = BIT[history.codes[history.seats == receiver]].sum()
        held = bits.unpack(deals.hands[:, receiver] | played)[:, CODES]
        indices = np.nonzero(held)[1].reshape(len(deals), -1)
        order = (log_weights[indices] + rng.gumbel(size=indices.shape)).argsort(axis=1)
        chosen = np.take_along_axis(indices, order[:, -PASS_SIZE:], axis=1)
        deals.passed[:, (receiver - offset) % deals.seats] = BIT[CODES[chosen]].sum(axis=1)
