"""The hint, take-back and sit-out buttons, and the table's menu."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.live.render.scene import Scene
from games.models import Attendance, Status
from games.services.modes.solo import take_back_point
from games.services.play import hints
from games.services.turns.switching import may_switch

from .base import Region, cached_template


class Tools(NamedTuple):
    hints_left: int | None = None
    take_back: bool | None = None  # whether there is a card to take back, where that is allowed
    sit_out: str = ""


class Menu(NamedTuple):
    shared: bool
    can_pause: bool
    can_leave: bool
    can_switch: bool
    by_turns: bool


def sit_out_label(scene: Scene) -> str:
    """Return the sit-out button's label for a player who is out of chips, or else ""."""
    if not scene.out_of_chips or scene.game.status != Status.PLAYING:
        return ""
    if scene.seat is None or scene.seat.attendance == Attendance.SITTING_OUT:
        return ""
    return (
        gettext("Let a computer play")
        if scene.game.policy.shared
        else gettext("Skip to the result")
    )


def tools(scene: Scene) -> Tools | None:
    if scene.seat is None or scene.view is None or scene.phase not in ("pass", "play"):
        return None
    if scene.out_of_chips:
        return Tools(sit_out=sit_out_label(scene))
    game, view, left = scene.game, scene.view, hints.hints_left(scene.seat)
    in_play = game.status == Status.PLAYING
    return Tools(
        hints_left=left if game.hints_allowed else None,
        take_back=(in_play and take_back_point(view) is not None) if game.allows_aids else None,
    )


def menu(scene: Scene) -> Menu | None:
    game = scene.game
    if scene.seat is None or not game.is_open:
        return None
    return Menu(
        shared=game.policy.shared,
        can_pause=game.policy.hosted and game.status == Status.PLAYING and not game.by_turns,
        can_leave=scene.seat.attendance != Attendance.SITTING_OUT,
        can_switch=may_switch(game) and scene.seat.attendance != Attendance.SITTING_OUT,
        by_turns=game.by_turns,
    )


REGIONS = (
    Region(
        "tools",
        cached_template("table/_tools.html"),
        tools,
        changes_with=lambda commit: commit.after.game.allows_aids,
    ),
    Region("menu", cached_template("table/_menu.html"), menu),
)
