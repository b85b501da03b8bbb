"""Alphabetical order of names. It is done in Python, since SQLite and PostgreSQL each differ."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import TypeVar

from pyuca import Collator

T = TypeVar("T")

_collator = cache(Collator)  # Its table is read at the first use.


def alphabetical(things: Iterable[T], name: Callable[[T], object] = str) -> list[T]:
    """Sort things by their displayed names, using the Unicode Collation Algorithm."""
    return sorted(things, key=lambda each: _sort_key(str(name(each))))


def unload_table() -> None:
    """Free the collation table's 11 MB. It is read again when a new name is sorted."""
    _collator.cache_clear()


@lru_cache(maxsize=2_000)
def _sort_key(name: str) -> tuple[int, ...]:
    return tuple(_collator().sort_key(name))
