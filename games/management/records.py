"""The base class of commands that read a file of game records."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.management.standalone import StandaloneCommand
from games.rules import HeartsError, MalformedError, Record, read_records


class UnreadableError(MalformedError):
    """The file itself cannot be read."""


class RecordsCommand(StandaloneCommand):
    """Prints `as_json` or `as_text` for each record. Exits with 1 if any has an error."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="one or more records; - is standard input")
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each")

    def as_json(self, record: Record) -> dict[str, Any]:
        raise NotImplementedError

    def as_text(self, number: int, record: Record) -> Iterable[str]:
        raise NotImplementedError

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        self.options, failed = options, False
        for number, record in enumerate(_records_in(file), start=1):
            try:
                if isinstance(record, HeartsError):
                    raise record
                if options["json"]:
                    self.stdout.write(json.dumps(self.as_json(record)))
                else:
                    self.stdout.write("\n".join(map(terminal_safe, self.as_text(number, record))))
            except HeartsError as error:
                failed = True
                if options["json"]:
                    self.stdout.write(json.dumps({"error": str(error)}))
                else:
                    prefix = "" if isinstance(error, UnreadableError) else f"Record {number}: "
                    self.stderr.write(terminal_safe(f"{prefix}{error}"))
            self.stdout.flush()
        if failed:
            sys.exit(1)


def terminal_safe(text: str) -> str:
    """Replace the characters that could move the cursor, recolour or reverse a terminal's text."""
    return "".join(char if char.isprintable() or char == "\u200d" else "?" for char in text)


def _records_in(name: str) -> Iterator[Record | HeartsError]:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            yield from read_records(file)
    except IsADirectoryError:
        yield UnreadableError(f"cannot read {name}: it is a folder, not a file of records")
    except OSError as error:
        yield UnreadableError(f"cannot read {name}: {error.strerror}")
