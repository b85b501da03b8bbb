"""Signal receivers that publish saved game changes and ended sessions to sockets."""

import hashlib
from collections import defaultdict
from collections.abc import Container
from typing import Any

from django.db import transaction

from games.live.render.frames import change_frames
from games.services.core import presence
from games.services.core.announce import Commit
from games.services.core.table import Table

from .hub import hub
from .presence import push_change
from .viewers import Viewer, viewers

LOBBY_GROUP = "lobby"


def game_group(token: str) -> str:
    return f"game.{token}"


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def session_digest(session_key: str) -> str:
    """A hash that identifies a session between processes without revealing its key."""
    return hashlib.sha256(session_key.encode()).hexdigest()[:16]


def push_commit(commit: Commit, **_: Any) -> None:
    """Push a saved change of a game to its table's sockets.

    It is rendered once for each seat and language that has a viewer, and each socket picks its own.
    """
    before, after = commit.before, commit.after
    holders = [seat.player_id for seat in after.seats]
    group = game_group(after.game.token)
    if len(before.seats) != len(after.seats):
        # A frame of changes cannot resize a table, so each socket reads the whole table.
        hub.publish(group, {"version": after.game.version, "holders": holders})
    elif hub.has_listeners(group):
        push = {
            "version": after.game.version,
            "holders": holders,
            "offline": [seat.player_id for seat in after.people if seat.offline_since],
            "coached": list(after.to_act) if after.game.coach_on else [],
            "frames": _frames(commit, {None, *(seat.index for seat in after.people)}),
        }
        hub.publish(group, push)
    if after.game.policy.listed and _lobby_state(before) != _lobby_state(after):
        hub.publish(LOBBY_GROUP, {})
    # Only those who wait for a seat follow a game without a table's socket.
    if before.waitlist or any(seat.claimed_at for seat in before.seats):
        push_change(presence.game_topic(after.game.token))


def push_private_commit(commit: Commit, **_: Any) -> None:
    """Push a change to a player's private state, such as a premove, to only their own sockets."""
    after, group = commit.after, game_group(commit.after.game.token)
    for seat in after.people:
        if after.private_of(seat) != commit.before.private_of(seat) and hub.has_listeners(group):
            frames = _frames(commit, {seat.index})
            push = {"version": after.game.version, "private": seat.player_id, "frames": frames}
            hub.publish(group, push)


def _lobby_state(table: Table) -> object:
    seats = [(s.player_id, s.attendance, s.arriving, bool(s.offline_since)) for s in table.seats]
    return table.game.status, table.game.round_number, seats


def _frames(commit: Commit, held: Container[int | None]) -> dict[str, str]:
    seats_by_language = defaultdict(list)
    for seat, language in viewers.of(commit.after.game.token):
        if seat in held:
            seats_by_language[language].append(seat)
    rendered = change_frames(commit, seats_by_language)
    return {Viewer(*viewer).key: text for viewer, text in rendered.items()}


def close_sockets(user_id: int, session_key: str | None, **_: Any) -> None:
    """After the commit, close the sockets of one of a user's sessions, or of all."""
    message = {"ended": session_digest(session_key) if session_key else ""}
    transaction.on_commit(lambda: hub.publish(player_group(user_id), message))
