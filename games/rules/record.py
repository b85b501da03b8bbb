"""The `hearts-record/1` format: writing a game down, and checking and scoring what was written."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from .cards import SEATS, format_cards, parse_card, parse_cards, split_cards
from .errors import HeartsError, IllegalMoveError, MalformedError, quoted
from .options import MOON_CHOICES, Moon, Rules, as_word
from .round import Phase, Round
from .standing import Result, Standing, opening_standing, settle

FORMAT = "hearts-record/1"
DEFAULT_PLAYERS = ("south", "west", "north", "east")


@dataclass(frozen=True, slots=True)
class Record:
    """A game that has been checked against the rules."""

    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[Round, ...]  # the last may be unfinished
    results: tuple[Result, ...]  # one for each finished round

    @property
    def standing(self) -> Standing:
        return self.results[-1].after if self.results else opening_standing(self.rules)

    def summary(self) -> dict[str, Any]:
        """What `hearts replay --json` prints."""
        last = self.rounds[-1] if self.rounds else None
        due = last if last and last.phase is Phase.PLAY else None
        return {
            "rounds": [result.to_dict() for result in self.results],
            "finished": self.standing.over,
            "winners": list(self.standing.winners),
            "to_move": due.to_act[0] if due else None,
            "legal": format_cards(due.legal) if due else None,
        }


def write_record(rules: Rules, players: Sequence[str], rounds: Iterable[Round]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": rules.to_dict(),
        "players": list(players),
        "rounds": [_write_round(round_) for round_ in rounds],
    }


def _write_round(round_: Round) -> dict[str, Any]:
    written: dict[str, Any] = {"hands": [format_cards(hand) for hand in round_.dealt]}
    if any(round_.passes):
        written["passes"] = [format_cards(cards) for cards in round_.passes]
    written["plays"] = format_cards(round_.board.plays if round_.board else ())
    if round_.moon_choice:
        written["moon_choice"] = str(round_.moon_choice)
    return written


def read_record(document: object) -> Record:
    """Replay a parsed record. An error names the place and the cause."""
    given = _fields(document, "a record")
    if "format" not in given:
        raise MalformedError(f'this is not a game record: it has no "format": "{FORMAT}"')
    if str(given["format"]).strip().lower() != FORMAT:
        raise MalformedError(f"the format must be {FORMAT}, not {quoted(given['format'])}")
    rules = Rules.from_dict(given.get("rules", {}))
    players = _by_seat(given.get("players", DEFAULT_PLAYERS), "players")
    if not all(isinstance(name, str) for name in players):
        raise MalformedError("players must be four names")
    if not isinstance(given.get("rounds"), list):
        raise MalformedError('a record needs "rounds", a list of its rounds')

    standing = opening_standing(rules)
    rounds: list[Round] = []
    results: list[Result] = []
    for number, written in enumerate(given["rounds"], start=1):
        if len(results) < len(rounds):
            raise IllegalMoveError(f"round {number - 1}: {_unfinished(rounds[-1])}")
        if standing.over:
            raise IllegalMoveError(f"round {number}: the game ended after round {number - 1}")
        rounds.append(_read_round(rules, number, written))
        if rounds[-1].phase is Phase.SCORE:
            results.append(settle(standing, rounds[-1]))
            standing = results[-1].after
    return Record(rules, tuple(players), tuple(rounds), tuple(results))


def _read_round(rules: Rules, number: int, written: object) -> Round:
    place = f"round {number}"
    with _at(place):
        given = _fields(written, "a round")
        hands = _by_seat(given.get("hands"), "hands")
        passes = _by_seat(given.get("passes") or [""] * len(SEATS), "passes")
        plays = split_cards(given.get("plays", ""))
    dealt = []
    for seat, hand in enumerate(hands):
        with _at(f"{place}, hand of seat {seat}"):
            dealt.append(parse_cards(hand))
    with _at(place):
        round_ = Round.start(rules, number, dealt)
    for seat, picked in enumerate(passes):
        with _at(f"{place}, pass of seat {seat}"):
            cards = parse_cards("" if picked is None else picked)
        if cards:
            with _at(f"{place}, pass of seat {seat}, cards {format_cards(cards[:5])}"):
                round_ = round_.pass_cards(seat, cards)
    round_ = _read_plays(round_, plays)
    if "moon_choice" in given:
        with _at(f"{place}, moon_choice"):
            choice = as_word(given["moon_choice"])
            if choice not in MOON_CHOICES:
                raise MalformedError(f"{quoted(choice)} is not {' or '.join(MOON_CHOICES)}")
            round_ = round_.choose_moon(next(iter(round_.to_act), 0), Moon(choice))
    return round_


def _read_plays(round_: Round, plays: list[object]) -> Round:
    for written in plays:
        board = round_.board
        if board is None:
            raise IllegalMoveError(
                f"round {round_.number}: cards are played, but the pass of seat "
                f"{round_.to_act[0]} is missing (this round passes {round_.direction.name.lower()})"
            )
        if board.finished:
            break
        card = None
        try:  # not `_at`, which would build a message for every card of every record
            card = parse_card(written)
            round_ = round_.play(board.to_move, card)
        except HeartsError as error:
            place = f"round {round_.number}, trick {len(board.tricks) + 1}, seat {board.to_move}"
            raise type(error)(f"{place}{f', card {card}' if card else ''}: {error}") from None
    return round_


def _unfinished(round_: Round) -> str:
    if round_.board is None:
        cause = f"the pass of seat {round_.to_act[0]} is missing"
    elif round_.phase is Phase.MOON:
        cause = f"seat {round_.to_act[0]} shot the moon, and moon_choice is missing"
    else:
        cause = f"the plays stop in trick {len(round_.board.tricks) + 1}"
    return f"{cause}; only the last round may be unfinished"


def _fields(value: object, what: str) -> dict[str, Any]:
    """An object's keys in one spelling, with null standing for a key left out."""
    if not isinstance(value, Mapping):
        raise MalformedError(f"{what} must be a JSON object, not {quoted(value)}")
    return {as_word(key): item for key, item in value.items() if item is not None}


def _by_seat(value: object, what: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple) or len(value) != len(SEATS):
        raise MalformedError(f"{what} must be a list of four, one for each seat")
    return value


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except HeartsError as error:
        raise type(error)(f"{place}: {error}") from None
