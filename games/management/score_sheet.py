"""A record's score sheet, as plain text for a terminal."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils import translation

from games.management.records import terminal_safe
from games.presenters import presenter_for
from games.rules import Phase, Record, Round, Rules, format_cards, opening_standing
from games.rules.messages.message import Message

NAME_WIDTH = 20
_NOTES = {
    "moon": "{} shot the moon",
    "sun": "every trick too, so a sun counts it twice",
    "halved": "{} landed on the target, so the total is halved",
    "playing_off": "{} are tied for first, so the game goes on",
    "bonus_taken": "{} took the {card.name}",
    "all_hearts": "jack: {} took all 13 hearts",
    "all_painted": "jack: all painted",
    "pool_won": "won by {}",
    "pool_split": "split by {}",
}


def score_sheet(record: Record) -> Iterator[str]:
    names = [_name(name, seat) for seat, name in enumerate(record.players)]
    rules = record.rules
    sides = [_together(side, names) for side in rules.sides]
    presenter, before = presenter_for(rules), opening_standing(rules)
    with translation.override(None):
        title, stack = presenter.title, presenter.amount(before.totals[0])
    has_pool = presenter.unit == "chips"
    if has_pool:
        yield f"{title}, {stack} each. Stacks, with hearts in brackets:"
        rows = [["Round", "Ante", *sides, "Pool", ""]]
    else:
        yield f"{title}. Totals, with each round's score in brackets:"
        rows = [["Round", *sides, ""]]
    for round_, result in zip(record.rounds, record.results, strict=False):
        assert round_.board is not None
        stored: dict[str, Any] = result.to_dict()
        cells = _cells(result.after.totals, stored[presenter.stored_figures])[: len(sides)]
        if has_pool:
            cells = [str(stored["ante"]), *cells, str(stored["pool"])]
        events = result.events(before, round_.board)
        notes = dict.fromkeys(_note(event, rules, names) for event in events)
        rows.append([str(round_.number), *cells, "; ".join(filter(None, notes))])
        before = result.after
    yield from _aligned(rows)
    yield _game_state(record, names)


def _name(name: str, seat: int) -> str:
    shown = terminal_safe(" ".join(name.split())) or f"seat {seat}"
    return shown if len(shown) <= NAME_WIDTH else f"{shown[: NAME_WIDTH - 3]}..."


def _together(seats: Sequence[int], names: Sequence[str]) -> str:
    return " + ".join(names[seat] for seat in seats)


def _sides(seats: Sequence[int], rules: Rules, names: Sequence[str]) -> list[str]:
    return [_together(side, names) for side in rules.sides if not set(side).isdisjoint(seats)]


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _note(event: Message, rules: Rules, names: Sequence[str]) -> str:
    code = "moon" if event.code.startswith("moon") else event.code
    seats = [event["seat"]] if "seat" in event.params else event.params.get("seats", ())
    if code == "moon":
        who = _together(rules.moon_side(seats[0]), names)
    elif code == "bonus_taken":
        who = names[seats[0]]
    else:
        who = _listed(_sides(seats, rules, names))
    return _NOTES.get(code, "").format(who, **event.params)


def _cells(totals: Sequence[int], round_: Sequence[int]) -> list[str]:
    return [f"{total} {f'({own})':>5}" for total, own in zip(totals, round_, strict=True)]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for *cells, note in rows:
        padded = (" " * (w - _width(cell)) + cell for cell, w in zip(cells, widths, strict=False))
        yield "   ".join((*padded, note)).rstrip()


def _width(text: str) -> int:
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)


def _game_state(record: Record, names: Sequence[str]) -> str:
    winners = _sides(record.standing.winners, record.rules, names)
    if len(winners) == 1:
        return f"{winners[0]} {'win' if record.rules.partners else 'wins'}."
    if winners:
        return f"{_listed(winners)} share the win."
    if len(record.rounds) == len(record.results):
        return f"Unfinished: round {len(record.rounds) + 1} is still to be dealt."
    return f"Unfinished: in round {len(record.rounds)}, {_next_move(record.rounds[-1], names)}."


def _next_move(round_: Round, names: Sequence[str]) -> str:
    who = ", ".join(names[seat] for seat in round_.to_act)
    if round_.phase is Phase.PASS:
        return f"still to pass: {who}"
    if round_.phase is Phase.MOON:
        return f"{who} is to choose how the moon is scored"
    return f"{who} is to play, and may play {format_cards(round_.legal)}"
