"""A player's notification settings: which kinds go by which method, and quiet hours."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.time_zones import zone_names
from games.models import Delivery, NotificationKind, NotificationSettings

from .base import Way


def settings_of(player_ids: Collection[int]) -> dict[int, NotificationSettings]:
    stored = NotificationSettings.objects.in_bulk(player_ids)
    return {each: stored.get(each) or NotificationSettings(player_id=each) for each in player_ids}


def is_on(chosen: NotificationSettings, way: Way, kind: str) -> bool:
    return bool(chosen.switches.get(f"{way.name}.{kind}", kind not in way.off_by_default))


@transaction.atomic
def switch(*, player_id: int, way: str, on: bool, kinds: Iterable[str] = NotificationKind) -> None:
    """Turn kinds of notification on or off for one of a player's delivery methods.

    It also affects what is already queued.
    """
    chosen, _ = NotificationSettings.objects.select_for_update().get_or_create(player_id=player_id)
    chosen.switches |= {f"{way}.{kind}": on for kind in kinds}
    chosen.save()


def reconsider_held(player_id: int) -> None:
    """Make a player's postponed notifications due, so that new quiet hours apply to them."""
    now = timezone.now()
    held = Delivery.objects.filter(player=player_id, attempts=0, notification__at__lte=now)
    held.update(due_at=now)


def adopt_time_zone(*, player_id: int, name: str) -> None:
    """Give the player their browser's time zone, unless they already have one."""
    if name in zone_names():
        User.objects.filter(pk=player_id, time_zone="").update(time_zone=name)


def end_of_quiet_hours(chosen: NotificationSettings, player: User, now: datetime) -> datetime:
    """Return when the player's quiet hours end, or `now` if this is outside them."""
    start, end = chosen.quiet_from, chosen.quiet_until
    if start is None or end is None:
        return now
    local = now.astimezone(player.zone)
    time = local.time()
    if not (start <= time < end if start <= end else time >= start or time < end):
        return now
    day = local.date() + timedelta(days=time >= end)
    # When the clocks go back, the hour in which they end may come twice.
    ends = (datetime.combine(day, end.replace(fold=fold), player.zone) for fold in (0, 1))
    return next((each.astimezone(UTC) for each in ends if each.astimezone(UTC) > now), now)
