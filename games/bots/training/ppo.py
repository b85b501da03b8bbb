"""Self-play, and one pass of proximal policy optimisation over what was played."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from games.bots.arrays.bits import Array
from games.bots.neural.batch_policy import Decisions, Scorer, choose_cards
from games.bots.neural.context import Style
from games.bots.neural.layout import places_of

from .models import Player
from .scenarios import Game, Scenario, random_scenario
from .soap import Soap

TRACE_DECAY = 0.75
CLIP = 0.2
MINIBATCH = 4096


@dataclass(frozen=True)
class Experience:
    """Training data from self-play, as arrays with a row for each decision.

    `cards` and `logits` instead have a row for each card that could be chosen.
    """

    positions: Array
    critic_inputs: Array
    options: Array  # how many cards there were to choose from
    picks: Array  # counted from the decision's first option
    advantages: Array
    returns: Array
    learns: Array  # whether the policy is trained on this decision
    cards: Array
    logits: Array


def play(
    scenario: Scenario, scorer: Scorer, rng: np.random.Generator, rival: Scorer | None = None
) -> list[tuple[Decisions, Array]]:
    """Play a scenario's rounds to the end. Return each step's decisions and critic input."""
    tables, steps = scenario.tables, []
    while tables.step < tables.end:
        codes, decisions = choose_cards(tables, scenario.context, scorer, rng, rival)
        if decisions:
            steps.append((decisions, decisions.features.critic_input()))
        tables.advance(codes)
    return steps


def new_player(rng: np.random.Generator, game: Game) -> Player:
    """An untrained player, with its inputs scaled to those met in random play."""
    steps = play(random_scenario(rng, 256, game), lambda _, cards, __: np.zeros(len(cards)), rng)
    return Player(
        np.concatenate([decisions.positions for decisions, _ in steps]),
        np.concatenate([decisions.cards for decisions, _ in steps]),
        np.concatenate([critic_inputs for _, critic_inputs in steps]),
    )


@torch.no_grad()
def collect_experience(
    player: Player, scenario: Scenario, rng: np.random.Generator, rival: Scorer | None = None
) -> Experience:
    """Play the rounds, and compute each decision's advantage (GAE) and returns."""
    steps, places = play(scenario, player.scorer, rng, rival), places_of(scenario.tables.seats)
    target = scenario.rewards().astype(np.float32).reshape(-1)
    parts = []
    for decisions, critic_inputs in reversed(steps):
        features = decisions.features
        seats, values = features.seat_indices, player.values(critic_inputs).numpy()[:, places]
        returns = target.take(seats)
        target[seats] = values + TRACE_DECAY * (returns - values)
        options = np.bincount(decisions.owner)
        parts.append(
            (
                decisions.positions,
                critic_inputs,
                options,
                decisions.picks - (options.cumsum() - options),
                returns[:, 0] - values[:, 0],
                returns,
                scenario.context.styles.take(features.mover_index) != Style.CARELESS,
                decisions.cards,
                decisions.logits,
            )
        )
    return Experience(*map(np.concatenate, zip(*parts, strict=True)))


def improve(
    player: Player,
    optimiser: Soap,
    experience: Experience,
    rng: np.random.Generator,
    rate: float,
    entropy_bonus: float,
) -> dict[str, float]:
    """One epoch of PPO. Returns the figures that the progress line shows."""
    size = len(experience.options)
    firsts = experience.options.cumsum() - experience.options
    spread = float(experience.advantages.std())
    reports = []
    for rows in np.array_split(rng.permutation(size), -(-size // MINIBATCH)):
        options = experience.options.take(rows)
        starts = options.cumsum() - options
        owner = np.repeat(np.arange(len(rows)), options)
        items = np.arange(len(owner)) + (firsts.take(rows) - starts).take(owner)
        owners, picks = torch.from_numpy(owner), _take(starts + experience.picks.take(rows))

        logits = player.logits(
            experience.positions.take(rows, axis=0), experience.cards.take(items, axis=0), owner
        )
        now = _log_softmax(logits, owners, len(rows))
        before = _log_softmax(_take(experience.logits, items), owners, len(rows))
        ratio = (now - before).index_select(0, picks).exp()
        advantage = _take(experience.advantages, rows) * _take(experience.learns, rows) / spread
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        entropy = -(now.exp() * now).sum() / len(rows)
        values = player.values(experience.critic_inputs.take(rows, axis=0))
        returns = _take(experience.returns, rows)
        error = (values[:, places_of(returns.shape[1])] - returns).square().mean()

        (error - gain - entropy_bonus * entropy).backward()
        torch.nn.utils.clip_grad_norm_(player.parameters(), 2.0)
        optimiser.update(rate)
        drift = (before.exp() * (before - now.detach())).sum() / len(rows)
        reports.append([entropy.item(), error.item(), drift.item()])
    return dict(zip(("entropy", "value error", "drift"), np.mean(reports, axis=0), strict=True))


def _take(array: Array, rows: Array | None = None) -> Tensor:
    return torch.from_numpy(array if rows is None else array.take(rows, axis=0))


def _log_softmax(logits: Tensor, owner: Tensor, size: int) -> Tensor:
    peaks = torch.full((size,), -torch.inf).scatter_reduce(0, owner, logits.detach(), "amax")
    shifted = logits - peaks.index_select(0, owner)
    totals = torch.zeros(size).index_add(0, owner, shifted.exp())
    return shifted - totals.log().index_select(0, owner)
