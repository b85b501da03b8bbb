"""The result of one check."""

from enum import StrEnum
from typing import NamedTuple


class State(StrEnum):
    OK = "ok"
    NOTE = "note"  # Something that the host may have chosen, or that could not be checked.
    FAULT = "fault"


class Finding(NamedTuple):
    state: State
    text: str
    cure: str = ""


def ok(text: str) -> Finding:
    return Finding(State.OK, text)


def note(text: str, cure: object = "") -> Finding:
    return Finding(State.NOTE, text, str(cure))


def fault(text: str, cure: object) -> Finding:
    return Finding(State.FAULT, text, str(cure))


def first_line(error: Exception) -> str:
    """Return an error's message as one printable line, since another server may have written it."""
    line = (getattr(error, "strerror", None) or str(error) or repr(error)).partition("\n")[0]
    return "".join(filter(str.isprintable, line[:300])).rstrip(". ")
