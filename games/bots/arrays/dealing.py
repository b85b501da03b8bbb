"""Weighted random dealing of hidden cards to hands of given sizes."""

from math import prod

import numpy as np

from .bits import Array


def draw_holders(weights: Array, sizes: Array, draws: int, rng: np.random.Generator) -> Array:
    """Deal the hidden cards at random `draws` times, and return who holds each card in each.

    The result is indexed by [card, draw]. A deal's chance is proportional to the product of its
    `weights`. Each opponent gets exactly its number of cards, so no draw is ever rejected.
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
