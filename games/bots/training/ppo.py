"""Self-play, and one pass of proximal policy optimisation over what was played."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from games.bots.arrays.bits import Array
from games.bots.neural.batch_policy import Decisions, choose_cards
from games.bots.neural.context import Style
from games.bots.neural.network import CriticInput, Network, PolicyInput
from games.bots.neural.slots import SLOTS_OF, in_slots

from .models import Model
from .scenarios import ROUNDS_PER_STANDING, Scenario
from .soap import Soap

CLIP = 0.2
ROUNDS_PER_STEP = 96
"""The rounds that one step of the optimiser learns from."""
NEGLIGIBLE = 0.002
"""A card this much less likely than the best is left out of the gradient, to save work."""
SMALL_GRADIENT, LEAST_SHARE = 0.1, 0.1
"""A decision with a smaller gradient is sampled in proportion to it, and weighted to make up."""
CRITIC_SHARE = 0.5
"""The critic learns from this share of the positions, since those of one round are much alike."""


class Choices(NamedTuple):
    """The policy's training data. The last three have a row for each card, not each decision."""

    table: Array
    suits: Array
    options: Array  # how many cards there were to choose from
    picks: Array  # counted from the decision's first option
    advantages: Array
    weights: Array  # the inverse of the chance with which each was sampled
    cards: Array
    card_suits: Array
    logits: Array

    def select(self, rows: Array) -> Self:
        options = self.options.take(rows)
        moved = _firsts(self.options).take(rows) - _firsts(options)
        items = np.arange(options.sum()) + moved.repeat(options)
        by_decision = (each.take(rows, axis=0) for each in self[:6])
        return type(self)(*by_decision, *(each.take(items, axis=0) for each in self[6:]))

    def inputs(self) -> PolicyInput:
        owner = np.arange(len(self.options)).repeat(self.options)
        return PolicyInput(self.table, self.suits, self.cards, 4 * owner + self.card_suits)


class Positions(NamedTuple):
    """The critic's training data."""

    table: Array
    suits: Array
    returns: Array  # [position, slot]
    is_seated: Array  # [position, slot]


def play(
    scenario: Scenario, network: Network, rng: np.random.Generator
) -> list[tuple[Decisions, CriticInput]]:
    """Play a scenario's rounds to the end. Return each step's decisions and critic input."""
    tables, steps = scenario.tables, []
    while tables.step < tables.end:
        codes, decisions = choose_cards(tables, scenario.context, network, rng)
        if decisions:
            steps.append((decisions, decisions.features.critic_input()))
        tables.advance(codes)
    return steps


def collect_experience(
    network: Network, scenarios: Sequence[Scenario], rng: np.random.Generator, trace_decay: float
) -> tuple[Choices, Positions]:
    """Play the rounds, and compute each decision's advantage (GAE) and returns."""
    choices, positions = [], []
    for scenario in scenarios:
        steps, slots = play(scenario, network, rng), SLOTS_OF[scenario.tables.seats]
        steps.reverse()
        target, advantages = scenario.rewards().astype(np.float32).reshape(-1), []
        for decisions, state in steps:
            seats, values = decisions.features.seat_indices, network.values(state)[:, slots]
            returns = target.take(seats)
            target[seats] = values + trace_decay * (returns - values)
            advantages.append(returns[:, 0] - values[:, 0])
            whole = (*state, in_slots(returns), in_slots(np.ones_like(returns)))
            kept = rng.random(len(returns)) < CRITIC_SHARE
            positions.append([each.compress(kept, axis=0) for each in whole])
        # Advantages are normalised for each standing, or the rounds that end a game would dominate.
        groups = [decisions.features.rows // ROUNDS_PER_STANDING for decisions, _ in steps]
        group, squares = np.concatenate(groups), np.concatenate(advantages) ** 2
        spread = np.sqrt(np.bincount(group, squares) / np.bincount(group).clip(1)).clip(0.1)
        for (decisions, _), advantage, at in zip(steps, advantages, groups, strict=True):
            choices.append(_choices(decisions, advantage / spread.take(at), rng))
    return (
        Choices(*map(np.concatenate, zip(*choices, strict=True))),
        Positions(*map(np.concatenate, zip(*positions, strict=True))),
    )


def _choices(decisions: Decisions, advantages: Array, rng: np.random.Generator) -> Choices:
    """Return a weighted sample of the decisions, without their negligible cards."""
    inputs, logits, features = decisions.inputs, decisions.logits, decisions.features
    owner = inputs.owner
    peaks = np.maximum.reduceat(logits, _firsts(np.bincount(owner)))
    odds = np.exp(logits - peaks.take(owner))
    surprise = 1 - odds.take(decisions.picks) / np.bincount(owner, odds)
    share = (surprise * np.abs(advantages) / SMALL_GRADIENT).clip(LEAST_SHARE, 1)
    kept = odds >= NEGLIGIBLE
    kept[decisions.picks] = True
    options = np.bincount(owner[kept])
    picks = (kept.cumsum() - 1).take(decisions.picks) - _firsts(options)
    learns = (options > 1) & (features.context.styles.take(features.mover_index) != Style.CARELESS)
    learns &= rng.random(len(share)) < share
    kept &= learns.take(owner)
    by_decision = (
        inputs.table,
        inputs.suits,
        options,
        picks,
        *np.array([advantages, 1 / share], "f4"),
    )
    return Choices(
        *(each.compress(learns, axis=0) for each in by_decision),
        *(each.compress(kept, axis=0) for each in (inputs.cards, inputs.suit_index & 3, logits)),
    )


def improve(
    player: Model,
    optimiser: Soap,
    experience: tuple[Choices, Positions],
    rounds: int,
    rng: np.random.Generator,
    rate: float,
    entropy_bonus: float,
) -> dict[str, float]:
    """One epoch of PPO. Returns the figures that the progress line shows."""
    choices, positions = experience
    steps, reports = -(-rounds // ROUNDS_PER_STEP), []
    orders = (np.array_split(rng.permutation(len(each.table)), steps) for each in experience)
    for choice_rows, position_rows in zip(*orders, strict=True):
        network, batch = player.differentiable(), choices.select(choice_rows)
        inputs, size = batch.inputs(), len(choice_rows)
        owner = torch.from_numpy(inputs.owner)
        now = log_softmax(network.logits(inputs), owner, size)
        before = log_softmax(torch.from_numpy(batch.logits), owner, size)
        picks = torch.from_numpy(_firsts(batch.options) + batch.picks)
        ratio, advantage = (now - before)[picks].exp(), torch.from_numpy(batch.advantages)
        gains = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        weights = torch.from_numpy(batch.weights / batch.weights.sum())
        gain, entropy = gains @ weights, -(now.exp() * now) @ weights[owner]
        (-gain - entropy_bonus * entropy).backward()

        table, suits, returns, is_seated = (each.take(position_rows, axis=0) for each in positions)
        misses = network.values(CriticInput(table, suits)) - torch.from_numpy(returns)
        error = (misses.square() * torch.from_numpy(is_seated)).sum() / is_seated.sum()
        error.backward()

        torch.nn.utils.clip_grad_norm_(player.parameters(), 2.0)
        optimiser.update(rate)
        drift = (before.exp() * (before - now.detach())) @ weights[owner]
        reports.append([entropy.item(), error.item(), drift.item()])
    return dict(zip(("entropy", "value error", "drift"), np.mean(reports, axis=0), strict=True))


def _firsts(sizes: Array) -> Array:
    """Return where each group starts, when groups of these sizes are laid end to end."""
    return np.asarray(sizes.cumsum() - sizes)


def log_softmax(logits: Tensor, owner: Tensor, size: int) -> Tensor:
    """Return each card's log-probability among the cards with the same `owner`."""
    peaks = torch.full((size,), -torch.inf).scatter_reduce(0, owner, logits.detach(), "amax")
    shifted = logits - peaks.index_select(0, owner)
    totals = torch.zeros(size).index_add(0, owner, shifted.exp())
    return shifted - totals.log().index_select(0, owner)
