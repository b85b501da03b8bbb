"""A computer player that answers the engine protocol, one line at a time."""

import json
from collections.abc import Iterator
from random import Random
from typing import IO

from games.rules import HeartsError, MalformedError, format_cards

from . import choose
from .protocol import read_request, write_request

MAX_LINE_BYTES = 65_536


def replies(requests: IO[bytes], level: str, seed: int | None = None) -> Iterator[dict[str, str]]:
    """One reply for each line that is not blank. A bad request never stops the next."""
    while line := requests.readline(MAX_LINE_BYTES + 1):
        if len(line) > MAX_LINE_BYTES:
            while line and not line.endswith(b"\n"):
                line = requests.readline(MAX_LINE_BYTES)
            yield {"error": "the request is over the limit of 64 KB"}
        elif line.strip():
            yield answer(line, level, seed)


def answer(line: bytes, level: str, seed: int | None = None) -> dict[str, str]:
    try:
        view = read_request(_parse(line))
    except HeartsError as error:
        return {"error": str(error)}
    # Seeded by the position, so neither its spelling nor an earlier request changes the reply.
    rng = Random(None if seed is None else json.dumps([seed, write_request(view)]))
    return {"cards": format_cards(choose(level, view, rng))}


def _parse(line: bytes) -> object:
    try:
        return json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise MalformedError("the request is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise MalformedError(f"not valid JSON at column {error.pos + 1}: {error.msg}") from None
    except RecursionError:
        raise MalformedError("the request is nested too deeply") from None
    except ValueError:
        raise MalformedError("a number in the request is too long") from None
