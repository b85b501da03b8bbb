"""The `committed` signal, which tells higher layers of each saved change to a game."""

from dataclasses import dataclass
from functools import cached_property

from django.dispatch import Signal

from games.rules.messages.message import Message

from .table import Table

_EVENTS_OF_A_CARD = {"played", "hearts_broken", "gathered"}


@dataclass(frozen=True)
class Commit:
    """One saved change to a game: the table before and after, and the events between."""

    before: Table
    after: Table
    events: tuple[Message, ...]
    seats_changed: frozenset[str]  # the names of the columns

    @cached_property
    def codes(self) -> frozenset[str]:
        """The kinds of event in this change."""
        return frozenset(event.code for event in self.events)

    @cached_property
    def is_plain_card(self) -> bool:
        """True if this change is only a card played or a pass made, with no change of phase."""
        plain = self.codes == {"passed"} or {"played"} <= self.codes <= _EVENTS_OF_A_CARD
        return plain and not self.seats_changed and self.after.phase == self.before.phase

    @cached_property
    def is_plain_continue(self) -> bool:
        """True if this change is only that someone pressed Continue after a round."""
        alone = not self.events and self.after.game.status == self.before.game.status
        return alone and self.seats_changed == {"continued_round"}

    @property
    def is_private(self) -> bool:
        return self.after.game.version == self.before.game.version

    @cached_property
    def movers(self) -> frozenset[int]:
        """The seats whose turn it was before this change, or is now."""
        return frozenset((*self.before.to_act, *self.after.to_act))


# Sent with `commit` once a change to a game is on disk, in the thread that made it.
committed = Signal()
# Sent instead if only private state changed: `version` is the same, and nobody else is told.
committed_privately = Signal()
# Sent with `commit` inside the transaction, for a game that is or was played by turns.
saving_turns = Signal()
