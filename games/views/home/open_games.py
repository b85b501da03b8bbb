"""A player's open games on the home page: those that wait for their move, and the others."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext, ngettext

from accounts.models import User
from games.models import Game, Seat, Status
from games.presenters import presenter_for
from games.services.core.deadlines import REMINDER_SHARE
from games.services.modes.rooms import may_start
from games.services.turns import waiting_for

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


class Turn(NamedTuple):
    game: Game
    people: list[User]  # the others
    left: timedelta

    @property
    def is_urgent(self) -> bool:
        return self.game.move_time - self.left >= self.game.move_time * REMINDER_SHARE

    @property
    def time_left(self) -> str:
        """The time left for the move as text, such as "3 hours left", always rounded down."""
        if self.left >= 2 * DAY:
            count = self.left // DAY
            words = ngettext("%(count)s day left", "%(count)s days left", count)
        elif self.left >= 2 * HOUR:
            count = self.left // HOUR
            words = ngettext("%(count)s hour left", "%(count)s hours left", count)
        else:
            count = max(0, self.left // MINUTE)
            words = ngettext("%(count)s minute left", "%(count)s minutes left", count)
        return words % {"count": count}


class Unfinished(NamedTuple):
    game: Game
    people: list[User]
    detail: str


def turns_of(player: User) -> list[Turn]:
    now = timezone.now()
    return [Turn(g, _others(g, player), g.move_due_at - now) for g in waiting_for(player)]


def rooms_to_start(player: User, unfinished: list[Unfinished]) -> list[Unfinished]:
    """Return the correspondence games that others have joined and that this player may start."""
    return [
        each
        for each in unfinished
        if each.game.by_turns
        and each.game.status == Status.WAITING
        and each.people
        and may_start(each.game, list(each.game.seats.all()), player.pk)
    ]


def unfinished_of(player: User, *, excluding: list[int]) -> list[Unfinished]:
    """Return the player's unfinished games, latest first, except those with ids in `excluding`."""
    games = Game.objects.open().filter(seats__player=player).exclude(pk__in=excluding)
    return [
        Unfinished(game, _others(game, player), _describe(game, seat))
        for game in games.prefetch_related("seats__player").order_by("-updated_at")
        for seat in game.seats.all()
        if seat.player_id == player.pk
    ]


def _others(game: Game, player: User) -> list[User]:
    return [seat.player for seat in game.seats.all() if seat.player and seat.player != player]


def _describe(game: Game, seat: Seat) -> str:
    parts = [gettext("By turns") if game.by_turns else str(game.policy.label)]
    if game.status == Status.WAITING:
        parts.append(gettext("not started"))
    else:
        held = presenter_for(game.rules).amount(seat.total)
        parts += [
            gettext("round %(round)s") % {"round": game.round_number},
            gettext("you have %(amount)s") % {"amount": held},
        ]
    if game.is_rated_solo:
        parts.append(gettext("rated"))
    if game.status == Status.PAUSED:
        parts.append(gettext("paused"))
    return " · ".join(parts)
