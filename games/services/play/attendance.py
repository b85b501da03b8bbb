"""Attendance: marking seated players as away, present, offline or sitting out."""

from games.models import Attendance, Cause, Seat, Status
from games.services.core.deadlines import next_host
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.table import Draft

TIMEOUTS_UNTIL_AWAY = 2


def come_back(*, token: str, player_id: int) -> None:
    with edit_table(token) as draft:
        draft.require(Status.PLAYING, Status.PAUSED)
        mark_present(draft, draft.own_seat(player_id))


def sit_out(*, token: str, player_id: int) -> None:
    """Let a computer play the cards of a player who is out of chips."""
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require(Status.PLAYING)
        if draft.latest_standing.still_in[seat.index]:
            raise RefusedError("still_in_game")
        seat.attendance = Attendance.SITTING_OUT


def set_online(*, token: str, player_id: int, online: bool) -> None:
    """Mark a seated player online (their first socket opened) or offline (their last closed)."""
    with edit_table(token) as draft:
        seat = draft.seat_of(player_id)
        if seat and draft.game.by_turns:
            # Being online is not recorded: it would tell a planned card from a chosen one.
            if online:
                drop_claim(seat)
        elif seat and draft.game.is_open:
            seat.offline_since = None if online else seat.offline_since or draft.now
            seat.arriving = False
            if online:
                drop_claim(seat)
                apply_attendance(draft)


def mark_present(draft: Draft, seat: Seat) -> None:
    seat.timeouts_in_a_row = 0
    drop_claim(seat)
    if seat.attendance == Attendance.PRESENT:
        return
    seat.attendance = Attendance.PRESENT
    draft.note("person_back", name=seat.name)
    apply_attendance(draft)
    if seat.index in draft.to_act:
        draft.game.turn_from = max(draft.game.turn_from, draft.now)


def mark_away(draft: Draft, seat: Seat) -> None:
    seat.attendance, seat.away_since_round = Attendance.AWAY, draft.game.round_number
    draft.note("person_away", name=seat.name)
    apply_attendance(draft)


def apply_attendance(draft: Draft) -> None:
    """React to players being away: replace an absent host, and pause or resume the game.

    The game pauses when everyone is away, and resumes when one of them is back.
    """
    game, host = draft.game, draft.seat_of(draft.game.host_id)
    if host and host.attendance == Attendance.AWAY:
        transfer_host(draft, next_host(draft))
    deserted = all(seat.attendance == Attendance.AWAY for seat in draft.played_for)
    if deserted and game.status == Status.PLAYING and not game.policy.plays_on:
        game.status, game.cause, game.turn_from = Status.PAUSED, Cause.AWAY, draft.now
    elif not deserted and (game.status, game.cause) == (Status.PAUSED, Cause.AWAY):
        game.status, game.cause, game.turn_from = Status.PLAYING, "", draft.now


def drop_claim(seat: Seat) -> None:
    if seat.claimed_at:
        seat.claimant, seat.claimed_at = None, None


def count_timeout(draft: Draft, seat: Seat) -> None:
    seat.timeouts += 1
    seat.timeouts_in_a_row += 1
    draft.tell("timed_out", seat=seat.index)
    if seat.timeouts_in_a_row >= TIMEOUTS_UNTIL_AWAY and draft.game.is_open:
        mark_away(draft, seat)


def transfer_host(draft: Draft, heir: Seat | None) -> None:
    if heir:
        draft.game.host_id = heir.player_id
        draft.note("person_hosts", name=heir.name)
