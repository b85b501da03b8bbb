"""The actions that a client may send on a table's socket, and the service for each."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from games.models import MoveKind, Pace
from games.services.core.errors import RefusedError
from games.services.modes import (
    bot_seats,
    claims,
    coach,
    rematch,
    room_clocks,
    rooms,
    solo,
    waitlist,
)
from games.services.play import attendance, chat, moves, pausing, planning, seating
from games.services.turns import switching


class Action(NamedTuple):
    service: Callable[..., object]
    fields: Mapping[str, Callable[[Any], object]]  # the service's arguments, and how each is read


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


def _number(value: object) -> int:
    return range(2**31).index(int(str(value)))


_TURN = {"turn": _text}
_MOVE = {"turn": _text, "value": _text}
_PERSON = {"person_id": _number}

ACTIONS = {
    "pass": Action(partial(moves.submit_move, kind=MoveKind.PASS), _MOVE),
    "play": Action(partial(moves.submit_move, kind=MoveKind.PLAY), _MOVE),
    "moon": Action(partial(moves.submit_move, kind=MoveKind.MOON), _MOVE),
    "continue": Action(moves.press_continue, _TURN),
    "plan": Action(
        planning.set_plan,
        {"round_number": _number, "trick": _number, "condition": _text, "card": _text},
    ),
    "clear_plans": Action(planning.clear_own_plans, {}),
    "plays_forced": Action(planning.set_plays_forced, {"on": _switch}),
    "seen": Action(planning.mark_seen, {"round_number": _number, "cards_played": _number}),
    "propose": Action(switching.propose, {"hours": _number}),
    "agree": Action(switching.agree, {"hours": _number}),
    "decline": Action(switching.decline, {}),
    "take_back": Action(solo.take_back, _TURN),
    "counter": Action(solo.show_counter, {}),
    "coach": Action(coach.set_coach, {"on": _switch}),
    "why_not": Action(coach.ask_why_not, _MOVE),
    "take_back_mistake": Action(coach.take_back_mistake, {"choice": _text}),
    "pace": Action(solo.set_pace, {"pace": Pace}),
    "back": Action(attendance.come_back, {}),
    "sit_out": Action(attendance.sit_out, {}),
    "leave": Action(seating.leave_table, {}),
    "again": Action(rematch.play_again, {}),
    "pause": Action(pausing.pause_game, {}),
    "resume": Action(pausing.resume_game, {}),
    "start": Action(rooms.start_now, {}),
    "time_limit": Action(room_clocks.set_time_limit, {"limit": _text}),
    "start_for": Action(rooms.start_for, {"seats": _number}),
    "stand_down": Action(waitlist.leave_waitlist, _PERSON),
    "swap": Action(rooms.swap_seats, {"first": _number, "second": _number}),
    "resize": Action(rooms.resize, {"seats": _number}),
    "draw_sides": Action(rooms.draw_sides, {}),
    "table_talk": Action(rooms.set_table_talk, {"on": _switch}),
    "seat_bot": Action(bot_seats.seat_bot, {"bot_id": _number}),
    "remove": Action(rooms.remove_person, _PERSON),
    "lend": Action(rooms.lend_seat, _PERSON),
    "let_in": Action(partial(claims.answer_claim, let_in=True), _PERSON),
    "turn_down": Action(partial(claims.answer_claim, let_in=False), _PERSON),
    "say": Action(chat.say, {"text": _text}),
    "mute": Action(partial(chat.set_muted, muted=True), _PERSON),
    "unmute": Action(partial(chat.set_muted, muted=False), _PERSON),
    "block": Action(chat.block, _PERSON),
    "unblock": Action(chat.unblock_at_table, _PERSON),
}


def read_message(text: str) -> dict[str, Any]:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or not isinstance(message.get("action"), str):
        raise RefusedError("no_action")
    return message


def bind(message: dict[str, Any]) -> Callable[..., object]:
    """Return the service that a client's message asks for, with the message's fields bound.

    The caller supplies `token` and `player_id`.
    """
    action = ACTIONS.get(message["action"])
    if action is None:
        raise RefusedError("unknown_action")
    arguments = {}
    for name, read in action.fields.items():
        try:
            arguments[name] = read(message[name])
        except (KeyError, TypeError, ValueError):
            raise RefusedError("bad_field", field=name) from None
    return partial(action.service, **arguments)
