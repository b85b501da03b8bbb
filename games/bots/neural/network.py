"""The networks' layers, written once for numpy, which plays, and for PyTorch, which trains.

The policy and the critic both run every suit through the same layer and add up the results, so no
weight belongs to a particular suit or card.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from games.bots.arrays.bits import Array

from .weight_files import WEIGHTS


class PolicyInput(NamedTuple):
    """What the seats to move can see at some tables, and the cards that they may choose."""

    table: Array  # [table, feature]
    suits: Array  # [table, suit, feature]
    cards: Array  # [card, feature]
    suit_index: Array  # for each card, 4 * its table + its suit; sorted

    @property
    def owner(self) -> Array:
        """Each card's table."""
        return self.suit_index >> 2


class CriticInput(NamedTuple):
    """The whole state of some tables, with every hand."""

    table: Array  # [table, feature]
    suits: Array  # [table, suit, feature]


class Network:
    """Runs named weights in numpy. Training overrides `_floats`, `_relu` and `_rows`."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self.weights = weights

    def logits(self, inputs: PolicyInput) -> Any:
        """Return the policy's score for each card."""
        table = self._floats(inputs.table)
        suits = self._by_suit("policy_suit", inputs.suits)
        suits += self._linear("policy_table_to_suit", table)[:, None]
        trunk = self._linear("policy_pooled", self._relu(suits).sum(1))
        trunk = self._relu(trunk + self._linear("policy_table", table))
        suits = suits + self._linear("policy_trunk_to_card", trunk)[:, None]
        cards = self._linear("policy_card", self._floats(inputs.cards))
        cards += self._rows(suits.reshape(-1, suits.shape[2]), inputs.suit_index)
        cards = self._relu(self._linear("policy_hidden", self._relu(cards)))
        # The position sets the last layer's weights, so that a moon can reverse every preference.
        return (cards * self._rows(self._linear("policy_score", trunk), inputs.owner)).sum(1)

    def values(self, inputs: CriticInput) -> Any:
        """Return the critic's expected utility of the round, [table, slot]."""
        pooled = self._relu(self._by_suit("critic_suit", inputs.suits)).sum(1)
        trunk = self._linear("critic_pooled", pooled)
        trunk += self._linear("critic_table", self._floats(inputs.table))
        hidden = self._relu(self._linear("critic_hidden", self._relu(trunk)))
        return self._linear("critic_value", hidden)

    def beliefs(self, features: Array) -> Any:
        """Return the belief network's log-weights for each row of `HiddenCards.features`."""
        hidden = self._relu(self._linear("belief_input", self._floats(features)))
        return self._linear("belief_output", self._relu(self._linear("belief_hidden", hidden)))

    def _by_suit(self, layer: str, suits: Array) -> Any:
        rows = self._floats(suits.reshape(-1, suits.shape[2]))
        return self._linear(layer, rows).reshape(len(suits), 4, -1)

    def _linear(self, layer: str, inputs: Any) -> Any:
        outputs = inputs @ self.weights[layer]
        if (bias := self.weights.get(f"{layer}_bias")) is not None:
            outputs += bias
        return outputs

    def _floats(self, features: Array) -> Any:
        return features.astype(np.float32)

    def _relu(self, values: Any) -> Any:
        return np.maximum(values, _ZEROS[: values.shape[-1]])

    def _rows(self, values: Any, index: Array) -> Any:
        return values.take(index, axis=0)


_ZEROS = np.zeros(512, np.float32)
"""numpy compares with an array twice as fast as with a scalar."""


def read(path: Path) -> Network:
    with np.load(path) as saved:
        return Network({name: saved[name].astype(np.float32) for name in saved})


@cache
def load(name: str) -> Network:
    """Return one of the shipped networks."""
    return read(WEIGHTS / f"{name}.npz")
