"""The main loop of a worker process. It runs pickled calls from stdin, and answers on stdout."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import BinaryIO

from .memory import trim_heap

TRIM_AFTER_SECONDS = 0.25


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends its workers
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Private copies of the pipes, so that nothing that the work reads or prints can disturb them.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_read_until_closed, args=[requests, calls], daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            answers.write(_run(_next(calls)))
            answers.flush()
    os._exit(0)


def _read_until_closed(requests: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    """Queue each call. The pipe closes when the server ends, and then even a busy worker exits."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            calls.put(pickle.load(requests))  # noqa: S301 (from the server)
    os._exit(0)


def _next(calls: SimpleQueue[bytes]) -> bytes:
    """Wait for a call. In a pause, give back the 20 MB that a search's arrays took."""
    try:
        return calls.get(timeout=TRIM_AFTER_SECONDS)
    except Empty:
        trim_heap()
        return calls.get()


def _run(call: bytes) -> bytes:
    """Return the pickled pair of the call's result and its exception."""
    try:
        return pickle.dumps((pickle.loads(call)(), None))  # noqa: S301 (from the server)
    except Exception as error:  # noqa: BLE001 (the server raises it)
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


if __name__ == "__main__":
    main(int(sys.argv[1]))
