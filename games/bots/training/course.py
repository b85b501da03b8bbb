"""The whole of training: Black Lady from nothing, the chip game from that, and then the belief."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from . import guessing, ppo
from .checkpoint import Checkpoint
from .models import Player
from .scenarios import draw

ROUNDS_PER_BATCH = 2048
BATCHES_PER_SAVE = 20
CHIP_SHARE, BELIEF_SHARE = 0.1, 0.04
"""The later stages' rounds, for each round of Black Lady."""

Learn = Callable[[int, np.random.Generator, float], dict[str, float]]
"""Learns from so many fresh rounds, given the fraction of the stage that is left."""


@dataclass(frozen=True)
class Progress:
    stage: str
    rounds: int
    goal: int
    figures: dict[str, float]


def train(folder: Path, rounds: int) -> Iterator[Progress]:
    """Go on from whatever the folder holds, and report each time that a checkpoint is saved."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    lady, chips = ppo.new_player(rng), ppo.new_player(rng)
    yield from self_play(folder, lady, rounds, chips=False)
    chips.load_state_dict(lady.state_dict())
    yield from self_play(folder, chips, max(1, int(rounds * CHIP_SHARE)), chips=True)
    yield from learn_belief(folder, lady, chips, max(1, int(rounds * BELIEF_SHARE)))


def self_play(folder: Path, player: Player, goal: int, *, chips: bool) -> Iterator[Progress]:
    checkpoint = Checkpoint(folder, "traditional" if chips else "black_lady", player)

    def learn(size: int, rng: np.random.Generator, left: float) -> dict[str, float]:
        experience = ppo.gather(player, draw(rng, size, chips), rng)
        rate, entropy_bonus = 1.5e-3 * (0.01 + 0.99 * left), 0.055 * (0.12 + 0.88 * left)
        return ppo.improve(player, checkpoint.optimiser, experience, rng, rate, entropy_bonus)

    return _run(checkpoint, goal, learn)


def learn_belief(folder: Path, lady: Player, chips: Player, goal: int) -> Iterator[Progress]:
    def lessons(size: int, rng: np.random.Generator) -> list[guessing.Lesson]:
        quarter = max(1, size // 4)
        return [
            *guessing.watch(draw(rng, 3 * quarter, chips=False), lady.scorer, rng),
            *guessing.watch(draw(rng, quarter, chips=True), chips.scorer, rng)[::4],
        ]

    torch.manual_seed(0)
    guesser = guessing.Guesser(lessons(64, np.random.default_rng(0)))
    checkpoint = Checkpoint(folder, "belief", guesser)

    def learn(size: int, rng: np.random.Generator, left: float) -> dict[str, float]:
        return guessing.study(guesser, checkpoint.optimiser, lessons(size, rng), rng, 3e-3 * left)

    return _run(checkpoint, goal, learn)


def _run(checkpoint: Checkpoint, goal: int, learn: Learn) -> Iterator[Progress]:
    while checkpoint.rounds < goal:
        size = min(ROUNDS_PER_BATCH, goal - checkpoint.rounds)
        # Seeding by progress makes a resumed run the same as one that never stopped.
        rng = np.random.default_rng([0, checkpoint.rounds])
        figures = learn(size, rng, 1 - checkpoint.rounds / goal)
        checkpoint.rounds += size
        if (
            checkpoint.rounds == goal
            or checkpoint.rounds // ROUNDS_PER_BATCH % BATCHES_PER_SAVE == 0
        ):
            checkpoint.save()
            yield Progress(checkpoint.name, checkpoint.rounds, goal, figures)
