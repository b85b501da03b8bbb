"""Training the belief network, on rounds between all styles of play."""

import numpy as np
import torch
from torch import Tensor, nn

from games.bots.arrays import bits
from games.bots.arrays.bits import BELOW, BIT, Array
from games.bots.arrays.tables import Tables, clockwise
from games.bots.neural.batch_policy import choose_cards
from games.bots.neural.belief import SHORT_LENGTHS, HiddenCards, History, hidden_cards, suit_means
from games.bots.neural.network import Network

from .models import Model
from .scenarios import Scenario
from .soap import Soap

TABLES_PER_EXAMPLE = 192

Example = tuple[HiddenCards, Array]
"""The hidden cards at some tables, and the opponent that really holds each."""


def collect_examples(
    scenario: Scenario, player: Network, rng: np.random.Generator
) -> list[Example]:
    """Play a scenario's rounds, and collect training examples from some tables before each card."""
    tables, examples = scenario.tables, []
    size = len(tables)
    seats, plays = np.zeros((2, size, tables.last_choice), dtype=np.int8)
    casual = rng.random((size, tables.seats)) < 0.6
    while tables.step < tables.last_choice:
        codes = choose_cards(tables, scenario.context, player, rng)[0]
        codes = _vary_equivalents(tables, codes, casual.take(tables.mover_indices()), rng)
        if tables.passing:
            tables.advance(codes)
            continue
        rows = rng.choice(size, min(size, TABLES_PER_EXAMPLE), replace=False)
        step = tables.step
        hidden = hidden_cards(tables, History(seats[:, :step], plays[:, :step]), rows)
        hands = tables.hands[rows[:, None], clockwise(tables.seats)[tables.mover[rows], 1:]]
        examples.append((hidden, (BIT[hidden.codes][:, :, None] & hands[:, None]).argmax(axis=2)))
        seats[:, step], plays[:, step] = tables.mover, codes
        tables.advance(codes)
    return examples


def _vary_equivalents(
    tables: Tables, codes: Array, casual: Array, rng: np.random.Generator
) -> Array:
    """Randomly replace some chosen cards with equivalent lower ones, to imitate people.

    The network always plays the highest of equivalent cards, whereas people play any of them.
    """
    legal, candidates = tables.legal(), tables.candidates()
    for chance in (0.6, 0.4):
        lower = bits.TOP_RANK[bits.lanes(legal & BELOW[codes]).max(axis=1)]
        next_down = (codes & ~15) + np.maximum(lower - 1, 0)
        same = (lower > 0) & (BIT[next_down] & candidates == 0)
        codes = np.where(same & casual & (rng.random(len(codes)) < chance), next_down, codes)
    return codes


def improve(
    model: Model,
    optimiser: Soap,
    examples: list[Example],
    rng: np.random.Generator,
    rate: float,
) -> dict[str, float]:
    """One pass of gradient descent over the examples. Returns the mean loss."""
    losses = []
    for pair in np.array_split(rng.permutation(len(examples)), len(examples) // 2):
        network = model.differentiable()
        loss = torch.stack([_swap_loss(network, *examples[index]) for index in pair]).mean()
        loss.backward()
        optimiser.update(rate)
        losses.append(loss.item())
    return {"loss": float(np.mean(losses))}


def _swap_loss(network: Network, hidden: HiddenCards, holders: Array) -> Tensor:
    """Return the training loss for predicting who holds each hidden card (a pseudo-likelihood).

    It is low when the true deal is rated above each deal that has two of its cards swapped.
    """
    size, cards, others = hidden.allowed.shape
    guess = network.beliefs(hidden.features.reshape(size * cards * others, -1))
    guess = guess.reshape(size, cards, others, -1)
    holds = nn.functional.one_hot(torch.from_numpy(holders), others).float()
    suits = torch.from_numpy(hidden.codes >> 4)
    same_suit = (suits[:, :, None] == suits[:, None]).float()
    means = torch.from_numpy(suit_means(hidden.codes))
    pooling = nn.functional.one_hot(suits, 4).float() @ means
    short = (pooling @ guess[..., 1:].flatten(2)).reshape(size, cards, others, -1)
    lengths = (same_suit @ holds)[..., None]

    def shortness(change: int) -> Tensor:
        return (short * (lengths + change == torch.arange(SHORT_LENGTHS))).sum(dim=3)

    def moved(leaving: Tensor, arriving: Tensor) -> Tensor:
        """[table, card, other]: the change if a card goes to the holder of the other."""
        return (leaving * holds).sum(dim=2, keepdim=True) + arriving @ holds.mT

    now = shortness(0)
    change = moved(-guess[..., 0], guess[..., 0])
    change = change + (1 - same_suit) * moved(shortness(-1) - now, shortness(1) - now)
    may_move = (torch.from_numpy(hidden.allowed) * (1 - holds)) @ holds.mT
    swaps = may_move * may_move.mT
    return (nn.functional.softplus(change + change.mT) * swaps).sum() / swaps.sum().clamp(min=1)
