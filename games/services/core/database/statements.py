"""Cached SQL for the statements that save a move.

The ORM rebuilds its SQL for each call; docs/performance.md gives the saving. Values still go
through their fields, so they are stored exactly as the ORM would store them.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

from games.models import Game

Fields = tuple["models.Field[Any, Any]", ...]


def versions_of(token: str, *, lock: bool = False) -> tuple[int, int]:
    """Return a game's two change counters, `version` and `private_version`. May lock its row."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_version_sql(lock=lock), [token])
        if row := cursor.fetchone():
            return int(row[0]), int(row[1])
    raise Game.DoesNotExist(token)


def update(model: type[models.Model], pk: int, columns: dict[str, Any]) -> None:
    _execute(*_update_sql(model, tuple(columns)), [*columns.values()], pk)


def insert(model: type[models.Model], **columns: Any) -> None:
    """Insert a row. Give every column but the key: defaults are not applied."""
    _execute(*_insert_sql(model, tuple(columns)), [*columns.values()])


def insert_many(
    model: type[models.Model],
    names: tuple[str, ...],
    rows: Iterable[tuple[int | str, ...]],
    **shared: Any,
) -> None:
    """Insert rows of plain numbers and text, each with the `shared` columns too."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insert_sql(model, (*shared, *names))
    pairs = zip(fields, shared.values(), strict=False)
    prepared = [field.get_db_prep_save(value, connection) for field, value in pairs]
    with connection.cursor() as cursor:
        cursor.executemany(sql, [(*prepared, *row) for row in rows])


def _execute(sql: str, fields: Fields, values: list[Any], *more: Any) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    prepared = [f.get_db_prep_save(v, connection) for f, v in zip(fields, values, strict=True)]
    with connection.cursor() as cursor:
        cursor.execute(sql, [*prepared, *more])


@cache
def _version_sql(*, lock: bool) -> str:
    locks = lock and connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    table = Game._meta.db_table
    select = f'SELECT "version", "private_version" FROM "{table}" WHERE "token" = %s'  # noqa: S608
    return f"{select} FOR UPDATE" if locks else select


@cache
def _update_sql(model: type[models.Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    fields = _fields(model, names)
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE "id" = %s', fields  # noqa: S608


@cache
def _insert_sql(model: type[models.Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    fields = _fields(model, names)
    columns, values = ", ".join(f'"{field.column}"' for field in fields), ["%s"] * len(fields)
    table = model._meta.db_table
    return f'INSERT INTO "{table}" ({columns}) VALUES ({", ".join(values)})', fields  # noqa: S608


def _fields(model: type[models.Model], names: tuple[str, ...]) -> Fields:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    return tuple(by_name[name] for name in names)
