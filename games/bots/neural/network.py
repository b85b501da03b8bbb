"""The trained networks, run in numpy."""

from collections import defaultdict
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from games.bots.arrays.bits import Array

WEIGHTS = Path(__file__).with_name("weights")
PLAYERS = tuple(f"{game}_{seats}" for game in ("black_lady", "traditional") for seats in (4, 3, 5))
NAMES = (*PLAYERS, "belief")


class Network:
    """Named stacks of linear layers, with ReLU between the layers of a stack."""

    def __init__(self, path: Path) -> None:
        self.stacks: dict[str, list[tuple[Array, Array]]] = defaultdict(list)
        with np.load(path) as saved:
            for layer in sorted({key.rpartition(".")[0] for key in saved}):
                weight = np.ascontiguousarray(saved[f"{layer}.weight"], dtype=np.float32)
                self.stacks[layer.partition(".")[0]].append((weight, saved[f"{layer}.bias"]))

    def run(self, stack: str, inputs: Array) -> Array:
        values = inputs.astype(np.float32, copy=False)
        for depth, (weight, bias) in enumerate(self.stacks[stack]):
            values = (np.maximum(values, 0, out=values) if depth else values) @ weight
            values += bias
        return values

    def logits(self, positions: Array, cards: Array, owner: Array) -> Array:
        """The policy's score for each card. `owner` is the index of each card's position."""
        joined = self.run("card", cards)
        joined += self.run("position", positions).take(owner, axis=0)
        return self.run("score", np.maximum(joined, 0, out=joined))[:, 0]


@cache
def load(name: str) -> Network:
    return Network(WEIGHTS / f"{name}.npz")


def fingerprint() -> str:
    """A hash of all the shipped weights."""
    return sha256(b"".join((WEIGHTS / f"{name}.npz").read_bytes() for name in NAMES)).hexdigest()
