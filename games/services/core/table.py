"""A game in memory: its rows, and what the rules derive from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from accounts.models import User
from games import rules
from games.models import Attendance, Day, Game, Seat, Status
from games.rules.messages.message import Message

from .errors import RefusedError
from .private import Position, Private

_NOTHING_PRIVATE = Private()


class ChatLine(NamedTuple):
    number: int
    author_id: int
    author: str
    text: str
    face: str


class Rematch(NamedTuple):
    """The state of an ended game's rematch: who has joined, who may, and whether it has begun."""

    waiting: tuple[tuple[int, str], ...]  # its people's ids and names
    started: bool
    open_to: frozenset[int]  # those here for whom it has a seat


@dataclass(eq=False)
class Table:
    """A snapshot of one game in memory, with every hand. It is never changed once it is shared."""

    game: Game
    seats: list[Seat]
    standing: rules.Standing  # before the current round
    results: tuple[rules.Result, ...] = ()
    round: rules.Round | None = None
    round_id: int = 0
    moves_made: int = 0  # in this round
    take_backs: int = 0
    foregone: str = ""
    chat: tuple[ChatLine, ...] = ()
    mutes: frozenset[tuple[int, int]] = frozenset()  # (muting player, muted player)
    blocks: frozenset[tuple[int, int]] = frozenset()
    rematch: Rematch | None = None
    waitlist: tuple[User, ...] = ()  # players waiting for a seat, in order of arrival
    forfeits: frozenset[int] = frozenset()  # current only during a moon's choice, for its forecast
    day: Day | None = None  # of a daily deal
    private: Mapping[int, Private] = field(default_factory=dict)  # by player
    private_version: int = 0

    @property
    def phase(self) -> str:
        if not self.game.is_open:
            return "over"
        return self.round.phase if self.round else "waiting"

    @property
    def turn(self) -> str:
        """An id of the current turn, sent with each move to detect late or repeated ones."""
        round_number, played = self.position
        return f"{round_number}.{self.phase}.{self.take_backs}.{played}"

    @property
    def board(self) -> rules.Board | None:
        return self.round.board if self.round else None

    @property
    def position(self) -> Position:
        return Position(self.game.round_number, self.board.cards_played if self.board else 0)

    @property
    def versions(self) -> tuple[int, int]:
        return self.game.version, self.private_version

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.round.to_act if self.round and self.game.status == Status.PLAYING else ()

    @property
    def latest_standing(self) -> rules.Standing:
        return self.results[-1].after if self.results else self.standing

    @property
    def players(self) -> list[Seat]:
        """The seats of people and of bot accounts."""
        return [seat for seat in self.seats if seat.player_id]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.has_person]

    @property
    def bots(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_bot]

    @property
    def played_for(self) -> list[Seat]:
        """The seats that keep the game going: its people's, or if it has none, its bots'."""
        return self.people or self.bots

    @property
    def unwatched(self) -> bool:
        """True if every person is out of chips and sitting out, so that only computers play."""
        return all(seat.attendance == Attendance.SITTING_OUT for seat in self.played_for)

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.players if seat.player_id == player_id), None)

    def private_of(self, seat: Seat) -> Private:
        return self.private.get(seat.player_id or 0, _NOTHING_PRIVATE)

    def waitlisted(self, player_id: int | None) -> User | None:
        return next((each for each in self.waitlist if each.pk == player_id), None)

    def own_seat(self, player_id: int | None) -> Seat:
        if seat := self.seat_of(player_id):
            return seat
        raise RefusedError("not_seated")

    def hears(self, listener_id: int | None, speaker_id: int | None) -> bool:
        pair = (listener_id, speaker_id)
        return pair not in self.mutes and pair not in self.blocks

    def view(self, seat: int) -> rules.SeatView:
        if self.round is None:
            raise RefusedError("not_dealt")
        return rules.SeatView.of(self.round, self.standing, seat)


@dataclass(eq=False, kw_only=True)
class Draft(Table):
    """An editable copy of a locked game's state. `edit_table` saves the changes made to it."""

    now: datetime
    events: list[Message] = field(default_factory=list)  # public: for motion, sound and words

    def tell(self, code: str, /, **params: Any) -> None:
        """Add an event, which is pushed to the table's viewers after the commit."""
        self.events.append(Message(code, **params))

    def note(self, code: str, /, **params: Any) -> None:
        """Add a message from `words.notes`, shown to everyone at the table after the commit."""
        self.tell("note", says=Message(code, **params))

    def set_private(self, seat: Seat, **changes: Any) -> None:
        """Change a seated player's private state, such as premoves. Only they are sent it."""
        assert seat.player_id
        self.private = {**self.private, seat.player_id: self.private_of(seat)._replace(**changes)}

    def require(self, *statuses: Status) -> None:
        if self.game.status not in statuses:
            raise RefusedError(_NOT_NOW[self.game.status])

    def require_open(self) -> None:
        self.require(Status.WAITING, Status.PLAYING, Status.PAUSED)


_NOT_NOW: dict[str, str] = {
    Status.WAITING: "game_waiting",
    Status.PLAYING: "game_playing",
    Status.PAUSED: "game_paused",
    Status.FINISHED: "game_ended",
    Status.ABANDONED: "game_ended",
}
