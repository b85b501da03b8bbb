"""`hearts review`: one seat's accuracy and mistakes in game records."""

import json
import sys
from typing import Any

from django.core.management.base import CommandParser

from games.bots.review import judging
from games.management.records import fault_in, records_in
from games.management.score_sheet import harmless
from games.management.standalone import StandaloneCommand
from games.rules import SEAT_COUNTS, HeartsError, MalformedError, Record, format_cards
from games.words import Voice, say


class Command(StandaloneCommand):
    help = "Reviews one seat's play in game records. Exits with 1 if any cannot be reviewed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="one or more records; - is standard input")
        parser.add_argument(
            "--seat",
            required=True,
            type=int,
            choices=range(max(SEAT_COUNTS)),
            metavar="N",
            help="the seat to review, counted from 0",
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each")

    def handle(self, *args: Any, file: str, seat: int, **options: Any) -> None:
        failed = False
        for number, record in enumerate(records_in(file), start=1):
            try:
                if isinstance(record, HeartsError):
                    raise record
                report = _report(record, seat)
            except HeartsError as error:
                failed = True
                if options["json"]:
                    self.stdout.write(json.dumps({"error": str(error)}))
                else:
                    self.stderr.write(harmless(fault_in(number, error)))
            else:
                lines = [json.dumps(report)] if options["json"] else _lines(number, report)
                self.stdout.write("\n".join(lines if options["json"] else map(harmless, lines)))
            self.stdout.flush()
        if failed:
            sys.exit(1)


def _report(record: Record, seat: int) -> dict[str, Any]:
    if seat >= record.rules.seats:
        raise MalformedError(
            f"there is no seat {seat}: the seats are 0 to {record.rules.seats - 1}"
        )
    judged, voice = list(judging.judge_record(record, seat)), Voice(record.players)
    mistakes = [
        {
            "round": number,
            "at": "pass" if decision.at == judging.THE_PASS else decision.at,
            "played": format_cards(decision.played),
            "better": format_cards(decision.better),
            "cost": decision.cost,
            "reason": say(decision.drawback, voice),
        }
        for number, decision in judged
        if decision.cost and decision.drawback
    ]
    return {
        "player": record.players[seat],
        "seats": record.rules.seats,
        "decisions": len(judged),
        "accuracy": judging.accuracy(decision for _, decision in judged),
        "unit": "chips" if record.rules.for_chips else "points",
        "mistakes": mistakes,
    }


def _lines(number: int, report: dict[str, Any]) -> list[str]:
    title = f"Record {number}, {report['player']}:"
    if not report["decisions"]:
        return [f"{title} no decisions to review"]
    counts = f"decisions {report['decisions']}, mistakes {len(report['mistakes'])}"
    lines = [f"{title} accuracy {report['accuracy']:.0f}, {counts}"]
    for each in report["mistakes"]:
        at = each["at"]
        when = "the pass" if at == "pass" else f"trick {at // report['seats'] + 1}"
        cost = f"{each['played']} cost about {each['cost']:.1f} {report['unit']}"
        lines.append(f"  Round {each['round']}, {when}: {cost}. Better: {each['better']}")
        lines.append(f"    {each['reason']}")
    return lines
