"""`edit_table`: lock a game, change a copy, save it and send the `committed` signal."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from django.db import transaction
from django.utils import timezone

from games.models import Game, Seat

from .announce import Commit, committed, committed_privately, saving_turns
from .database import statements
from .database.django_internals import awaiting_commit
from .deadlines import next_due
from .plans import update_private
from .private import save_private
from .reading import cache_table, current_table
from .table import Draft, Table

Row = TypeVar("Row", Game, Seat)

_COLUMNS = {row: [field.attname for field in row._meta.concrete_fields] for row in (Game, Seat)}
_TABLE_FIELDS = [field.name for field in fields(Table)]


@contextmanager
def edit_table(token: str, *, salvage: bool = False) -> Iterator[Draft]:
    """Lock a game and yield an editable copy, saved on exit. An exception discards the changes."""
    with transaction.atomic():
        versions = statements.versions_of(token, lock=True)
        before = _uncommitted(token, versions) or current_table(token, versions, salvage=salvage)
        draft = Draft(**_parts(before), now=timezone.now())
        draft.game, draft.seats = copy(before.game), [copy(seat) for seat in before.seats]
        yield draft
        if draft.game.turn_from != before.game.turn_from:
            draft.game.reminded_turn = ""  # a clock that starts again has its own reminder
        seats_changed = _save_seats(before, draft)
        is_public = bool(seats_changed or draft.events or _changed_columns(before.game, draft.game))
        if _save_private(before, draft) or is_public:
            _save_game(before, draft, is_public=is_public)
            commit = Commit(before, Table(**_parts(draft)), tuple(draft.events), seats_changed)
            if before.game.by_turns or draft.game.by_turns:
                saving_turns.send(Game, commit=commit)
            transaction.on_commit(_Announcement(commit))


def _parts(table: Table) -> dict[str, Any]:
    return {name: getattr(table, name) for name in _TABLE_FIELDS}


def _save_seats(before: Table, draft: Draft) -> frozenset[str]:
    """Save a draft's changed seats, and return the names of the columns that changed.

    A waiting room may have lost seats, or gained some.
    """
    changed = set(_COLUMNS[Seat] if len(before.seats) != len(draft.seats) else ())
    if removed := before.seats[len(draft.seats) :]:
        Seat.objects.filter(pk__in=[seat.pk for seat in removed]).delete()
    for old, seat in zip(before.seats, draft.seats, strict=False):
        if columns := _changed_columns(old, seat):
            statements.update(Seat, seat.pk, columns)
            changed.update(columns)
    for seat in draft.seats[len(before.seats) :]:
        seat.save()
    return frozenset(changed)


def _save_private(before: Table, draft: Draft) -> bool:
    update_private(draft)
    if draft.private == before.private:
        return False
    save_private(draft.game.pk, before.private, draft.private)
    draft.game.private_version = draft.private_version = before.private_version + 1
    return True


def _save_game(before: Table, draft: Draft, *, is_public: bool) -> None:
    game = draft.game
    game.due_at = next_due(draft)
    if is_public:
        game.version += 1
        game.updated_at = draft.now
    elif game.due_at:  # a plan made hours into a turn is due now, and is not late
        game.due_at = max(game.due_at, draft.now)
    # The scheduler writes these two without a new version, so the copy in memory may be behind.
    columns = _changed_columns(before.game, game) | {"due_at": game.due_at, "failures": 0}
    statements.update(Game, game.pk, columns)


def _changed_columns(old: Row, new: Row) -> dict[str, Any]:
    """Return the columns that differ between two versions of a row, with their new values.

    A JSON column counts as changed only if it was replaced, not altered in place.
    """
    was, now = old.__dict__, new.__dict__
    return {name: now[name] for name in _COLUMNS[type(new)] if now[name] != was[name]}


@dataclass(slots=True)
class _Announcement:
    commit: Commit

    def __call__(self) -> None:
        cache_table(self.commit.after)
        # A listener's fault must not make a saved move look refused.
        signal = committed_privately if self.commit.is_private else committed
        signal.send_robust(Game, commit=self.commit)


def _uncommitted(token: str, versions: tuple[int, int]) -> Table | None:
    """Return the table as an earlier edit in this same transaction left it, if there was one.

    It is read from the commit callbacks, since Django drops those of a rolled-back change.
    """
    for callback in awaiting_commit():
        if isinstance(callback, _Announcement) and callback.commit.after.game.token == token:
            return callback.commit.after if callback.commit.after.versions == versions else None
    return None
