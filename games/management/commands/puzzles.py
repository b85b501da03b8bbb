"""`hearts puzzles`: a file of puzzles, from games that the computers play."""

from collections import Counter
from itertools import count
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.bots.puzzles import collection
from games.bots.puzzles.puzzle import Theme
from games.bots.review import judging
from games.management.arguments import up_to
from games.management.standalone import StandaloneCommand

LEAST_SHARES = dict.fromkeys(Theme, 0.025) | {
    Theme.MOON: 0.1,
    Theme.STOP: 0.1,
    Theme.PARTNERS: 0.05,
}
"""Each theme's minimum share of the file. Passing puzzles are repetitive, so they get no more."""
CHECKS_PER_SAVE = 25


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
        parser.add_argument(
            "--check",
            action="store_true",
            help="first search again the puzzles of other weights, and remove any that fail",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            entries = collection.read(file) if file.exists() else []
        except (OSError, EOFError, ValueError, LookupError, TypeError) as error:
            raise CommandError(f"{file} is not a file of puzzles: {error}") from None
        by_key = {each.key: each for each in entries}
        try:
            if options["check"]:
                self._check(by_key, file)
            self._add(by_key, file, options["count"])
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}") from None

    def _check(self, entries: dict[str, collection.Entry], file: Path) -> None:
        from games.bots.puzzles.confirming import AGAIN, confirmed  # noqa: PLC0415 (it loads numpy)

        stale = [each for each in entries.values() if each.version != judging.version()]
        for done, entry in enumerate(stale, 1):
            if puzzle := confirmed(entry.puzzle(), AGAIN):
                entries[entry.key] = collection.Entry.of(puzzle, entry.game, judging.version())
            else:
                del entries[entry.key]
            if done % CHECKS_PER_SAVE == 0 or done == len(stale):
                self._save(entries, file, f"checked {done} of {len(stale)}")

    def _add(self, entries: dict[str, collection.Entry], file: Path, goal: int) -> None:
        from games.bots.puzzles.making import puzzles_in  # noqa: PLC0415 (it loads numpy)

        themes = _themes(entries)
        least = Counter({theme: int(share * goal) for theme, share in LEAST_SHARES.items()})

        def wanted() -> set[Theme]:
            missing = least - themes
            has_room = len(entries) + missing.total() < goal
            return set(missing) | (set(Theme) - {Theme.PASS} if has_room else set())

        for game in count(max((each.game for each in entries.values()), default=0) + 1):
            if not wanted():
                break
            before = len(entries)
            for puzzle in puzzles_in(game, wanted):
                entries[puzzle.key] = collection.Entry.of(puzzle, game, judging.version())
                themes.update(puzzle.themes)
            if len(entries) > before:
                self._save(entries, file, f"game {game}")

    def _save(self, entries: dict[str, collection.Entry], file: Path, progress: str) -> None:
        collection.write(file, entries.values())
        themes = _themes(entries)
        counts = ", ".join(f"{theme} {themes[theme]}" for theme in Theme)
        self.stdout.write(f"{progress}: {len(entries)} puzzles; {counts}")
        self.stdout.flush()


def _themes(entries: dict[str, collection.Entry]) -> Counter[Theme]:
    return Counter(theme for each in entries.values() for theme in each.themes)
