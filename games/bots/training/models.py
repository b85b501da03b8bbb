"""The networks in PyTorch. `games.bots.neural.network` runs the same layers in numpy."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from games.bots.arrays.bits import Array
from games.bots.neural.layout import PLACES
from games.bots.neural.network import Network

# bfloat16 doubles the speed where the processor has it, and is far slower where it does not.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def padded(rows: Array) -> Tensor:
    """Return `rows` as a tensor, padded with rows of zeros to one of a few fixed lengths.

    PyTorch compiles a kernel for each length.
    """
    extra = -len(rows) % max(64, 1 << len(rows).bit_length() >> 4)
    return torch.from_numpy(np.concatenate([rows, np.zeros((extra, *rows.shape[1:]), rows.dtype)]))


class Stack(nn.Module):
    """Linear layers with ReLU between them, on inputs that are standardised like `sample`."""

    centre: Tensor
    scale: Tensor

    def __init__(self, sample: Array | int, *widths: int, gain: float = 1.0) -> None:
        super().__init__()
        if isinstance(sample, int):
            centre, spread = np.zeros(sample), np.ones(sample)
        else:
            centre, spread = sample.mean(axis=0), sample.std(axis=0).clip(0.4)
        self.register_buffer("centre", torch.tensor(centre, dtype=torch.float32))
        self.register_buffer("scale", torch.tensor(1 / spread, dtype=torch.float32))
        sizes = list(pairwise((len(centre), *widths)))
        weights = [torch.randn(wide, narrow) / narrow**0.5 for narrow, wide in sizes]
        weights[-1] *= gain
        self.weights = nn.ParameterList(weights)
        self.biases = nn.ParameterList(torch.zeros(wide) for _, wide in sizes)

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        """Return each layer's weights and biases, with the input standardisation folded in."""
        (first, bias), *rest = zip(self.weights, self.biases, strict=True)
        first = first * self.scale
        return [(first, bias - first @ self.centre), *rest]

    @torch.no_grad()
    def load_weights(self, layers: list[tuple[Array, Array]]) -> None:
        """Load exported weights, adjusting the first layer for this stack's standardisation."""
        for depth, (weight, bias) in enumerate(layers):
            own, own_bias = torch.from_numpy(weight).T, torch.from_numpy(bias)
            if not depth:
                own, own_bias = own / self.scale, own_bias + own @ self.centre
            self.weights[depth].copy_(own)
            self.biases[depth].copy_(own_bias)

    def forward(self, inputs: Tensor) -> Tensor:
        values = inputs.to(PRECISION)
        for depth, (weight, bias) in enumerate(self.layers()):
            values = values.relu_() if depth else values
            values = nn.functional.linear(values, weight.to(PRECISION), bias.to(PRECISION))
        return values


class Player(nn.Module):
    """The PyTorch model of a player: a network that scores cards, and one that rates positions."""

    def __init__(self, positions: Array, cards: Array, critic_inputs: Array) -> None:
        super().__init__()
        self.position = Stack(positions, 192, 128, 96)
        self.card = Stack(cards, 96)
        self.score = Stack(96, 48, 1, gain=0.05)
        self.critic = Stack(critic_inputs, 192, 128, 64, PLACES, gain=0.1)

    def logits(self, positions: Array, cards: Array, owner: Array) -> Tensor:
        joined = self.position(padded(positions)).index_select(0, padded(owner))
        joined += self.card(padded(cards))
        return self.score(joined.relu_())[: len(cards), 0].float()

    def values(self, critic_inputs: Array) -> Tensor:
        return self.critic(padded(critic_inputs))[: len(critic_inputs)].float()

    @torch.no_grad()
    def scorer(self, positions: Array, cards: Array, owner: Array) -> Array:
        return self.logits(positions, cards, owner).numpy()


def load_weights(model: nn.Module, trained: Network) -> None:
    for name, stack in model.named_children():
        assert isinstance(stack, Stack)
        stack.load_weights(trained.stacks[name])


def export(model: nn.Module) -> dict[str, Array]:
    """Every stack of a model as the arrays that `games.bots.neural.network` loads."""
    arrays = {}
    for name, stack in model.named_children():
        assert isinstance(stack, Stack)
        for depth, (weight, bias) in enumerate(stack.layers()):
            arrays[f"{name}.{depth}.weight"] = weight.detach().numpy().T.astype(np.float16)
            arrays[f"{name}.{depth}.bias"] = bias.detach().numpy().copy()
    return arrays
