"""A file of puzzles: a line of JSON for each, packed with gzip."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from games.bots.estimates import Cause, Estimate
from games.rules import Round, Rules, format_cards, opening_standing, parse_cards

from .puzzle import PublicPuzzle, Theme

SHIPPED = Path(__file__).with_name("shipped.jsonl.gz")

_FIGURES = [
    field.name
    for field in fields(Estimate)
    if field.name not in ("cards", "parts", "errors", "merit", "proof")
]


class GameType(NamedTuple):
    """A named game, or else a variant, at a number of seats."""

    name: str
    seats: int

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.named_game or str(rules.variant), rules.seats)


@cache
def _game_type(rules_json: str) -> GameType:
    return GameType.of(Rules.from_dict(json.loads(rules_json)))


class Entry(NamedTuple):
    """A puzzle's index fields, and its JSON text, which is parsed only when it is shown."""

    key: str
    themes: tuple[Theme, ...]
    rating: int
    game: int  # the seed of the game that it is from
    game_type: GameType
    version: str  # of the analysis that last confirmed it
    text: str

    @classmethod
    def read(cls, text: str) -> Self:
        stored = json.loads(text)
        themes = tuple(map(Theme, stored["themes"]))
        game_type = _game_type(json.dumps(stored["rules"]))
        version = stored.get("version", "")
        return cls(
            stored["key"], themes, stored["rating"], stored["game"], game_type, version, text
        )

    @classmethod
    def of(cls, puzzle: PublicPuzzle, game: int, version: str) -> Self:
        stored = _written(puzzle) | {"game": game, "version": version}
        return cls.read(json.dumps(stored, separators=(",", ":")))

    def puzzle(self) -> PublicPuzzle:
        stored = json.loads(self.text)
        rules = Rules.from_dict(stored["rules"])
        figures = {k: tuple(v) if isinstance(v, list) else v for k, v in stored["standing"].items()}
        standing = replace(opening_standing(rules), **figures)  # type: ignore[arg-type]
        round_ = Round.start(rules, standing.rounds_played + 1, map(parse_cards, stored["hands"]))
        for seat, cards in enumerate(stored["passes"] if round_.direction else ()):
            round_ = round_.pass_cards(seat, parse_cards(cards))
        for card in parse_cards(stored["plays"]):
            round_ = round_.play(round_.to_act[0], card)
        return PublicPuzzle(
            self.key,
            standing,
            round_,
            stored["seat"],
            stored["at"],
            tuple(map(parse_cards, stored["right"])),
            parse_cards(stored["given"]),
            self.themes,
            self.rating,
            tuple(each for group in stored["estimates"] for each in _read_estimates(group)),
        )


@cache
def shipped() -> dict[str, Entry]:
    return {entry.key: entry for entry in read(SHIPPED)}


def read(file: Path) -> list[Entry]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        return [Entry.read(line.rstrip("\n")) for line in lines]


def write(file: Path, entries: Iterable[Entry]) -> None:
    """Write the file atomically. The same puzzles give the same bytes."""
    text = "".join(f"{entry.text}\n" for entry in entries)
    unfinished = file.with_name(f"{file.name}.part")
    unfinished.write_bytes(gzip.compress(text.encode(), compresslevel=6, mtime=0))
    unfinished.replace(file)


def _written(puzzle: PublicPuzzle) -> dict[str, Any]:
    standing, round_ = puzzle.standing, puzzle.round
    assert round_.board is not None
    return {
        "key": puzzle.key,
        "themes": puzzle.themes,
        "rating": puzzle.rating,
        "rules": round_.rules.to_dict(),
        "standing": {
            f.name: getattr(standing, f.name) for f in fields(standing) if f.name != "rules"
        },
        "hands": list(map(format_cards, round_.dealt)),
        "passes": list(map(format_cards, round_.passes)),
        "plays": format_cards(round_.board.plays),
        "seat": puzzle.seat,
        "at": puzzle.at,
        "right": list(map(format_cards, puzzle.right)),
        "given": format_cards(puzzle.given),
        "estimates": _written_estimates(puzzle.estimates),
    }


def _written_estimates(estimates: Iterable[Estimate]) -> list[dict[str, Any]]:
    """Convert a puzzle's estimates to JSON data, with equivalent cards in one entry.

    The standard errors are those of the gap to the best choice.
    """
    groups: dict[str, dict[str, Any]] = {}
    for each in estimates:
        figures: dict[str, Any] = {
            name: round(value, 3) for name in _FIGURES if (value := getattr(each, name)) is not None
        }
        figures["parts"] = {cause: round(part, 2) for cause, part in each.parts.items()}
        group = groups.setdefault(json.dumps(figures), {"cards": [], **figures})
        group["cards"].append(format_cards(each.cards))
    return list(groups.values())


def _read_estimates(group: dict[str, Any]) -> list[Estimate]:
    figures = {name: group[name] for name in _FIGURES if name in group}
    parts = {Cause(cause): part for cause, part in group["parts"].items()}
    return [Estimate(parse_cards(cards), parts=parts, **figures) for cards in group["cards"]]
