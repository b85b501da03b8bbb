"""The confirmation dialog for leaving a table, with the consequences."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.live.render.scene import Scene
from games.models import Status
from games.services.core.deadlines import RATED_LIFE

from .base import Region, cached_template


class Leaving(NamedTuple):
    title: str
    lines: tuple[str, ...]
    label: str


def leaving(scene: Scene) -> Leaving | None:
    game = scene.game
    if scene.seat is None or not game.is_open:
        return None
    if game.policy.shared:
        return Leaving(_("Leave this table?"), tuple(_at_a_shared_table(scene)), _("Leave"))
    later = _("To finish it later, just go home: it will wait for you.")
    lines: tuple[str, ...]
    if game.policy.contest:
        lines = (
            _("Giving up uses your one attempt at this deal: you cannot play it again."),
            _("It takes no place, and its review stays closed until the deal’s day is over."),
            later,
            _("A finish after the deal’s day takes no place either."),
        )
    elif game.policy.duplicate:
        lines = (_("Giving up uses your one attempt at this challenge."), later)
    elif game.is_rated_solo:
        waits = ngettext(
            "To finish it later, just go home. After %(count)s day it counts as given up.",
            "To finish it later, just go home. After %(count)s days it counts as given up.",
            RATED_LIFE.days,
        )
        lines = (_("It counts as last place in your rating."), waits % {"count": RATED_LIFE.days})
    else:
        lines = (_("It ends now, without a result."), later)
    return Leaving(_("Give up this game?"), lines, _("Give up"))


def _at_a_shared_table(scene: Scene) -> Iterator[str]:
    game = scene.game
    alone = len(scene.people) == 1
    if game.status == Status.WAITING:
        yield _("Nobody else is here, so the table closes.") if alone else _("Your seat is freed.")
        yield _("No cards have been dealt, so nothing counts against you.")
    elif alone:
        yield _("You are the last person here, so the game ends without a result.")
    else:
        yield _("A computer takes your seat. If the others finish, you are placed last.")
        if game.policy.organised:
            yield _("You can take the seat back from the club’s page.")
        elif game.policy.by_code:
            yield _("You can take the seat back with the room’s code, while it is free.")
        else:
            yield _("You cannot come back.")
    if game.by_turns:
        yield _("To keep your seat, just go home: the game waits for you.")
    if game.rated:
        yield _("The game is still rated, and a rating cannot rise for someone who left.")
    if scene.is_host and not alone:
        yield _("Someone else becomes the host.")
    if scene.out_of_chips and not alone:
        yield _("You are out of chips. To keep your place, let a computer play instead.")


REGIONS = (Region("leaving", cached_template("table/_leaving.html"), leaving),)
