"""A process that thinks for the server: one pickled request in, one reply out.

It ends when its standard input closes, so it never outlives the server.
"""

import os
import pickle
import struct
import sys
from random import Random

from games import bots

LENGTH = struct.Struct("!I")
NICENESS = 5


def framed(message: object) -> bytes:
    payload = pickle.dumps(message)
    return LENGTH.pack(len(payload)) + payload


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    requests, replies, rng = sys.stdin.buffer, sys.stdout.buffer, Random()
    while header := requests.read(LENGTH.size):
        level, view, effort = pickle.loads(requests.read(*LENGTH.unpack(header)))  # noqa: S301
        replies.write(framed(bots.choose(level, view, rng, effort=effort)))
        replies.flush()


if __name__ == "__main__":
    main()
