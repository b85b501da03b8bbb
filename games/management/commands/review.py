"""`hearts review`: one seat's accuracy and mistakes in game records."""

from typing import Any

from django.core.management.base import CommandParser

from games.bots.review import judging
from games.management.records import RecordsCommand
from games.rules import SEAT_COUNTS, MalformedError, Record, format_cards
from games.words import Voice, say


class Command(RecordsCommand):
    help = "Reviews one seat's play in game records. Exits with 1 if any cannot be reviewed."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--seat",
            required=True,
            type=int,
            choices=range(max(SEAT_COUNTS)),
            metavar="N",
            help="the seat to review, counted from 0",
        )

    def as_json(self, record: Record) -> dict[str, Any]:
        return _report(record, self.options["seat"])

    def as_text(self, number: int, record: Record) -> list[str]:
        return _lines(number, self.as_json(record))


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
        "unit": record.rules.definition.unit,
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
