"""Alphabetical order of names. It is done in Python, since SQLite and PostgreSQL each differ."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from pyuca import Collator

T = TypeVar("T")

_collator = cache(Collator)  # Its table is read at the first use.


def alphabetical(things: Iterable[T], name: Callable[[T], object] = str) -> list[T]:
    """By the Unicode Collation Algorithm, on the names as the reader sees them."""
    return sorted(things, key=lambda each: _collator().sort_key(str(name(each))))
