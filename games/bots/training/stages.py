"""The two stages of training: the player by self-play, and then the belief network."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
import torch

from games.bots.arrays import bits
from games.bots.neural.batch_policy import best_of_each
from games.bots.neural.features import Features
from games.bots.neural.network import CriticInput, PolicyInput, read

from . import belief, ppo
from .checkpoint import Checkpoint
from .models import Model, belief_model, player_model
from .scenarios import random_scenarios

ROUNDS_PER_BATCH = 3072
BATCHES_PER_SAVE = 20
BELIEF_SHARE = 0.01
"""The belief network's rounds, for each round of self-play."""
COOLING = 0.75
"""The learning rate and the entropy bonus fall linearly over this last part of a stage."""

Learn = Callable[[int, np.random.Generator, float], dict[str, float]]
"""Learns from so many fresh rounds, given a factor that falls from 1 to 0 as the stage ends."""


@dataclass(frozen=True)
class Progress:
    stage: str
    rounds: int
    goal: int
    figures: dict[str, float]


def train(folder: Path, rounds: int, start: Path | None = None) -> Iterator[Progress]:
    """Train both networks, from the weights in `start` if given, resuming from checkpoints.

    Yields the progress each time that a checkpoint is saved.
    """
    torch.set_num_threads(1)
    yield from self_play(folder, start, rounds)
    yield from learn_belief(folder, start, max(1, int(rounds * BELIEF_SHARE)))


def new_player() -> Model:
    """Return an untrained player, with its inputs scaled to those met in random play."""
    rng, policy, critic = np.random.default_rng(0), [], []
    for scenario in (each for _ in range(6) for each in random_scenarios(rng, 192)):
        tables = scenario.tables
        while tables.step < tables.last_choice:
            owner, codes = bits.members(tables.legal())
            if tables.step % 5 == 0:
                features = Features(tables, scenario.context, np.arange(len(tables)))
                policy.append(features.policy_input(owner, codes))
                critic.append(features.critic_input())
            tables.advance(codes.take(best_of_each(rng.random(len(codes)), owner)))
    torch.manual_seed(0)
    return player_model(
        PolicyInput(*map(np.concatenate, zip(*policy, strict=True))),
        CriticInput(*map(np.concatenate, zip(*critic, strict=True))),
    )


def self_play(folder: Path, start: Path | None, goal: int) -> Iterator[Progress]:
    player = new_player()
    if start:
        player.load_weights(read(start / "player.npz"))
    checkpoint = Checkpoint(folder, "player", player)
    top_rate, top_bonus = (6e-4, 0.025) if start else (1.5e-3, 0.055)

    def learn(size: int, rng: np.random.Generator, heat: float) -> dict[str, float]:
        # As the steps shrink, longer traces trade the critic's bias for noise that averages out.
        trace_decay = 0.92 - 0.12 * heat
        scenarios = random_scenarios(rng, size)
        experience = ppo.collect_experience(player.frozen(), scenarios, rng, trace_decay)
        warmed = min(1, (1 + checkpoint.rounds / ROUNDS_PER_BATCH) / 4)
        rate, bonus = top_rate * warmed * (0.01 + 0.99 * heat), top_bonus * (0.2 + 0.8 * heat)
        return ppo.improve(player, checkpoint.optimiser, experience, size, rng, rate, bonus)

    return _run(checkpoint, goal, learn)


def learn_belief(folder: Path, start: Path | None, goal: int) -> Iterator[Progress]:
    player = read(folder / "player.npz")

    def examples(size: int, rng: np.random.Generator) -> list[belief.Example]:
        scenarios = (each for _ in range(3) for each in random_scenarios(rng, size // 3))
        return [found for each in scenarios for found in belief.collect_examples(each, player, rng)]

    torch.manual_seed(0)
    sample = [hidden.features[:4] for hidden, _ in examples(1, np.random.default_rng(0))]
    model = belief_model(np.concatenate([each.reshape(-1, each.shape[3]) for each in sample]))
    if start:
        model.load_weights(read(start / "belief.npz"))
    checkpoint, rate = Checkpoint(folder, "belief", model), 1e-3 if start else 3e-3

    def learn(size: int, rng: np.random.Generator, heat: float) -> dict[str, float]:
        return belief.improve(model, checkpoint.optimiser, examples(size, rng), rng, rate * heat)

    return _run(checkpoint, goal, learn)


def _run(checkpoint: Checkpoint, goal: int, learn: Learn) -> Iterator[Progress]:
    while checkpoint.rounds < goal:
        size = min(ROUNDS_PER_BATCH, goal - checkpoint.rounds)
        # Seeding by progress makes a resumed run the same as one that never stopped.
        rng = np.random.default_rng([crc32(checkpoint.name.encode()), checkpoint.rounds])
        figures = learn(size, rng, min((1 - checkpoint.rounds / goal) / COOLING, 1))
        checkpoint.rounds += size
        due = checkpoint.rounds // ROUNDS_PER_BATCH % BATCHES_PER_SAVE == 0
        if due or checkpoint.rounds == goal:
            checkpoint.save()
            yield Progress(checkpoint.name, checkpoint.rounds, goal, figures)
