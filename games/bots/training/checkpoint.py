"""Checkpoints: a stage's model, optimiser and progress, saved so that training can resume."""

from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError

import numpy as np
import torch

from .models import Model
from .soap import Soap


class CheckpointError(Exception):
    pass


@dataclass
class Checkpoint:
    folder: Path
    name: str
    model: Model
    rounds: int = 0

    def __post_init__(self) -> None:
        self.optimiser = Soap(self.model.parameters())
        self.path = self.folder / f"{self.name}.pt"
        if not self.path.exists():
            return
        try:
            saved = torch.load(self.path, weights_only=True)
            self.model.load_state_dict(saved["model"])
            self.optimiser.load_state_dict(saved["optimiser"])
            self.rounds = saved["rounds"]
        except (EOFError, LookupError, RuntimeError, TypeError, UnpicklingError):
            raise CheckpointError(
                f"{self.path} is damaged or is not a checkpoint of this version: move it away"
            ) from None

    def save(self) -> None:
        """Write the checkpoint and the weights for play. Each file is replaced atomically."""
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{self.name}.draft"
        weights = self.model.frozen().weights
        with draft.open("wb") as file:
            halved = {name: weights[name].astype(np.float16) for name in weights}
            np.savez_compressed(file, allow_pickle=False, **halved)
        draft.replace(self.path.with_suffix(".npz"))
        state = {"model": self.model.state_dict(), "optimiser": self.optimiser.state_dict()}
        torch.save({**state, "rounds": self.rounds}, draft)
        draft.replace(self.path)
