"""Hints: three for each player in a game."""

from games import rules
from games.bots.reasons import reason
from games.models import Seat
from games.rules.messages.message import Message
from games.rules.stored_messages import read_message, write_message
from games.services.core.editing import edit_table
from games.services.core.errors import LateError, RefusedError
from games.services.core.table import Table

HINTS_IN_A_GAME = 3


def hints_left(seat: Seat) -> int:
    return HINTS_IN_A_GAME - seat.hints_used


def position(view: rules.SeatView) -> str:
    """Return an id of the seat's current decision, to store a hint under.

    Unlike `Table.turn`, it is the same again when a move is undone.
    """
    played = rules.format_cards(view.board.plays) if view.board else "pass"
    return f"{view.round_number}:{played}"


def current_hint(seat: Seat, view: rules.SeatView) -> tuple[rules.Cards, Message] | None:
    """The cards and reason of the hint already given for this decision, if any."""
    if not seat.hint or seat.hint["position"] != position(view):
        return None
    cards, stored = rules.parse_cards(seat.hint["cards"]), seat.hint["reason"]
    # Earlier releases stored English, and then codes that no longer have a sentence.
    if isinstance(stored, str):
        return cards, Message("reason_as_stored", text=stored)
    if stored["code"].startswith("reason_"):
        return cards, reason(view, cards)
    return cards, read_message(stored)


def view_to_advise(table: Table, player_id: int, turn: str) -> rules.SeatView | None:
    """Check that the player may have a hint, and return their seat's view to compute it from.

    Return None if they already have a hint for this decision.
    """
    seat = table.own_seat(player_id)
    if turn != table.turn:
        raise LateError
    if not table.game.hints_allowed:
        raise RefusedError("no_hints")
    if seat.index not in table.to_act or table.phase == rules.Phase.MOON or table.foregone:
        raise RefusedError("hint_out_of_turn")
    view = table.view(seat.index)
    if current_hint(seat, view):
        return None
    if len(view.legal) != 1 and hints_left(seat) <= 0:
        raise RefusedError("hints_used_up")
    return view


def give_hint(
    *,
    token: str,
    player_id: int,
    turn: str,
    cards: rules.Cards,
    why: Message | None = None,
    free: bool = False,
) -> None:
    """Store a hint on the player's seat, and count it against their allowance.

    Without `why`, a reason is derived from the view.
    """
    with edit_table(token) as draft:
        if view := view_to_advise(draft, player_id, turn):
            seat = draft.seats[view.seat]
            seat.hints_used += not free and len(view.legal) != 1
            seat.hint = {
                "position": position(view),
                "cards": rules.format_cards(cards),
                "reason": write_message(why or reason(view, cards)),
            }
