"""Members' replies on whether they will attend a club night, and a player's next night."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from accounts.limits import RateLimit
from accounts.models import User
from games.models import Club
from games.models.club_nights import Night, NightAnswer, Reply
from games.services.core.errors import RefusedError

from . import reminders
from .members import locked

ANSWERS = RateLimit("night-answers", count=60, seconds=60)


class Turnout(NamedTuple):
    """Who replied yes, maybe and no for a club night, and the viewer's reply ("" if none)."""

    night: Night
    yes: list[User]
    maybe: list[User]
    no: list[User]
    own: str

    @property
    def choices(self) -> Sequence[tuple[str, object]]:
        return Reply.choices


def answer(*, club: Club, player_id: int, night_id: int, reply: Reply) -> None:
    if not ANSWERS.allow(player_id):
        raise RefusedError("too_many_answers")
    with locked(club) as fresh:
        if (member := fresh.memberships.filter(player=player_id).first()) is None:
            raise RefusedError("not_a_member")
        if (night := fresh.nights.coming().filter(pk=night_id).first()) is None:
            raise RefusedError("night_gone")
        NightAnswer.objects.update_or_create({"reply": reply}, night=night, member=member)
        if reply == Reply.NO:
            reminders.withdraw(night, [player_id])


def turnouts(nights: Iterable[Night], player_id: int) -> list[Turnout]:
    by_id = {night.pk: night for night in nights}
    people: dict[int, dict[str, list[User]]] = {pk: {r: [] for r in Reply.values} for pk in by_id}
    own = {}
    given = NightAnswer.objects.filter(night__in=by_id, member__player__is_active=True)
    for each in given.select_related("member__player").order_by("pk"):
        people[each.night_id][each.reply].append(each.member.player)
        if each.member.player_id == player_id:
            own[each.night_id] = each.reply
    return [Turnout(night, **people[pk], own=own.get(pk, "")) for pk, night in by_id.items()]


def next_night(player: User) -> Turnout | None:
    """The soonest night at any of the player's clubs, including one that is under way."""
    own = Night.objects.coming().filter(club__memberships__player=player).select_related("club")
    return next(iter(turnouts(own[:1], player.pk)), None)
