"""Notifications for correspondence games: your move, a reminder, game over, and new arrivals."""

from games import rules
from games.models import Game, Seat, Status
from games.rules.messages.message import Message
from games.services.core import presence
from games.services.core.announce import Commit
from games.services.core.table import Table
from games.services.notifications import NotificationKind, notify, withdraw


def update_notifications(commit: Commit, **_: object) -> None:
    """Notify the players whose move it has become, and remove the notices of those who have moved.

    It runs in the transaction that changes the game.
    """
    table = commit.after
    before, after = _awaited(commit.before), _awaited(table)
    if done := before.keys() - after.keys():
        withdraw(key=turn_key(table.game), player_ids=done)
    if news := [player for player, state in after.items() if state != before.get(player)]:
        _notify(table, news, *_move_notice(table))
    if commit.before.game.status == Status.WAITING:
        _update_room(commit)
    elif commit.before.game.is_open and not table.game.is_open:
        for seat in table.people:
            assert seat.player_id
            _notify(table, [seat.player_id], NotificationKind.GAME_OVER, _result(table, seat))


def _awaited(table: Table) -> dict[int, tuple[str, bool]]:
    """Map the id of each player who must move to (the turn's id, whether a reminder is due)."""
    return {
        player: (own.awaited_turn, own.awaited_turn == table.game.reminded_turn)
        for player, own in table.private.items()
        if own.awaited_turn
    }


def _move_notice(table: Table) -> tuple[NotificationKind, Message]:
    if table.game.reminded_turn == table.turn:
        return NotificationKind.CLOCK, Message("move_runs_out")
    code = "your_pass" if table.phase == rules.Phase.PASS else "your_move"
    return NotificationKind.YOUR_TURN, Message(code, number=table.game.round_number)


def _result(table: Table, seat: Seat) -> Message:
    if table.game.status != Status.FINISHED:
        return Message("over_without_result")
    return Message("over_won") if seat.place == 1 else Message("over_placed", number=seat.place)


def _update_room(commit: Commit) -> None:
    """Notify a correspondence room's host when someone joins, as that may be days later."""
    before, table = commit.before, commit.after
    host_id = table.game.host_id
    is_waiting = table.game.status == Status.WAITING and table.game.by_turns
    others = len(table.people) - 1
    if not is_waiting or not others or host_id != before.game.host_id:
        withdraw(key=_room_key(table))
    if not (is_waiting and others and host_id) or table.game.policy.organised:
        return
    if (len(table.people), host_id) != (len(before.people), before.game.host_id):
        message = Message("room_has_company", count=others)
        # As its sender, someone who keeps joining and leaving cannot flood the host.
        company = (seat for seat in table.people if seat.player_id != host_id)
        newest = max(company, key=lambda seat: seat.seated_at or table.game.turn_from).player_id
        kind = NotificationKind.YOUR_TURN
        _notify(table, [host_id], kind, message, key=_room_key(table), sender_id=newest)


def _notify(
    table: Table,
    player_ids: list[int],
    kind: NotificationKind,
    message: Message,
    key: str = "",
    sender_id: int | None = None,
) -> None:
    notify(
        player_ids=player_ids,
        kind=kind,
        key=key or turn_key(table.game),
        message=message,
        url=table.game.get_absolute_url(),
        topic=presence.game_topic(table.game.token),
        sender_id=sender_id,
    )


def turn_key(game: Game) -> str:
    return f"turn.{game.token}"


def _room_key(table: Table) -> str:
    return f"room.{table.game.token}"
