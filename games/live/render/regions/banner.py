"""The banner above the table: a pause, a fault, an absence, a proposal or a seat request."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.live.render.scene import Scene
from games.models import Attendance, Cause, MoveHours, Status
from games.services.core.announce import Commit
from games.services.modes.claims import claim_number
from games.services.turns.switching import may_switch
from games.words import listed
from games.words.rules import clocks

from .base import Region, cached_template


class Button(NamedTuple):
    action: str
    label: str
    person_id: int | None = None
    hours: int | None = None


class Banner(NamedTuple):
    kind: str
    title: str
    text: str
    buttons: tuple[Button, ...] = ()


def banner(scene: Scene) -> Banner | None:
    game, seat = scene.game, scene.seat
    if game.stuck:
        text = _("The server could not go on with it. Every move is saved for an administrator.")
        return Banner("stuck", _("This game has hit a fault"), text)
    if game.is_open and seat and (asking := _claim(scene)):
        return asking
    if game.proposed_hours is not None and (proposal := _proposal(scene, game.proposed_hours)):
        return proposal
    if game.status == Status.PAUSED:
        return _paused(scene)
    if seat is None or not game.is_open:
        return None
    if seat.attendance == Attendance.PRESENT:
        return _waiting_for_offline(scene)
    if scene.unwatched:
        return Banner("skipping", _("Playing out the game…"), _("The result is a moment away."))
    title = _("You are away") if seat.attendance == Attendance.AWAY else _("You are sitting out")
    return Banner("away", title, _("A computer plays for you."), (_back(),))


def _back() -> Button:
    return Button("back", _("I'm back"))


def _claim(scene: Scene) -> Banner | None:
    for seat, judge in scene.claims:
        if judge is scene.seat and (asker := seat.claimant_id):
            facts = {"name": seat.name, "number": claim_number(asker)}
            return Banner(
                "claim",
                _("Is %(name)s back on another device?") % facts,
                _("Whoever you let in sees that hand. Their screen shows %(number)s.") % facts,
                (Button("let_in", _("Let in"), asker), Button("turn_down", _("No"), asker)),
            )
    return None


def _proposal(scene: Scene, hours: int) -> Banner | None:
    """Return the banner that asks players to agree to switch to or from correspondence play.

    It is None for a viewer who is away, who is first asked to come back.
    """
    game, seat = scene.game, scene.seat
    if seat is None or not seat.played_by_person or not may_switch(game):
        return None
    title = _("Finish it later, by turns?") if hours else _("Play on live?")
    if seat.player_id in game.agreed:
        voters = (s for s in scene.people if s.attendance != Attendance.SITTING_OUT)
        names = listed(s.name for s in voters if s.player_id not in game.agreed)
        text = _("Waiting for %(names)s.") % {"names": names}
        return Banner("proposal", title, text, (Button("decline", _("Cancel")),))
    if hours:
        text = _("%(time)s for a move") % {"time": MoveHours(hours).label}
    else:
        text = clocks(game.card_seconds, game.pass_seconds)
    buttons = (Button("agree", _("Agree"), hours=hours), Button("decline", _("No")))
    return Banner("proposal", title, text, buttons)


def _paused(scene: Scene) -> Banner:
    game, title = scene.game, _("The game is paused")
    if game.cause == Cause.ADMIN:
        text = _("An administrator paused it, and only an administrator can resume it.")
        return Banner("paused", title, text)
    if game.cause == Cause.PLAYER:
        why = _("Anyone seated can resume it.")
        why, button = f"{_pauser(scene)} {why}", Button("resume", _("Resume"))
    else:
        why, button = _("Everyone was away."), _back()
    public = game.policy.listed
    kept = _("It is kept for 10 minutes.") if public else _("It is kept for 30 days.")
    return Banner("paused", title, f"{why} {kept}", (button,) if scene.seat else ())


def _pauser(scene: Scene) -> str:
    seat = None if scene.game.asked_by is None else scene.seats[scene.game.asked_by]
    if seat is None or seat.player_id is None:
        return _("Someone who has since left paused it.")
    return (
        _("You paused it.")
        if seat is scene.seat
        else _("%(name)s paused it.") % {"name": seat.name}
    )


def _waiting_for_offline(scene: Scene) -> Banner | None:
    """Return the banner that lets the host have a computer play for an offline player.

    With no clocks, nothing else can get a table past someone who is not there.
    """
    if scene.game.has_clocks or not scene.is_host or scene.seat in scene.awaited:
        return None
    for seat in scene.awaited:
        if seat.offline_since:
            title = _("%(name)s is offline") % {"name": seat.name}
            lend = Button("lend", _("Let a computer play"), seat.player_id)
            return Banner("away", title, _("The seat stays theirs."), (lend,))
    return None


def _someone_is_offline(commit: Commit) -> bool:
    return any(seat.offline_since for seat in commit.after.seats)


REGIONS = (
    Region(
        "banner", cached_template("table/_banner.html"), banner, changes_with=_someone_is_offline
    ),
)
