"""`hearts train`: new weights for Hard and Expert."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.management.arguments import up_to
from games.management.standalone import INTERRUPTED, StandaloneCommand

ROUNDS = 5_000_000


class Command(StandaloneCommand):
    help = "Trains the networks of Hard and Expert, or goes on from a checkpoint."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="where checkpoints and weights are kept")
        parser.add_argument(
            "--rounds",
            metavar="N",
            type=up_to(999_999_999),
            default=ROUNDS,
            help="rounds of self-play (default: %(default)s)",
        )
        parser.add_argument(
            "--start", metavar="WEIGHTS", type=Path, help="a folder of weights to start from"
        )

    def handle(
        self, *args: Any, folder: Path, rounds: int, start: Path | None, **options: Any
    ) -> None:
        if find_spec("torch") is None:
            raise CommandError('training needs PyTorch: run pip install ".[train]" in a clone')
        for name in ("player.npz", "belief.npz"):
            if start and not (start / name).is_file():
                raise CommandError(f"{start} holds no {name} to start from")
        from games.bots.training.checkpoint import CheckpointError  # noqa: PLC0415
        from games.bots.training.stages import train  # noqa: PLC0415

        try:
            folder.mkdir(parents=True, exist_ok=True)
            for progress in train(folder, rounds, start):
                figures = ", ".join(f"{name} {x:.3f}" for name, x in progress.figures.items())
                done = f"round {progress.rounds:,} of {progress.goal:,}"
                self.stdout.write(f"{progress.stage}: {done}; {figures}")
                self.stdout.flush()
        except CheckpointError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"cannot keep checkpoints in {folder}: {error.strerror}") from None
        except KeyboardInterrupt:
            message = "interrupted: the same command goes on from the last checkpoint"
            raise CommandError(message, returncode=INTERRUPTED) from None
        self.stdout.write(f"The weights are the .npz files in {folder}")
