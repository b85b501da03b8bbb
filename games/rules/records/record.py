"""The `hearts-record/1` format: writing a game record, and checking and scoring one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from games.rules.cards import format_cards, parse_card, parse_cards, split_cards
from games.rules.errors import HeartsError, IllegalMoveError, MalformedError, quoted
from games.rules.keys import MOON_CHOICES, Moon
from games.rules.messages.message import Message
from games.rules.options import Rules
from games.rules.reading import as_word, near_miss
from games.rules.round import Phase, Round
from games.rules.standing import Result, Standing, opening_standing, settle

FORMAT = "hearts-record/1"
RECORD_KEYS = ("format", "rules", "players", "rounds")
ROUND_KEYS = ("hands", "passes", "plays", "moon_choice")
DEFAULT_PLAYERS = {
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
    5: ("south", "west", "north-west", "north-east", "east"),
    6: ("south", "south-west", "north-west", "north", "north-east", "south-east"),
}


@dataclass(frozen=True, slots=True)
class Record:
    """A game record (rules, players, rounds and results) that has been checked by replaying it."""

    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[Round, ...]  # the last may be unfinished
    results: tuple[Result, ...]  # one for each finished round

    @property
    def standing(self) -> Standing:
        return self.results[-1].after if self.results else opening_standing(self.rules)

    def summary(self) -> dict[str, Any]:
        """The object that `hearts replay --json` prints."""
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
    """Check a game record's parsed JSON by replaying its moves, and return it as a `Record`.

    An invalid record raises a `HeartsError` that says where in it the fault is, and what it is.
    """
    given = _fields(document, RECORD_KEYS, "record_not_object")
    if "format" not in given:
        raise MalformedError(Message("no_format", format=FORMAT))
    if str(given["format"]).strip().lower() != FORMAT:
        raise MalformedError(Message("wrong_format", format=FORMAT, given=quoted(given["format"])))
    rules = Rules.from_dict(given.get("rules", {}))
    players = _by_seat(rules, given.get("players", DEFAULT_PLAYERS[rules.seats]), "players")
    if not all(isinstance(name, str) for name in players):
        raise MalformedError(Message("players_not_names"))
    if not isinstance(given.get("rounds"), list):
        raise MalformedError(Message("no_rounds"))

    standing = opening_standing(rules)
    rounds: list[Round] = []
    results: list[Result] = []
    for number, written in enumerate(given["rounds"], start=1):
        if len(results) < len(rounds):
            raise IllegalMoveError(
                Message("in_round", round=number - 1, cause=_unfinished(rounds[-1]))
            )
        if standing.over:
            ended = Message("game_had_ended", round=number - 1)
            raise IllegalMoveError(Message("in_round", round=number, cause=ended))
        rounds.append(_read_round(rules, number, written))
        if rounds[-1].phase is Phase.SCORE:
            results.append(settle(standing, rounds[-1]))
            standing = results[-1].after
    return Record(rules, tuple(players), tuple(rounds), tuple(results))


def _read_round(rules: Rules, number: int, written: object) -> Round:
    with _at("in_round", round=number):
        given = _fields(written, ROUND_KEYS, "round_not_object")
        hands = _by_seat(rules, given.get("hands"), "hands")
        passes = _by_seat(rules, given.get("passes") or [""] * rules.seats, "passes")
        plays = split_cards(given.get("plays", ""))
    dealt = []
    for seat, hand in enumerate(hands):
        with _at("in_hand", round=number, number=seat):
            dealt.append(parse_cards(hand))
    with _at("in_round", round=number):
        round_ = Round.start(rules, number, dealt)
    for seat, picked in enumerate(passes):
        with _at("in_pass", round=number, number=seat):
            cards = parse_cards("" if picked is None else picked)
        if cards:
            with _at("in_passed_cards", round=number, number=seat, codes=format_cards(cards[:5])):
                round_ = round_.pass_cards(seat, cards)
    round_ = _read_plays(round_, plays)
    if "moon_choice" in given:
        with _at("in_moon_choice", round=number):
            choice = as_word(given["moon_choice"])
            if choice not in MOON_CHOICES:
                raise MalformedError(Message("not_a_moon_choice", given=quoted(choice)))
            round_ = round_.choose_moon(next(iter(round_.to_act), 0), Moon(choice))
    return round_


def _read_plays(round_: Round, plays: list[object]) -> Round:
    for written in plays:
        board = round_.board
        if board is None:
            direction = round_.direction.name.lower()
            cause = Message("plays_before_pass", number=round_.to_act[0], direction=direction)
            raise IllegalMoveError(Message("in_round", round=round_.number, cause=cause))
        if board.finished:
            break
        card = None
        try:  # not `_at`, which would cost something for every card of every record
            card = parse_card(written)
            round_ = round_.play(board.to_move, card)
        except HeartsError as error:
            place = {"round": round_.number, "trick": len(board.tricks) + 1, "cause": error.message}
            code, named = ("in_play", {"code": card.code}) if card else ("in_trick", {})
            raise type(error)(Message(code, number=board.to_move, **place, **named)) from None
    return round_


def _unfinished(round_: Round) -> Message:
    if round_.board is None:
        return Message("stops_in_pass", number=round_.to_act[0])
    if round_.phase is Phase.MOON:
        return Message("stops_at_moon", number=round_.to_act[0])
    return Message("stops_in_trick", trick=len(round_.board.tricks) + 1)


def _fields(value: object, known: Sequence[str], complaint: str) -> dict[str, Any]:
    """Return a JSON object with its keys normalised and its nulls dropped.

    A misspelt key raises `MalformedError`.
    """
    if not isinstance(value, Mapping):
        raise MalformedError(Message(complaint, given=quoted(value)))
    given = {as_word(key): item for key, item in value.items() if item is not None}
    absent = [key for key in known if key not in given]
    for key in (key for key in given if key not in known):
        # Beside the real key, a similar one is more likely another program's own: `player_ids`.
        if meant := near_miss(key, absent) or near_miss(key, known, similarity=0.88):
            raise MalformedError(Message("misspelt_key", given=quoted(key), meant=quoted(meant)))
    return given


def _by_seat(rules: Rules, value: object, key: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise MalformedError(Message("not_by_seat", key=key, wanted=rules.seats))
    if len(value) != rules.seats:
        code = "seat_missing" if len(value) < rules.seats else "seat_too_many"
        number = min(len(value), rules.seats)
        raise MalformedError(Message(code, key=key, wanted=rules.seats, number=number))
    return value


@contextmanager
def _at(code: str, /, **place: object) -> Iterator[None]:
    """Prefix any rules error raised in this context with its place in the game record."""
    try:
        yield
    except HeartsError as error:
        raise type(error)(Message(code, cause=error.message, **place)) from None
