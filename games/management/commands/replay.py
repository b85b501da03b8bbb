"""`hearts replay`: check and score game records."""

from typing import Any

from games.management.records import RecordsCommand
from games.management.score_sheet import score_sheet
from games.rules import Record


class Command(RecordsCommand):
    help = "Checks game records against the rules, and scores them. Exits with 1 if any is broken."

    def as_json(self, record: Record) -> dict[str, Any]:
        return record.summary()

    def as_text(self, number: int, record: Record) -> list[str]:
        title, *rows = score_sheet(record)
        gap = [""] if number > 1 else []
        return [*gap, f"Record {number}: {title}", *rows]
