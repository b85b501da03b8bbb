"""Switching a table between live play and correspondence play ("by turns"), with hours per move."""

from games.models import Attendance, Cause, Game, PrivateSeat, Seat, Status
from games.services.core.table import Draft


def set_move_hours(draft: Draft, hours: int | None) -> None:
    """Switch a game to correspondence play with `hours` for a move, or to live play with None."""
    game = draft.game
    was_by_turns, game.move_hours = game.by_turns, hours
    if was_by_turns == game.by_turns:
        return
    game.acted_at = game.turn_from = draft.now
    for seat in draft.people:
        # By turns nobody is offline or away. Live, each open page marks its player online again.
        seat.offline_since = None if game.by_turns else draft.now
        seat.arriving, seat.timeouts_in_a_row = False, 0
        if seat.attendance == Attendance.AWAY:
            seat.attendance = Attendance.PRESENT
        if game.by_turns:
            begin_turns(draft, seat)


def begin_turns(draft: Draft, seat: Seat) -> None:
    """Set up a player's private state for a correspondence game.

    Whether their only legal card is played automatically is copied from their latest such game.
    """
    earlier = PrivateSeat.objects.filter(player=seat.player_id, game__move_hours__isnull=False)
    plays_forced = earlier.order_by("pk").values_list("plays_forced", flat=True).last()
    draft.set_private(seat, seen=draft.position, plays_forced=plays_forced is not False)


def switch_if_agreed(draft: Draft) -> None:
    """Switch between live and correspondence play as proposed, if all still playing have agreed."""
    game = draft.game
    if game.proposed_hours is None or game.cause == Cause.ADMIN:
        return
    voters = (seat for seat in draft.people if seat.attendance != Attendance.SITTING_OUT)
    if any(seat.player_id not in game.agreed for seat in voters):
        return
    set_move_hours(draft, game.proposed_hours or None)
    drop_proposal(game)
    game.status, game.cause, game.turn_from = Status.PLAYING, "", draft.now
    draft.note("now_by_turns" if game.by_turns else "now_live")


def drop_proposal(game: Game) -> None:
    game.proposed_hours, game.proposed_at, game.agreed = None, None, []
