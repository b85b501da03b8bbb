"""Notifications about a club's nights: reminders, and news of a move or a cancellation."""

from collections import defaultdict
from datetime import datetime, timedelta, tzinfo

from django.urls import reverse

from games.models import NotificationKind
from games.models.club_nights import NIGHT_LENGTH, Night, Reminder, Reply
from games.rules.messages.message import Message
from games.services import notifications
from games.services.core import presence
from games.services.notifications.choices import end_of_quiet_hours, settings_of

LEADS = {Reminder.DAY_BEFORE: timedelta(hours=24), Reminder.STARTING: timedelta(minutes=5)}
LATEST = timedelta(minutes=30)
"""For so long after its start, a night is still announced by a server that was down."""


def reminder_due(night: Night, now: datetime) -> Reminder:
    """Return the latest of a club night's reminders that is due by `now`, or `Reminder.NONE`."""
    passed = (each for each, lead in LEADS.items() if night.starts_at - lead <= now)
    return max(passed, default=Reminder.NONE)


def next_reminder_at(night: Night) -> datetime | None:
    times = (night.starts_at - lead for each, lead in LEADS.items() if each > night.reminded)
    return min(times, default=None)


def remind(night: Night, now: datetime) -> None:
    """Send a club night's due reminder, unless already sent. Call it under the club's lock."""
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
    """Notify a club's members about a night, giving its time in each one's own time zone.

    Members who declined are notified only if `everyone` is set. `by`, the organiser who changed the
    night, is not notified, and counts as the sender for blocks and rate limits.
    """
    club, members = night.club, night.club.memberships.exclude(player=by or 0)
    if not everyone:
        members = members.exclude(pk__in=night.answers.filter(reply=Reply.NO).values("member"))
    players = [each.player for each in members.select_related("player")]
    chosen = settings_of([each.pk for each in players])
    groups: dict[tuple[tzinfo, str], list[int]] = defaultdict(list)
    for player in players:
        zone = player.zone if player.time_zone else club.schedule.zone
        sent_on = end_of_quiet_hours(chosen[player.pk], player, now).astimezone(zone).date()
        is_tomorrow = (night.starts_at.astimezone(zone).date() - sent_on).days == 1
        worded = "night_planned" if code == "night_tomorrow" and not is_tomorrow else code
        groups[zone, worded].append(player.pk)
    withdraw(night)
    for (zone, worded), player_ids in groups.items():
        notifications.notify(
            player_ids=player_ids,
            kind=NotificationKind.NIGHT,
            key=_key(night),
            message=Message(worded, club=club.name, when=night.starts_at.astimezone(zone)),
            url=reverse("club" if code == "night_starting" else "club_nights", args=[club.slug]),
            topic=presence.club_topic(club.slug),
            sender_id=by,
            expires_at=night.starts_at + NIGHT_LENGTH,
        )


def withdraw(night: Night, player_ids: list[int] | None = None) -> None:
    notifications.withdraw(key=_key(night), player_ids=player_ids)


def _key(night: Night) -> str:
    return f"night.{night.pk}"
