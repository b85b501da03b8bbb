"""Streamed exports of a player's data: game records, history, puzzles and milestones."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain

from games.models import Game, Participant, PuzzleAttempt
from games.presenters import presenter_for
from games.services.core.access import may_review
from games.services.core.reading import game_record
from games.services.results.milestones import showing

from .history import HistoryFilter, games_of, load_people, page_of, place_of
from .uploads import uploads_of

RECORDS_AT_ONCE = 10
ROWS_AT_ONCE = 100
UNITS = ("points", "chips")
COLUMNS = (
    *("game", "started", "ended", "variant", "kind", "level"),
    *("left", "across", "right", "ending", "place", *UNITS),
    *("rating_before", "rating_after", "used_counter", "used_take_back"),
    *("seats", "second_left", "second_right", "used_coach"),
    *("solo_rating_before", "solo_rating_after", "club", "move_hours", "named_game", "partner"),
)
PUZZLE_COLUMNS = ("puzzle", "met", "answer", "result", "rating_before", "rating_after")
MILESTONE_COLUMNS = ("milestone", "earned", "game", "round")
_CLOCKWISE = {  # the columns that name the other seats, by the number of seats
    3: ("left", "right"),
    4: ("left", "across", "right"),
    5: ("left", "second_left", "second_right", "right"),
    6: ("left", "second_left", "across", "second_right", "right"),
}
_FORMULA_MARKS = ("=", "+", "-", "@")


def record_lines(player_id: int) -> Iterator[str]:
    """Yield a player's games as JSON records, one on each line, for download.

    The games played come before the uploaded ones, each newest first. Left out are games whose
    cards the player may not see yet, and games with no finished round.
    """
    played = ([each.game for each in batch] for batch in _batches(player_id, RECORDS_AT_ONCE))
    for batch in chain(played, _batches_of_uploads(player_id)):
        games = (game for game in batch if may_review(game, player_id))
        records = (record for record in map(game_record, games) if record["rounds"])
        yield "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def history_csv(player_id: int) -> Iterator[str]:
    yield csv_file(COLUMNS)
    for batch in _batches(player_id, ROWS_AT_ONCE):
        yield _csv_lines(map(_row, batch))


def puzzles_csv(player_id: int) -> Iterator[str]:
    """The player's puzzle attempts as CSV. It has one row for each puzzle, so is not batched."""
    attempts = PuzzleAttempt.objects.filter(player_id=player_id).order_by("pk")
    rows = (
        (each.key, _moment(each.first_at), each.answer, each.result, each.before, each.after)
        for each in attempts
    )
    yield csv_file(PUZZLE_COLUMNS, rows)


def milestones_csv(player_id: int) -> Iterator[str]:
    earned = ((each, each.performance.game) for each in showing.of_player(player_id))
    rows = ((m.key, _moment(game.ended_at), game.token, m.round_number) for m, game in earned)
    yield csv_file(MILESTONE_COLUMNS, rows)


def _batches(player_id: int, size: int) -> Iterator[list[Participant]]:
    """The player's games in batches, each a separate query, so a download holds no cursor open."""
    everything = games_of(player_id, HistoryFilter())
    page = page_of(everything, size=size)
    yield load_people(page.played)
    while page.has_older:
        page = page_of(everything, before=page.played[-1], size=size)
        yield load_people(page.played)


def _batches_of_uploads(player_id: int) -> Iterator[list[Game]]:
    remaining = uploads_of(player_id)
    while batch := list(remaining[:RECORDS_AT_ONCE]):
        yield batch
        remaining = uploads_of(player_id).filter(pk__lt=batch[-1].pk)


def _row(played: Participant) -> Sequence[object]:
    game, change = played.game, getattr(played, "rating_change", None)
    solo = getattr(played, "solo_rating_change", None)
    seats = list(game.seats.all())
    people = {each.seat: each.player.name for each in game.participants.all()}
    names = [seat.name if seat.player else people.get(seat.index, seat.name) for seat in seats]
    total = seats[played.seat].total if played.total is None else played.total
    others = names[played.seat + 1 :] + names[: played.seat]
    opponents = dict(zip(_CLOCKWISE[len(seats)], others, strict=True))
    return (
        *(game.token, _moment(played.joined_at), _moment(played.ended_at)),
        *(game.variant, game.kind, game.level),
        *map(opponents.get, ("left", "across", "right")),
        *(played.ending or "unfinished", place_of(played)),
        *(total if unit == presenter_for(game.rules).unit else None for unit in UNITS),
        *((change.before, change.after) if change else (None, None)),
        *(game.used_counter, game.used_take_back),
        *(len(seats), *map(opponents.get, ("second_left", "second_right"))),
        game.used_coach,
        *((solo.before, solo.after) if solo else (None, None)),
        game.club_id,
        game.move_hours,
        game.named_game,
        opponents["across"] if game.rules.partners else None,
    )


def _moment(moment: datetime | None) -> str:
    return moment.isoformat(timespec="seconds") if moment else ""


def csv_file(columns: Sequence[str], rows: Iterable[Sequence[object]] = ()) -> str:
    """Start with a byte order mark, without which Excel misreads names that are not ASCII."""
    return "\ufeff" + _csv_lines([columns, *rows])


def _csv_lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_escape_formula, row) for row in rows)
    return text.getvalue()


def _escape_formula(value: object) -> object:
    """Escape text that a spreadsheet would run as a formula, by prefixing an apostrophe."""
    risky = isinstance(value, str) and value.lstrip().startswith(_FORMULA_MARKS)
    return f"'{value}" if risky else value
