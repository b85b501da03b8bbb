"""The loop of `hearts engine`: read a request on each line, and reply with a level's choice."""

import json
from collections.abc import Callable, Iterator
from random import Random
from typing import IO, Any

from games.bots import choose
from games.bots.advice import advise
from games.bots.estimates import Estimate
from games.bots.knowledge.goals import goal_of
from games.rules import HeartsError, MalformedError, SeatView, format_cards
from games.rules.messages.message import Message

from .process import MAX_LINE_BYTES
from .protocol import read_request, write_request

Sayer = Callable[[Message], str]


def replies(
    requests: IO[bytes], level: str, seed: int | None = None, say: Sayer | None = None
) -> Iterator[dict[str, Any]]:
    """Yield the engine's reply to each request line.

    A bad request gets an error reply, and a blank line gets none. If `say` is given, each reply
    also has a reason and the estimates of every choice.
    """
    while line := requests.readline(MAX_LINE_BYTES + 1):
        if len(line) > MAX_LINE_BYTES:
            while line and not line.endswith(b"\n"):
                line = requests.readline(MAX_LINE_BYTES)
            yield {"error": "the request is over the limit of 64 KB"}
        elif line.strip():
            yield answer(line, level, seed, say)


def answer(
    line: bytes, level: str, seed: int | None = None, say: Sayer | None = None
) -> dict[str, Any]:
    try:
        view = read_request(_parse(line))
    except HeartsError as error:
        return {"error": str(error)}
    # Seeded by the position, so neither its spelling nor an earlier request changes the reply.
    rng = Random(None if seed is None else json.dumps([seed, write_request(view)]))
    cards = choose(level, view, rng)
    if say is None:
        return {"cards": format_cards(cards)}
    advice = advise(view, rng, also=() if view.board else cards)
    best_first = sorted(advice.estimates, key=lambda each: each.gap)
    if not advice.is_mistake(cards):
        advice = advice.favouring(cards)
    return {
        "cards": format_cards(cards),
        "reason": say(advice.why_not(cards)),
        "choices": [_choice(view, each) for each in best_first],
    }


def _choice(view: SeatView, estimate: Estimate) -> dict[str, Any]:
    chances = {"trick": estimate.trick, "queen": estimate.queen}
    return {
        "cards": format_cards(estimate.cards),
        goal_of(view.standing).unit: round(estimate.expected, 2) + 0.0,  # never −0.0
        **{name: round(chance, 3) for name, chance in chances.items() if chance is not None},
    }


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
