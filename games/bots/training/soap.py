"""SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of each matrix's gradients."""

from collections.abc import Iterable
from typing import Any, cast

import torch

MOMENTUM, DECAY = 0.9, 0.99
STEPS_PER_BASIS = 40


class Soap:
    """Not a `torch.optim.Optimizer`, which takes seconds to import PyTorch's compiler."""

    def __init__(self, parameters: Iterable[torch.nn.Parameter]) -> None:
        self.parameters = list(parameters)
        self.state: dict[int, dict[str, Any]] = {}

    def state_dict(self) -> dict[str, Any]:
        return {"state": self.state}

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        self.state = saved["state"]

    @torch.no_grad()
    def update(self, rate: float) -> None:
        """Update the parameters by one optimiser step, and clear their gradients."""
        for index, parameter in enumerate(self.parameters):
            gradient = cast(torch.Tensor, parameter.grad)
            direction = _direction(self.state.setdefault(index, {}), gradient)
            parameter.mul_(1 - 0.01 * rate).sub_(direction, alpha=rate)
            parameter.grad = None


def _direction(state: dict[str, Any], gradient: torch.Tensor) -> torch.Tensor:
    if not state:
        state.update(steps=0, mean=torch.zeros_like(gradient), square=torch.zeros_like(gradient))
    matrix = gradient.ndim == 2
    if matrix:
        _update_basis(state, gradient)
        gradient = state["left"].T @ gradient @ state["right"]
    state["steps"] = steps = state["steps"] + 1
    state["mean"].lerp_(gradient, 1 - MOMENTUM)
    state["square"].lerp_(gradient.square(), 1 - DECAY)
    spread = (state["square"] / (1 - DECAY**steps)).sqrt_().add_(1e-8)
    direction = state["mean"] / (1 - MOMENTUM**steps) / spread
    return state["left"] @ direction @ state["right"].T if matrix else direction


def _update_basis(state: dict[str, Any], gradient: torch.Tensor) -> None:
    steps = state["steps"]
    for axis, (side, rows) in enumerate((("left", gradient), ("right", gradient.T))):
        if steps == 0:
            state[side] = torch.eye(len(rows))
            state[f"{side}_moment"] = 1e-12 * torch.eye(len(rows))
        moment = state[f"{side}_moment"]
        if steps % 2 == 0:
            moment.addmm_(rows, rows.T, beta=DECAY, alpha=1 - DECAY)
        if steps % STEPS_PER_BASIS == 10:
            basis = torch.linalg.eigh(moment.double()).eigenvectors.float()
            turn = basis.T @ state[side]
            state[side] = basis
            for name, change in (("mean", turn), ("square", turn.square())):
                state[name] = state[name] @ change.T if axis else change @ state[name]
