"""The networks' trainable weights in PyTorch. `games.bots.neural.network` has their layers."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from games.bots.arrays.bits import Array
from games.bots.neural.belief import SHORT_LENGTHS
from games.bots.neural.network import CriticInput, Network, PolicyInput
from games.bots.neural.slots import SLOTS

SUIT, TRUNK, HIDDEN, CRITIC_HIDDEN = 128, 160, 64, 96
"""The widths of the player's layers."""
BELIEF, BELIEF_HIDDEN = 96, 48


class Layer(NamedTuple):
    inputs: Array | int  # a sample of its input features, or the width of the layer before it
    width: int
    has_bias: bool = False
    gain: float = 1.0  # scales the random weights that it starts with


class Differentiable(Network):
    """Runs the layers in PyTorch, so that a loss can be back-propagated."""

    def _floats(self, features: Array) -> Tensor:
        return torch.from_numpy(features).float()

    def _relu(self, values: Tensor) -> Tensor:
        return values.relu()

    def _rows(self, values: Tensor, index: Array) -> Tensor:
        return values.index_select(0, torch.from_numpy(index))


class Model(nn.Module):
    """Named layers. Those that read features are trained as if each feature had unit size."""

    def __init__(self, layers: Mapping[str, Layer]) -> None:
        super().__init__()
        for name, (inputs, width, has_bias, gain) in layers.items():
            sample = np.ones((1, inputs)) if isinstance(inputs, int) else inputs.astype(float)
            sizes = np.sqrt(np.square(sample).reshape(-1, sample.shape[-1]).mean(axis=0)).clip(0.4)
            self._add(name, gain * torch.randn(len(sizes), width) / len(sizes) ** 0.5, 1 / sizes)
            if has_bias:
                self._add(f"{name}_bias", torch.zeros(width), np.ones(width))

    def _add(self, name: str, start: Tensor, scale: Array) -> None:
        self.register_parameter(name, nn.Parameter(start))
        column = torch.from_numpy(scale).float()
        self.register_buffer(f"{name}_scale", column[:, None] if start.ndim == 2 else column)

    def differentiable(self) -> Network:
        return Differentiable(
            {name: own * self.get_buffer(f"{name}_scale") for name, own in self.named_parameters()}
        )

    @torch.no_grad()
    def frozen(self) -> Network:
        """Return a copy of the present weights that runs in numpy, as in play."""
        weights = self.differentiable().weights
        return Network({name: weights[name].numpy() for name in weights})

    @torch.no_grad()
    def load_weights(self, trained: Network) -> None:
        for name, own in self.named_parameters():
            own.copy_(torch.from_numpy(trained.weights[name]) / self.get_buffer(f"{name}_scale"))


def player_model(policy: PolicyInput, critic: CriticInput) -> Model:
    """Return an untrained policy and critic for inputs like these."""
    return Model(
        {
            "policy_suit": Layer(policy.suits, SUIT),
            "policy_table_to_suit": Layer(policy.table, SUIT, has_bias=True, gain=0.3),
            "policy_pooled": Layer(SUIT, TRUNK, gain=0.4),
            "policy_table": Layer(policy.table, TRUNK, has_bias=True, gain=0.5),
            "policy_trunk_to_card": Layer(TRUNK, SUIT, has_bias=True, gain=0.5),
            "policy_card": Layer(policy.cards, SUIT),
            "policy_hidden": Layer(SUIT, HIDDEN, has_bias=True),
            "policy_score": Layer(TRUNK, HIDDEN, has_bias=True, gain=0.03),
            "critic_suit": Layer(critic.suits, SUIT, has_bias=True),
            "critic_pooled": Layer(SUIT, TRUNK, gain=0.4),
            "critic_table": Layer(critic.table, TRUNK, has_bias=True, gain=0.7),
            "critic_hidden": Layer(TRUNK, CRITIC_HIDDEN, has_bias=True),
            "critic_value": Layer(CRITIC_HIDDEN, SLOTS, has_bias=True, gain=0.1),
        }
    )


def belief_model(features: Array) -> Model:
    """Return an untrained belief network for inputs like these."""
    return Model(
        {
            "belief_input": Layer(features, BELIEF, has_bias=True),
            "belief_hidden": Layer(BELIEF, BELIEF_HIDDEN, has_bias=True),
            "belief_output": Layer(BELIEF_HIDDEN, 1 + SHORT_LENGTHS, has_bias=True, gain=0.1),
        }
    )
