"""The one door: every change to a game is made under its lock, saved whole, and then announced."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import fields
from functools import partial
from typing import Any

from django.db import models, transaction
from django.utils import timezone

from games.models import Game, Seat

from .agenda import next_due
from .announce import Commit, committed
from .reading import load_table, recall, remember
from .table import Draft, Table

_TABLE_FIELDS = [field.name for field in fields(Table)]


@contextmanager
def changing(token: str) -> Iterator[Draft]:
    """Lock a game and yield a draft of it. An exception leaves everything as it was."""
    with transaction.atomic():
        locked = Game.objects.select_for_update().values_list("version", flat=True)
        before = recall(token, locked.get(token=token)) or load_table(token)
        draft = Draft(**_parts(before), now=timezone.now())
        draft.game, draft.seats = copy(before.game), [copy(seat) for seat in before.seats]
        yield draft
        if _save(before, draft):
            commit = Commit(before, Table(**_parts(draft)), tuple(draft.events))
            transaction.on_commit(partial(_announce, commit))


def _parts(table: Table) -> dict[str, Any]:
    return {name: getattr(table, name) for name in _TABLE_FIELDS}


def _save(before: Table, draft: Draft) -> bool:
    changed = bool(draft.events)
    for old, seat in zip(before.seats, draft.seats, strict=True):
        if columns := _changed_columns(old, seat):
            Seat.objects.filter(pk=seat.pk).update(**columns)
            changed = True
    game = draft.game
    if not changed and not _changed_columns(before.game, game):
        return False
    game.version += 1
    game.updated_at = draft.now
    game.due_at = next_due(draft)
    # The scheduler writes these two without a new version, so the copy in memory may be behind.
    columns = _changed_columns(before.game, game) | {"due_at": game.due_at, "failures": 0}
    Game.objects.filter(pk=game.pk).update(**columns)
    return True


def _changed_columns(old: models.Model, new: models.Model) -> dict[str, Any]:
    """A JSON column counts as changed only if it was replaced, not altered in place."""
    was, now = old.__dict__, new.__dict__
    names = (field.attname for field in new._meta.concrete_fields)
    return {name: now[name] for name in names if now[name] != was[name]}


def _announce(commit: Commit) -> None:
    remember(commit.after)
    # A listener's fault must not make a saved move look refused.
    committed.send_robust(Game, commit=commit)
