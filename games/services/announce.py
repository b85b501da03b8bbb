"""How the layers above hear of a commit, without the services importing them."""

from typing import NamedTuple

from django.dispatch import Signal

from .table import Event, Table


class Commit(NamedTuple):
    before: Table
    after: Table
    events: tuple[Event, ...]


# Sent with `commit` once a change to a game is on disk, in the thread that made it.
committed = Signal()
