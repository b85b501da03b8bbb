"""Copying every model's rows from SQLite to PostgreSQL, a few at a time, and comparing the two."""

import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

SOURCE = "sqlite"
ROWS_AT_ONCE = 2_000

Model = type[models.Model]


def open_source(database: Path) -> BaseDatabaseWrapper:
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": database}
    filled = connections.configure_settings({DEFAULT_DB_ALIAS: config})
    connections.settings[SOURCE] = filled[DEFAULT_DB_ALIAS]
    return connections[SOURCE]


def stored_models() -> list[Model]:
    every = apps.get_models(include_auto_created=True)
    return [model for model in every if model._meta.managed and not model._meta.proxy]


def copy_all(report: Callable[[Model, int], None]) -> None:
    """Copy every table in one transaction. Foreign keys are deferred, so any order works."""
    tables = [model._meta.db_table for model in stored_models()]
    with transaction.atomic(SOURCE), transaction.atomic():
        # Migrating made permissions and content types, perhaps under other numbers.
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
        for model in stored_models():
            _copy(model)
            rows, digest = _summary(model, SOURCE)
            if (rows, digest) != _summary(model, DEFAULT_DB_ALIAS):
                raise CommandError(f"The copy of {model._meta.db_table} differs, so none was kept.")
            report(model, rows)
        _copy_sequences()


def _rows(model: Model, alias: str) -> Iterator[tuple[Any, ...]]:
    names = [field.attname for field in model._meta.local_concrete_fields]
    rows = model._base_manager.using(alias).order_by().values_list(*names)
    return rows.iterator(ROWS_AT_ONCE)


def _copy(model: Model) -> None:
    target, fields = connections[DEFAULT_DB_ALIAS], model._meta.local_concrete_fields
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    with target.cursor() as cursor, target.wrap_database_errors, cursor.copy(statement) as copy:
        for row in _rows(model, SOURCE):
            pairs = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, target) for field, value in pairs])


def _summary(model: Model, alias: str) -> tuple[int, int]:
    """Return a table's row count and the sum of its rows' hashes, to compare two databases.

    A sum needs no order, and the two databases sort text differently.
    """
    count = total = 0
    for row in _rows(model, alias):
        text = json.dumps(_plain(row), sort_keys=True, default=str)
        total += int.from_bytes(hashlib.sha256(text.encode()).digest())
        count += 1
    return count, total


def _plain(value: Any) -> Any:
    """Normalise a value for comparison: PostgreSQL's JSON may turn 1.0 into 1."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return value.hex() if isinstance(value, bytes | memoryview) else value


def _copy_sequences() -> None:
    """Set PostgreSQL's sequences from SQLite's, so that a deleted row's id is never reused."""
    with connections[SOURCE].cursor() as source, connection.cursor() as target:
        source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        counters = dict(source.fetchall())
        for model in stored_models():
            meta = model._meta
            if meta.auto_field and meta.db_table in counters:
                target.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                    [f'"{meta.db_table}"', meta.auto_field.column, counters[meta.db_table]],
                )
