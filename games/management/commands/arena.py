"""`hearts arena`: a duplicate match between two players."""

import json
import secrets
import signal
import time
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.bots import LEVELS
from games.bots.arena import SPARRING, ArenaError, Match, Pair, Tally, check_player, play_match
from games.bots.arena.records import RecordWriter
from games.bots.arena.workers import usable_cores
from games.management.arguments import rules, seconds, up_to
from games.management.standalone import INTERRUPTED, StandaloneCommand
from games.rules import Rules


def player(text: str) -> str:
    try:
        return check_player(text)
    except ArenaError as error:
        raise ArgumentTypeError(error) from None


class Command(StandaloneCommand):
    help = "Plays A against B, in alternate seats. Each deal is played twice, the sides swapped."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        known = ", ".join((*LEVELS, *SPARRING))
        add("first", metavar="A", type=player, help=f"{known}, or cmd:COMMAND for any engine")
        add("second", metavar="B", type=player, help="the other player")
        length = parser.add_mutually_exclusive_group(required=True)
        length.add_argument("--deals", metavar="N", type=up_to(1_000_000), help="single rounds")
        length.add_argument("--games", metavar="N", type=up_to(100_000), help="whole games")
        add("--rules", metavar="JSON", type=rules, default=Rules(), help="as in a game record")
        add("--alone", action="store_true", help="one side of A among Bs, against B in its place")
        add("--seed", metavar="N", type=int, help="repeat a match (default: a new one)")
        add("--jobs", metavar="N", type=up_to(256), help="processes (default: one for each core)")
        add("--records", metavar="FILE", type=Path, help="add the games' records to this file")
        add(
            "--timeout",
            metavar="SECONDS",
            type=seconds,
            default=Match.timeout,
            help="how long an engine may take over a reply (default: %(default)s)",
        )
        add("--json", action="store_true", help="print the result as one line of JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        match = Match(
            players=(options["first"], options["second"]),
            count=options["deals"] or options["games"],
            rules=options["rules"],
            seed=secrets.randbelow(10**9) if options["seed"] is None else options["seed"],
            whole_games=bool(options["games"]),
            timeout=options["timeout"],
            alone=options["alone"],
        )
        tally, failure = Tally(match), None
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            with _saving(match, options["records"]) as save:
                self._play(tally, options["jobs"] or usable_cores(), save)
        except ArenaError as error:
            failure = CommandError(error)
        except KeyboardInterrupt:
            failure = CommandError("interrupted", returncode=INTERRUPTED)
        finally:
            signal.signal(signal.SIGTERM, usual)
        result = {**tally.to_dict(), "error": str(failure) if failure else None}
        self.stdout.write(json.dumps(result) if options["json"] else tally.to_text())
        if failure:
            raise failure

    def _play(self, tally: Tally, jobs: int, save: Callable[[Pair], None]) -> None:
        """Play the match and report progress: redrawn on a terminal, or now and then in a log."""
        interval, ending = (0.2, "\x1b[K\r") if self.stderr.isatty() else (10, "\n")
        shown = -float("inf")
        with closing(play_match(tally.match, jobs)) as pairs:
            for pair in pairs:
                tally.add(pair)
                save(pair)
                if time.monotonic() - shown > interval or tally.played == tally.match.count:
                    shown = time.monotonic()
                    self.stderr.write(tally.progress(), style_func=str, ending=ending)
                    self.stderr.flush()


@contextmanager
def _saving(match: Match, path: Path | None) -> Iterator[Callable[[Pair], None]]:
    if path is None:
        yield lambda pair: None
        return
    try:
        with path.open("a", encoding="utf-8") as file:
            writer = RecordWriter(match, file)
            try:
                yield writer.add
            finally:
                writer.flush()
    except OSError as error:
        raise ArenaError(f"cannot write {path}: {error.strerror}") from None
