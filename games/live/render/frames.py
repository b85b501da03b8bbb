"""The messages (frames) that update a game's page: a JSON header, then the changed parts' HTML."""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone, translation

from games import rules
from games.live.runtime.identity import build_id
from games.models import Status
from games.presenters import presenter_for
from games.presenters.cards import named_cards
from games.rules.messages.message import Message
from games.services.core import timing
from games.services.core.announce import Commit
from games.services.core.table import Table
from games.services.play.chat import spectators_may_read
from games.words import Voice, notes, say

from . import cards
from .contents import PERSONAL, PUBLIC, affected, changes, opening_regions, render
from .scene import Scene

Header = dict[str, Any]

LEAST_ANNOUNCED = 5
"""A named card that is worth this much, either way, gets a caption and a sound when played."""

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def frame(header: Header, html: str = "") -> str:
    data = _to_json(header).replace("<", "\\u003c")
    return f'<script type="application/json">{data}</script>{html}'


def whole_frame(table: Table, seat: int | None) -> str:
    whole = {"whole": True, "build": build_id()}
    return frame(header(table, seat) | whole, "".join(opening_regions(table, seat).values()))


def change_frames(
    commit: Commit, seats_by_language: Mapping[str, Iterable[int | None]]
) -> dict[tuple[int | None, str], str]:
    """Render the update that announces a saved change, for each language and seat or spectator.

    An ordinary card changes no region. Its frames are one header, with a hand for the seat that
    played it and for the seat that plays next. Everyone else keeps the hand that they have.
    """
    table, frames = commit.after, {}
    watching = Scene.of(table, None)
    public = changes(commit, affected(PUBLIC, commit), watching, None)
    personal = affected(PERSONAL, commit)
    for language, seats in seats_by_language.items():
        with translation.override(language):
            common, for_all = _shared_fields(commit, watching), render(public)
            for seat in seats:
                own = common | {"seat": seat, "ownTurn": False}
                scene = watching
                if seat is not None and (personal or seat in commit.movers):
                    scene = watching.from_seat(table, seat)
                    own |= _own_fields(scene)
                    if not commit.is_plain_card:
                        own["events"] = _events(commit, seat)
                html = render(changes(commit, personal, scene, (seat, language)))
                frames[seat, language] = frame(own, for_all + html)
    return frames


def header(table: Table, seat: int | None) -> Header:
    scene = Scene.of(table, seat)
    last_trick = {"lastTrick": cards.last_trick(scene.board)}
    return _public_fields(table, scene) | last_trick | _own_fields(scene)


def _shared_fields(commit: Commit, scene: Scene) -> Header:
    """Return a change's header as a spectator may have it."""
    fields = _public_fields(commit.after, scene) | {"events": _events(commit, None)}
    if "gathered" in commit.codes or not commit.is_plain_card:
        fields["lastTrick"] = cards.last_trick(scene.board)
    return fields


def _public_fields(table: Table, scene: Scene) -> Header:
    game, board, phase = scene.game, scene.board, scene.phase
    fields = {
        "version": game.version,
        "phase": phase,
        "status": game.status,
        "seats": len(scene.seats),
        "turn": table.turn,
        "toAct": scene.to_act,
        "trick": cards.plays_of(board.trick) if board and phase == rules.Phase.PLAY else [],
        "pace": timing.pace(table),
        "paceName": game.pace,
        "clocks": _clocks(table),
    }
    if phase == rules.Phase.SCORE:
        fields["awaited"] = [seat.index for seat in scene.awaited]
    if game.by_turns:
        fields["byTurns"] = True
    return fields


def _own_fields(scene: Scene) -> Header:
    seat = scene.seat.index if scene.seat else None
    return {"seat": seat, "ownTurn": scene.own_turn, "hand": cards.hand(scene)}


def _events(commit: Commit, seat: int | None) -> list[dict[str, Any]]:
    return [seen for event in commit.events if (seen := _visible(event, commit.after, seat))]


def _clocks(table: Table) -> dict[str, tuple[int, int]]:
    """Return when each clock starts and ends, in ms from now, as a device's time may be wrong."""
    game, ends = table.game, dict[str, datetime]()
    for index in table.to_act:
        if length := timing.clock_length(table, table.seats[index]):
            ends[str(index)] = game.turn_from + length
    if game.status == Status.WAITING and game.policy.listed:
        ends["table"] = timing.match_starts(table)
    reading = game.status == Status.PLAYING and table.phase == rules.Phase.SCORE
    if reading and (closes := timing.score_sheet_closes(table)):
        ends["table"] = closes
    now = timezone.now()
    return {name: (_ms(now, game.turn_from), _ms(now, end)) for name, end in ends.items()}


def _ms(now: datetime, then: datetime) -> int:
    return round((then - now).total_seconds() * 1000)


def _visible(event: Message, table: Table, seat: int | None) -> dict[str, Any] | None:
    if event.code == "note":
        return {"kind": "note", "text": say(event["says"])}
    names = [each.name for each in table.seats] if event.code == "moon" else ()
    seen = event_fields(event, table.game.rules, names, seat)
    if event.code == "said":
        if seat is None and not spectators_may_read(table.game, event["text"]):
            return None
        seen["text"] = notes.chat_line(event["text"])
    if seat is None:
        return seen
    if event.code == "exchanged":
        view = table.view(seat)
        seen["passed"] = cards.codes(view.passed)
        seen["received"] = cards.codes(view.received)
    if event.code == "said":
        listener, speaker = table.seats[seat], table.seats[seen["seat"]]
        return seen if table.hears(listener.player_id, speaker.player_id) else None
    return seen


def event_fields(
    event: Message, game_rules: rules.Rules, names: Sequence[str], seat: int | None
) -> dict[str, Any]:
    """Return a public event as a frame's header carries it."""
    fields = {"kind": event.code, **event.params}
    if "card" in fields:
        fields["card"] = event["card"].code
    return fields | _effects(event, game_rules, Voice(names, seat))


def _effects(event: Message, game_rules: rules.Rules, voice: Voice) -> dict[str, Any]:
    """The captions and figures with which the page animates an event."""
    if event.code == "played":
        card, value = event["card"], game_rules.value(event["card"])
        if abs(value) >= LEAST_ANNOUNCED and card in named_cards(game_rules):
            return {"costly" if value > 0 else "bonus": say(Message("costly_card", card=card))}
    elif event.code == "gathered" and (points := event["points"]):
        presenter, is_heavy = presenter_for(game_rules), 2 * points >= game_rules.moon_points
        return {"taken": presenter.taken(points), "icon": presenter.taken_icon, "heavy": is_heavy}
    elif event.code == "moon":
        return {"text": presenter_for(game_rules).sentence(event, voice)}
    return {}
