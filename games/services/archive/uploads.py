"""Storing uploaded game records, as games that have an owner but count in no statistics."""

import io
import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games import rules
from games.models import Game, Kind, Participant, Round, Seat, Status, write_hands
from games.models.policy import kinds_that_are
from games.rules.messages.message import Message
from games.rules.records import record_file
from games.services.core.errors import RefusedError
from games.services.core.reading import game_record
from games.services.core.text import printable
from games.services.play.opening import create_table

from .copying import store_rounds

MOST_FAULTS = 200
MOST_ROUNDS = 10_000  # that one upload adds
ROUNDS_IN_A_REQUEST = 50
BYTES_IN_A_REQUEST = 200_000
ROUNDS_AT_ONCE = 5
SLEEP_RATIO = 1.5  # after each commit, in its own lengths
LONGEST_NAME = 40
_SPREADSHEET_HEADINGS = {"variant", "place", "points", "rating"}

# Called within each commit, with the game and how many of its rounds are stored.
OnCommit = Callable[[Game, int], None]


@dataclass
class ParsedUpload:
    records: list[rules.Record] = field(default_factory=list)
    faults: list[Message] = field(default_factory=list)


class StoredRecord(NamedTuple):
    game: Game
    is_new: bool


def rounds_for_later(content: bytes) -> int:
    """Return the estimated rounds in an upload that needs a background job, or 0 for a small one.

    A single record that is too large is refused here, without being parsed.
    """
    found = record_file.survey(io.BytesIO(content))
    if found.records <= 1 and found.characters > record_file.MAX_RECORD_BYTES:
        raise RefusedError("in_record", number=1, cause=Message("too_big"))
    is_small = found.rounds <= ROUNDS_IN_A_REQUEST and len(content) <= BYTES_IN_A_REQUEST
    return 0 if is_small else found.rounds


def read_upload(file: IO[bytes]) -> ParsedUpload:
    """Parse a small upload, or the start of a large one, into records and errors."""
    reading, head = ParsedUpload(), file.read(BYTES_IN_A_REQUEST)
    for record in checked_records(io.BytesIO(head)):
        if isinstance(record, Message):
            reading.faults.append(record)
        else:
            reading.records.append(record)
    if not reading.records and _is_history_csv(head[:2000]):
        raise RefusedError("upload_is_spreadsheet")
    return reading


def checked_records(file: IO[bytes]) -> Iterator[rules.Record | Message]:
    """Yield each valid record in the file, or an error message for each invalid one."""
    faults = 0
    for number, record in enumerate(rules.read_records(file), start=1):
        faults += isinstance(record, rules.HeartsError) or not record.results
        if faults > MOST_FAULTS:
            yield Message("upload_too_broken", number=number)
            return
        if isinstance(record, rules.HeartsError):
            yield Message("in_record", number=number, cause=record.message)
        elif not record.results:
            yield Message("in_record", number=number, cause=Message("nothing_to_review"))
        else:
            yield record


def _is_history_csv(head: bytes) -> bool:
    text = head.decode(json.detect_encoding(head), errors="replace")
    return {*re.findall("[a-z]+", text.lower())} >= _SPREADSHEET_HEADINGS


def store_record(
    *, owner: User, record: rules.Record, on_commit: OnCommit | None = None
) -> StoredRecord:
    """Store an uploaded record as a game, unless its owner has that game already."""
    if known := _game_that_holds(record, owner):
        return StoredRecord(known, is_new=False)
    game = import_record(owner=owner, record=record, on_commit=on_commit)
    # Another tab may have uploaded it meanwhile. Both then agree on the older.
    first = _game_that_holds(record, owner, before=game.pk)
    if first:
        discard(game)
    return StoredRecord(first or game, is_new=not first)


def _game_that_holds(record: rules.Record, player: User, before: int | None = None) -> Game | None:
    """The player's upload or played game that already contains this record, if any.

    Names are not compared: a game's record has them as they were on the day of the download.
    """
    finished = record.rounds[: len(record.results)]
    played = Participant.objects.filter(player=player).values("game")
    alike = Round.objects.filter(
        Q(game__in=uploads_of(player.pk).order_by()) | Q(game__in=played),
        number=len(finished),
        hands=write_hands(finished[-1].dealt),
    )
    if before:
        alike = alike.filter(game_id__lt=before)
    wanted = rules.write_record(record.rules, record.players, finished)
    for row in alike.select_related("game").order_by("game_id"):
        same_result = row.result == record.results[-1].to_dict()  # spares most of them a replay
        if same_result and begins_with(game_record(row.game), wanted):
            return row.game
    return None


def begins_with(record: dict[str, Any], part: dict[str, Any]) -> bool:
    """Whether the JSON `record` has the same rules as `part`, and starts with all its rounds."""
    start = record["rounds"][: len(part["rounds"])]
    return (record["rules"], start) == (part["rules"], part["rounds"])


def import_record(*, owner: User, record: rules.Record, on_commit: OnCommit | None = None) -> Game:
    """Store a record's finished rounds as a game, in short commits that delay no live table.

    The game gets its owner, and so becomes visible, only in the last commit.
    """
    with transaction.atomic():
        game = create_table(
            Kind.IMPORTED, record.rules, status=Status.ABANDONED, ended_at=timezone.now()
        )
    finished, standing = record.rounds[: len(record.results)], rules.opening_standing(record.rules)
    for start in range(0, len(finished), ROUNDS_AT_ONCE):
        with _commit_then_sleep():
            results = store_rounds(game, standing, finished[start : start + ROUNDS_AT_ONCE])[1]
            standing = results[-1].after
            if on_commit:
                on_commit(game, standing.rounds_played)
    # Not through `edit_table`, which would replay the whole game under the lock.
    with transaction.atomic():
        for index, name in enumerate(record.players):
            Seat.objects.filter(game=game, index=index).update(
                label=printable(name[:1000])[:LONGEST_NAME] or f"Seat {index}",
                total=standing.totals[index],
                place=standing.places[index] if standing.over else None,
            )
        game.host, game.round_number, game.started_at = owner, len(finished), game.created_at
        game.status = Status.FINISHED if standing.over else Status.ABANDONED
        game.version += 1
        game.save()
        if on_commit:
            on_commit(game, len(finished))
    return game


@contextmanager
def _commit_then_sleep() -> Iterator[None]:
    """Run a transaction and then sleep, so that other writers can take SQLite's lock."""
    began = time.monotonic()
    with transaction.atomic():
        yield
    time.sleep(SLEEP_RATIO * (time.monotonic() - began))


def uploads_of(player_id: int) -> QuerySet[Game]:
    """Return the player's uploaded games, newest first.

    Duplicates that arose when a guest was merged into this account are left out.
    """
    return _owned_by(player_id).filter(deals_from=None).order_by("-pk")


def _owned_by(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(host_id=player_id, kind__in=kinds_that_are("uploaded"))


def delete_upload(*, player_id: int, token: str) -> bool:
    """Delete one of the player's uploads. Returns False if there is no such upload."""
    if game := _owned_by(player_id).filter(token=token).first():
        for each in (*_owned_by(player_id).filter(deals_from=game), game):
            discard(each)
    return game is not None


def discard(game: Game) -> None:
    """Delete an uploaded game in short transactions, the last rounds first.

    Housekeeping clears what a crash leaves.
    """
    same = Game.objects.filter(pk=game.pk)
    same.update(host=None, status=Status.ABANDONED, round_number=0, version=F("version") + 1)
    for kept in reversed(range(0, game.rounds.count(), ROUNDS_IN_A_REQUEST)):
        with _commit_then_sleep():
            game.rounds.filter(number__gt=kept).delete()
    same.delete()
