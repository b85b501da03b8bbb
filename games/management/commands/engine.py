"""`hearts engine`: a computer player on standard input and output."""

import json
import sys
from typing import Any

from django.core.management.base import CommandParser

from games.bots import LEVELS
from games.bots.engine.answering import replies
from games.management.standalone import StandaloneCommand
from games.rules import SEAT_COUNTS
from games.rules.messages.message import Message


class Command(StandaloneCommand):
    help = "Answers the engine protocol: one JSON request a line in, one JSON reply a line out."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--level", required=True, type=str.lower, choices=LEVELS)
        parser.add_argument("--seed", type=int, help="give the same request the same reply")
        parser.add_argument("--explain", action="store_true", help="add a reason, and the choices")

    def handle(self, *args: Any, level: str, seed: int | None, **options: Any) -> None:
        for reply in replies(sys.stdin.buffer, level, seed, _say if options["explain"] else None):
            self.stdout.write(json.dumps(reply))
            self.stdout.flush()


def _say(reason: Message) -> str:
    from games.words import Voice, say  # noqa: PLC0415 (a plain engine starts sooner without it)

    return say(reason, Voice([f"Seat {seat}" for seat in range(max(SEAT_COUNTS))]))
