"""The functions that run in the computer players' worker processes."""

import multiprocessing
import os
from random import Random
from threading import Thread

from games import bots, rules

from . import advice

ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

_rng = Random()


def prepare(niceness: int) -> None:
    """Set up a worker process: lower its priority, and limit numpy to one thread.

    Call it before numpy is imported.
    """
    os.environ.update(ONE_THREAD)
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=_exit_when_parent_exits, daemon=True).start()


def choose(level: str, view: rules.SeatView, effort: float) -> rules.Cards:
    return bots.choose(level, view, _rng, effort=effort)


def advise(view: rules.SeatView, also: rules.Cards) -> advice.Advice:
    """Compute the best move for a seat, with a fixed seed so that hints and the coach agree."""
    return advice.advise(view, Random(rules.format_cards(view.hand)), also=also)


def _exit_when_parent_exits() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
