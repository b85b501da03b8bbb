"""What a viewer can do besides playing a card, and why play has stopped."""

from typing import NamedTuple

from games.live.scene import Scene
from games.models import Attendance, Cause, Kind, Status
from games.rules import HAND_SIZE
from games.services import hints

from .base import Region


class Tools(NamedTuple):
    hints_left: int | None = None
    take_back: bool | None = None  # whether there is a card to take back, where that is allowed
    sit_out: str = ""


class Menu(NamedTuple):
    shared: bool
    can_pause: bool
    can_leave: bool


class Banner(NamedTuple):
    kind: str
    title: str
    text: str
    action: str = ""
    label: str = ""
    person_id: int | None = None


def sit_out_label(scene: Scene) -> str:
    """The offer to a person who is out of chips, if there is one to make."""
    if not scene.out_of_chips or scene.game.status != Status.PLAYING:
        return ""
    if scene.seat is None or scene.seat.attendance == Attendance.SITTING_OUT:
        return ""
    return "Let a computer play" if scene.game.is_shared else "Skip to the result"


def tools(scene: Scene) -> Tools | None:
    if scene.seat is None or scene.view is None or scene.phase not in ("pass", "play"):
        return None
    if scene.out_of_chips:
        return Tools(sit_out=sit_out_label(scene))
    game = scene.game
    return Tools(
        hints_left=hints.hints_left(scene.seat) if game.hints_allowed else None,
        take_back=len(scene.view.hand) < HAND_SIZE if game.allows_aids else None,
    )


def menu(scene: Scene) -> Menu | None:
    game = scene.game
    if scene.seat is None or not game.is_open:
        return None
    return Menu(
        shared=game.is_shared,
        can_pause=game.kind == Kind.FRIENDS and game.status == Status.PLAYING,
        can_leave=scene.seat.attendance != Attendance.SITTING_OUT,
    )


def banner(scene: Scene) -> Banner | None:
    game, seat = scene.game, scene.seat
    if game.stuck:
        text = "The server could not go on with it. Every move is saved for an administrator."
        return Banner("stuck", "This game has hit a fault", text)
    if game.status == Status.PAUSED:
        return _paused(scene)
    if seat is None or not game.is_open:
        return None
    if seat.attendance == Attendance.PRESENT:
        return _held_up(scene)
    if seat.attendance == Attendance.AWAY:
        return Banner("away", "You are away", "A computer plays for you.", "back", "I'm back")
    if scene.unwatched:
        return Banner("skipping", "Playing out the game…", "The result is a moment away.")
    return Banner("away", "You are sitting out", "A computer plays for you.", "back", "I'm back")


def _paused(scene: Scene) -> Banner:
    game = scene.game
    button: tuple[str, str] | tuple[()]
    if game.cause == Cause.ADMIN:
        text, button = "An administrator paused it, and only an administrator can resume it.", ()
    elif game.cause == Cause.PLAYER:
        who = scene.names[game.asked_by]
        text, button = f"{who} paused it. Anyone seated can resume it.", ("resume", "Resume")
    else:
        text, button = "Everyone was away.", ("back", "I'm back")
    if game.cause != Cause.ADMIN:
        text += " It is kept for " + ("10 minutes." if game.kind == Kind.ONLINE else "30 days.")
    return Banner("paused", "The game is paused", text, *(button if scene.seat else ()))


def _held_up(scene: Scene) -> Banner | None:
    """With no clocks, only the host can get a table past someone who is not there."""
    if scene.game.has_clocks or not scene.is_host or scene.own_turn:
        return None
    for seat in scene.seats:
        awaited = seat.index in scene.to_act and seat is not scene.seat
        if awaited and seat.offline_since and seat.played_by_person:
            title, text = f"{seat.name} is offline", "The seat stays theirs."
            return Banner("away", title, text, "lend", "Let a computer play", seat.player_id)
    return None


REGIONS = (
    Region("tools", "table/_tools.html", tools),
    Region("menu", "table/_menu.html", menu, steady=True),
    Region("banner", "table/_banner.html", banner),
)
