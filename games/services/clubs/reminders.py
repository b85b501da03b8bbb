"""Notifications about a club's nights: reminders, and news of a move or a cancellation."""

from collections import defaultdict
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.urls import reverse

from games.models import NotificationKind
from games.models.club_nights import NIGHT_LENGTH, Night, Reminder, Reply
from games.rules.messages.message import Message
from games.services import notifications
from games.services.core import presence

LEADS = {Reminder.DAY_BEFORE: timedelta(hours=24), Reminder.STARTING: timedelta(minutes=5)}
LATEST = timedelta(minutes=30)
"""For so long after its start, a night is still announced by a server that was down."""


def reminder_due(night: Night, now: datetime) -> Reminder:
    """The last of the night's reminders whose time has come."""
    passed = (each for each, lead in LEADS.items() if night.starts_at - lead <= now)
    return max(passed, default=Reminder.NONE)


def next_reminder_at(night: Night) -> datetime | None:
    times = (night.starts_at - lead for each, lead in LEADS.items() if each > night.reminded)
    return min(times, default=None)


def remind(night: Night, now: datetime) -> None:
    """Send the reminder that is due, unless it was sent. Call it under the club's lock."""
    if (due := reminder_due(night, now)) <= night.reminded:
        return
    night.reminded = due
    night.save(update_fields=["reminded"])
    if due == Reminder.DAY_BEFORE:
        announce(night, "night_tomorrow", now)
    elif now < night.starts_at + LATEST:
        announce(night, "night_starting", now)


def announce(
    night: Night, code: str, now: datetime, *, by: int | None = None, everyone: bool = False
) -> None:
    """Notify the members but `by`, each in their zone. Those who said no need `everyone`."""
    club, members = night.club, night.club.memberships.exclude(player=by or 0)
    if not everyone:
        members = members.exclude(pk__in=night.answers.filter(reply=Reply.NO).values("member"))
    by_zone: dict[tzinfo, list[int]] = defaultdict(list)
    for player_id, name in members.values_list("player", "player__time_zone"):
        by_zone[ZoneInfo(name) if name else club.schedule.zone].append(player_id)
    withdraw(night)
    for zone, player_ids in by_zone.items():
        when = night.starts_at.astimezone(zone)
        is_tomorrow = (when.date() - now.astimezone(zone).date()).days == 1
        worded = "night_planned" if code == "night_tomorrow" and not is_tomorrow else code
        notifications.notify(
            player_ids=player_ids,
            kind=NotificationKind.NIGHT,
            key=_key(night),
            message=Message(worded, club=club.name, when=when),
            url=reverse("club" if code == "night_starting" else "club_nights", args=[club.slug]),
            topic=presence.club_topic(club.slug),
            expires_at=night.starts_at + NIGHT_LENGTH,
        )


def withdraw(night: Night, player_ids: list[int] | None = None) -> None:
    notifications.withdraw(key=_key(night), player_ids=player_ids)


def _key(night: Night) -> str:
    return f"night.{night.pk}"
