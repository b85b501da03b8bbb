"""The stages of training, in order. Each starts from an earlier one's weights."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
import torch

from games.bots.neural.network import Network

from . import belief, exploiter, ppo
from .checkpoint import Checkpoint
from .models import load_weights
from .scenarios import Game, Seating, among_rivals, mixed_styles, random_scenario, with_a_rival

ROUNDS_PER_BATCH = 2048
BATCHES_PER_SAVE = 20
MAIN_GAME = Game(chips=False, seats=4)
FOUNDATION_SHARE, BELIEF_SHARE = 5.0, 0.04

Learn = Callable[[int, np.random.Generator, float], dict[str, float]]
"""Learns from so many fresh rounds, given the fraction of the stage that is left."""


class Stage(NamedTuple):
    name: str
    game: Game
    share: float  # its rounds, for each round of the main stage
    start: Path | None  # the weights that it begins with
    rate: float = 7e-4
    entropy_bonus: float = 0.025
    seating: Seating = mixed_styles
    rival: Path | None = None  # the frozen network that plays `Style.RIVAL`


@dataclass(frozen=True)
class Progress:
    stage: str
    rounds: int
    goal: int
    figures: dict[str, float]


def stages(folder: Path, start: Path | None) -> Iterator[Stage]:
    """Yield the stages of self-play training. Weights in `start` replace the first stage."""

    def own(name: str) -> Path:
        return folder / f"{name}.npz"

    base = start / f"{MAIN_GAME.name}.npz" if start else own("foundation")
    if not start:
        yield Stage("foundation", MAIN_GAME, FOUNDATION_SHARE, None, 1.5e-3, 0.055)
    yield Stage("exploiter", MAIN_GAME, 0.3, base, 4e-4, 0.01, among_rivals, rival=base)
    yield Stage(MAIN_GAME.name, MAIN_GAME, 1, base, seating=with_a_rival, rival=own("exploiter"))
    for seats, share in ((3, 0.3), (5, 1.2)):
        game = Game(chips=False, seats=seats)
        yield Stage(game.name, game, share, own(MAIN_GAME.name), 1e-3)
    chips = Game(chips=True, seats=4)
    yield Stage(
        chips.name, chips, 0.3, start / f"{chips.name}.npz" if start else own(MAIN_GAME.name)
    )
    for seats in (3, 5):
        game = Game(chips=True, seats=seats)
        yield Stage(game.name, game, 0.12, own(chips.name), 1e-3)


def train(folder: Path, rounds: int, start: Path | None = None) -> Iterator[Progress]:
    """Train all the networks, resuming from the folder's checkpoints.

    Yields the progress each time that a checkpoint is saved.
    """
    torch.set_num_threads(1)
    for stage in stages(folder, start):
        yield from self_play(folder, stage, max(1, int(rounds * stage.share)))
    yield from learn_belief(folder, start, max(1, int(rounds * BELIEF_SHARE)))


def self_play(folder: Path, stage: Stage, goal: int) -> Iterator[Progress]:
    torch.manual_seed(0)
    player = ppo.new_player(np.random.default_rng(0), stage.game)
    rival = deepcopy(player)
    for model, weights in ((player, stage.start), (rival, stage.rival)):
        if weights:
            load_weights(model, Network(weights))
    checkpoint = Checkpoint(folder, stage.name, player)

    def learn(size: int, rng: np.random.Generator, left: float) -> dict[str, float]:
        scenario = random_scenario(rng, size, stage.game, stage.seating)
        experience = ppo.collect_experience(player, scenario, rng, rival.scorer)
        warmed = min(1, (1 + checkpoint.rounds / ROUNDS_PER_BATCH) / 4)
        rate = stage.rate * warmed * (0.01 + 0.99 * left)
        entropy_bonus = stage.entropy_bonus * (0.12 + 0.88 * left)
        return ppo.improve(player, checkpoint.optimiser, experience, rng, rate, entropy_bonus)

    for progress in _run(checkpoint, goal, learn):
        if stage.rival and progress.rounds == goal:
            deals = min(goal + 1, exploiter.DEALS)
            lead, error = exploiter.margin(player.scorer, rival.scorer, stage.game, deals)
            progress.figures.update({"lead over its rival": lead, "standard error": error})
        yield progress


def learn_belief(folder: Path, start: Path | None, goal: int) -> Iterator[Progress]:
    games = [
        MAIN_GAME,
        MAIN_GAME,
        *(Game(chips, seats) for chips in (False, True) for seats in (3, 4, 5)),
    ]
    players = {game: Network(folder / f"{game.name}.npz") for game in games}

    def examples(size: int, rng: np.random.Generator) -> list[belief.Example]:
        share, found = max(1, size // len(games)), []
        for game in games:
            rounds = belief.collect_examples(
                random_scenario(rng, share, game), players[game].logits, rng
            )
            found += rounds[:: 4 if game.chips else 1]
        return found

    torch.manual_seed(0)
    model = belief.BeliefModel(examples(64, np.random.default_rng(0)))
    if start:
        load_weights(model, Network(start / "belief.npz"))
    checkpoint, rate = Checkpoint(folder, "belief", model), 1e-3 if start else 3e-3

    def learn(size: int, rng: np.random.Generator, left: float) -> dict[str, float]:
        return belief.improve(model, checkpoint.optimiser, examples(size, rng), rng, rate * left)

    return _run(checkpoint, goal, learn)


def _run(checkpoint: Checkpoint, goal: int, learn: Learn) -> Iterator[Progress]:
    while checkpoint.rounds < goal:
        size = min(ROUNDS_PER_BATCH, goal - checkpoint.rounds)
        # Seeding by progress makes a resumed run the same as one that never stopped.
        rng = np.random.default_rng([crc32(checkpoint.name.encode()), checkpoint.rounds])
        figures = learn(size, rng, 1 - checkpoint.rounds / goal)
        checkpoint.rounds += size
        due = checkpoint.rounds // ROUNDS_PER_BATCH % BATCHES_PER_SAVE == 0
        if due or checkpoint.rounds == goal:
            checkpoint.save()
            yield Progress(checkpoint.name, checkpoint.rounds, goal, figures)
