"""A process that thinks for the server: one pickled call in, its result out.

It ends when its standard input closes, so it never outlives the server.
"""

import os
import pickle
import struct
import sys
from random import Random

from games import bots, rules

LENGTH = struct.Struct("!I")

_rng = Random()


def framed(message: object) -> bytes:
    payload = pickle.dumps(message)
    return LENGTH.pack(len(payload)) + payload


def choose(level: str, view: rules.SeatView, effort: float) -> rules.Cards:
    return bots.choose(level, view, _rng, effort=effort)


def main(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    while header := requests.read(LENGTH.size):
        work = pickle.loads(requests.read(*LENGTH.unpack(header)))  # noqa: S301
        try:
            replies.write(framed(work()))
            replies.flush()
        except BrokenPipeError:  # the server was killed meanwhile
            os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
