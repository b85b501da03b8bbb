"""`Scene`, the part of a game that one viewer may see. Their page is rendered only from it."""

from typing import NamedTuple, Self

from accounts.models import User
from games.models import Attendance, Day, Game, Seat
from games.rules import Board, Card, Result, Rules, SeatView, Standing
from games.services.core.plans import automatic_card, plannable_tricks, plans_of
from games.services.core.private import Plan, Position
from games.services.core.table import ChatLine, Rematch, Table
from games.services.modes.claims import approver_of
from games.services.play.chat import spectators_may_read


class Scene(NamedTuple):
    game: Game
    seats: list[Seat]
    phase: str
    to_act: tuple[int, ...]
    standing: Standing  # before the current round
    results: tuple[Result, ...]
    board: Board | None
    foregone: str
    chat: tuple[ChatLine, ...]
    mutes: frozenset[tuple[int, int]]
    blocks: frozenset[tuple[int, int]]
    rematch: Rematch | None
    waitlist: tuple[User, ...]
    forfeits: frozenset[int]
    day: Day | None  # of a daily deal
    claims: tuple[tuple[Seat, Seat | None], ...]  # each claimed seat, and who is asked to vouch
    seat: Seat | None = None  # the viewer's; None for a spectator
    view: SeatView | None = None  # the only place where a hand can be found
    # The viewer's own private state, and nobody else's.
    plans: tuple[Plan, ...] = ()
    plannable_tricks: tuple[int, ...] = ()
    plays_itself: Card | None = None  # the planned or forced card that is about to be played
    plays_forced: bool = True
    seen: Position = Position()

    @classmethod
    def of(cls, table: Table, seat: int | None) -> Self:
        scene = cls(
            game=table.game,
            seats=table.seats,
            phase=table.phase,
            to_act=table.to_act,
            standing=table.standing,
            results=table.results,
            board=table.board,
            foregone=table.foregone,
            chat=tuple(line for line in table.chat if spectators_may_read(table.game, line.text)),
            mutes=table.mutes,
            blocks=table.blocks,
            rematch=table.rematch,
            waitlist=table.waitlist,
            forfeits=table.forfeits,
            day=table.day,
            claims=tuple((s, approver_of(table, s)) for s in table.seats if s.claimed_at),
        )
        return scene if seat is None else scene.from_seat(table, seat)

    def from_seat(self, table: Table, seat: int) -> Self:
        view = table.view(seat) if table.round else None
        own = table.seats[seat]
        if not (table.private or table.game.by_turns):
            return self._replace(seat=own, view=view, chat=table.chat)
        is_due = seat in table.to_act and own.played_by_person and not table.foregone
        return self._replace(
            seat=own,
            view=view,
            chat=table.chat,
            plans=plans_of(table, own),
            plannable_tricks=plannable_tricks(table, own),
            plays_itself=automatic_card(table, own) if is_due else None,
            plays_forced=table.private_of(own).plays_forced,
            seen=table.private_of(own).seen,
        )

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.has_person]

    @property
    def own_turn(self) -> bool:
        """Whether the viewer has a decision to make."""
        if self.seat is None or self.foregone:
            return False
        return self.seat.played_by_person and self.seat.index in self.to_act

    @property
    def in_round(self) -> bool:
        """Whether the cards are dealt and not yet scored."""
        return self.game.round_number > len(self.results)

    @property
    def sun_seeker(self) -> int | None:
        """The seat that has shot the moon and can still take every trick (the sun), or None."""
        board = self.board
        if board is None or board.finished:
            return None
        all_taken = sum(map(len, board.taken)) == len(self.rules.scoring_cards)
        return board.sweeper if all_taken else None

    @property
    def latest(self) -> Standing:
        """The totals or chips at the start of the round in play, or else after the last round."""
        return self.results[-1].after if self.results and not self.in_round else self.standing

    @property
    def out_of_chips(self) -> bool:
        if self.seat is None or not self.results:
            return False
        return not self.results[-1].after.still_in[self.seat.index]

    @property
    def unwatched(self) -> bool:
        """Whether only computers are playing, as every person is out of chips and sitting out."""
        played_for = self.people or [seat for seat in self.seats if seat.is_bot]
        return all(seat.attendance == Attendance.SITTING_OUT for seat in played_for)

    def has_muted(self, player_id: int | None) -> bool:
        return self.seat is not None and (self.seat.player_id, player_id) in self.mutes

    def has_blocked(self, player_id: int | None) -> bool:
        return self.seat is not None and (self.seat.player_id, player_id) in self.blocks

    @property
    def awaited(self) -> list[Seat]:
        """The seats of the people whom the game is waiting for, to move or to press Continue."""
        people = [seat for seat in self.people if seat.played_by_person]
        if self.phase == "score":
            return [seat for seat in people if seat.continued_round != self.game.round_number]
        return [seat for seat in people if seat.index in self.to_act and not self.foregone]

    @property
    def is_host(self) -> bool:
        return self.seat is not None and self.seat.player_id == self.game.host_id
