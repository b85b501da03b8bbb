"""Alphabetical order of names. It is done in Python, since SQLite and PostgreSQL each differ."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from pyuca import Collator

T = TypeVar("T")

_collator = cache(Collator)  # Its table is read at the first use.


def alphabetical(things: Iterable[T], name: Callable[[T], object] = str) -> list[T]:
    """Sort things by their displayed names, using the Unicode Collation Algorithm."""
    return sorted(things, key=lambda each: _collator().sort_key(str(name(each))))
