"""`hearts puzzles`: a file of puzzles, from games that the computers play."""

from collections import Counter
from itertools import count
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.bots.puzzles import collection
from games.bots.puzzles.puzzle import Theme
from games.management.commands.arena import up_to
from games.management.standalone import StandaloneCommand

LEAST_SHARE = 0.025
"""Each theme's minimum share of the file. Passing puzzles are repetitive, so they get no more."""


class Command(StandaloneCommand):
    help = "Makes puzzles, and adds them to a file. It can be stopped, and goes on from the file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="where they are kept, as .jsonl.gz")
        parser.add_argument(
            "--count",
            metavar="N",
            type=up_to(1_000_000),
            default=1000,
            help="how many the file should hold, at least (default: %(default)s)",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            entries = collection.read(file) if file.exists() else []
        except (OSError, EOFError, ValueError, LookupError, TypeError) as error:
            raise CommandError(f"{file} is not a file of puzzles: {error}") from None
        try:
            self._add({each.key: each for each in entries}, file, options["count"])
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}") from None

    def _add(self, entries: dict[str, collection.Entry], file: Path, goal: int) -> None:
        from games.bots.puzzles.making import puzzles_in  # noqa: PLC0415 (it loads numpy)

        themes = Counter(theme for each in entries.values() for theme in each.themes)

        def wanted() -> set[Theme]:
            scarce = {theme for theme in Theme if themes[theme] < int(LEAST_SHARE * goal)}
            return scarce | (set(Theme) - {Theme.PASS} if len(entries) < goal else set())

        for game in count(max((each.game for each in entries.values()), default=0) + 1):
            if not wanted():
                break
            for puzzle in puzzles_in(game, wanted):
                entries[puzzle.key] = collection.Entry.of(puzzle, game)
                themes.update(puzzle.themes)
            collection.write(file, entries.values())
            counts = ", ".join(f"{theme} {themes[theme]}" for theme in Theme)
            self.stdout.write(f"game {game}: {len(entries)} puzzles; {counts}")
            self.stdout.flush()
