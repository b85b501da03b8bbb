"""The functions that run in the computer players' worker processes."""

from importlib import import_module
from random import Random

from games import bots, rules

from . import advice
from .neural.weight_files import NAMES

_rng = Random()


def load_computers() -> None:
    """Load numpy and the weights, so that the first move does not wait for them."""
    from .neural import network  # noqa: PLC0415 (the server imports this module too)

    import_module("games.bots.levels.expert")
    for name in NAMES:
        network.load(name)


def choose(level: str, view: rules.SeatView, effort: float) -> rules.Cards:
    return bots.choose(level, view, _rng, effort=effort)


def advise(view: rules.SeatView, also: rules.Cards) -> advice.Advice:
    """Compute the best move for a seat, with a fixed seed so that hints and the coach agree."""
    return advice.advise(view, Random(rules.format_cards(view.hand)), also=also)
