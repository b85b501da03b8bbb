"""`hearts replay`: check and score game records."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.management.score_sheet import harmless, score_sheet
from games.management.standalone import StandaloneCommand
from games.rules import HeartsError, MalformedError, Record, read_records


class Command(StandaloneCommand):
    help = "Checks game records against the rules, and scores them. Exits with 1 if any is broken."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="one or more records; - is standard input")
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        show = self._show_json if options["json"] else self._show_sheet
        failed = False
        for number, record in enumerate(_read(file), start=1):
            failed = failed or isinstance(record, HeartsError)
            show(number, record)
            self.stdout.flush()
        if failed:
            sys.exit(1)

    def _show_json(self, number: int, record: Record | HeartsError) -> None:
        line = record.summary() if isinstance(record, Record) else {"error": str(record)}
        self.stdout.write(json.dumps(line))

    def _show_sheet(self, number: int, record: Record | HeartsError) -> None:
        if isinstance(record, Record):
            gap = "\n" if number > 1 else ""
            self.stdout.write(f"{gap}Record {number}: " + "\n".join(score_sheet(record)))
        else:
            place = "" if isinstance(record, UnreadableError) else f"Record {number}: "
            self.stderr.write(harmless(f"{place}{record}"))


class UnreadableError(MalformedError):
    """A fault of the file, not of a record in it."""


def _read(name: str) -> Iterator[Record | HeartsError]:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            yield from read_records(file)
    except IsADirectoryError:
        yield UnreadableError(f"cannot read {name}: it is a folder, not a file of records")
    except OSError as error:
        yield UnreadableError(f"cannot read {name}: {error.strerror}")
