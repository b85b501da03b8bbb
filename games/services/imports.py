"""Uploaded records: games with an owner, and no participants, deadline or statistics."""

import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import IO

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games import rules
from games.models import Game, Kind, Seat, Status

from .copying import store_rounds
from .errors import RefusedError
from .opening import create_table

MOST_RECORDS = 200
MOST_ROUNDS = 10_000
ROUNDS_AT_ONCE = 10
LONGEST_NAME = 40
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


@dataclass
class Upload:
    records: list[rules.Record] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def read_upload(file: IO[bytes]) -> Upload:
    """Check a file as `hearts replay` does. A broken record never hides the others."""
    upload, rounds = Upload(), 0
    for number, record in enumerate(rules.read_records(file), start=1):
        if isinstance(record, rules.HeartsError):
            upload.problems.append(f"Record {number}: {_printable(str(record))}")
        elif not record.results:
            upload.problems.append(f"Record {number}: it has no finished round to review")
        else:
            upload.records.append(record)
            rounds += len(record.rounds)
        if number > MOST_RECORDS or rounds > MOST_ROUNDS:
            if not upload.records:
                break  # what is wrong with its first lines says more than the limit would
            raise RefusedError(
                f"One upload can hold at most {MOST_RECORDS} records and {MOST_ROUNDS:,} rounds. "
                "Split the file into smaller ones."
            )
    return upload


def import_record(*, owner: User, record: rules.Record) -> Game:
    """Store the finished rounds, in commits short enough to hold up no live table.

    Nobody learns of the game until the last of them gives it an owner.
    """
    with transaction.atomic():
        game = create_table(
            Kind.IMPORTED, record.rules, status=Status.ABANDONED, ended_at=timezone.now()
        )
    finished, standing = record.rounds[: len(record.results)], rules.opening_standing(record.rules)
    for start in range(0, len(finished), ROUNDS_AT_ONCE):
        with _commit_then_rest():
            _, results = store_rounds(game, standing, finished[start : start + ROUNDS_AT_ONCE])
        standing = results[-1].after
    # Not through the door, which would replay the whole game under the lock.
    with transaction.atomic():
        for index, name in enumerate(record.players):
            Seat.objects.filter(game=game, index=index).update(
                label=_printable(name[:1000])[:LONGEST_NAME] or f"Seat {index}",
                total=standing.totals[index],
                place=standing.places[index] if standing.over else None,
            )
        game.host, game.round_number, game.started_at = owner, len(finished), game.created_at
        game.status = Status.FINISHED if standing.over else Status.ABANDONED
        game.version += 1
        game.save()
    return game


@contextmanager
def _commit_then_rest() -> Iterator[None]:
    """SQLite's lock has no queue, so commits made back to back would shut every table out."""
    began = time.monotonic()
    with transaction.atomic():
        yield
    time.sleep(time.monotonic() - began)


def uploads_of(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(host_id=player_id, kind=Kind.IMPORTED).order_by("-pk")


def delete_upload(*, player_id: int, token: str) -> None:
    uploads_of(player_id).filter(token=token).delete()


def _printable(text: str) -> str:
    """No controls, halves of characters, or marks that would reorder the text around them."""
    return "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _REORDERING
    ).strip()
