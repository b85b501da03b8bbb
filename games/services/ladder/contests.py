"""Turning the ladder on, starting and closing contests, and keeping a bot out."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models import NamedLock
from games.models.ladder.contests import Ladder, LadderContest, LadderEntry, LadderOptOut

REFERENCE_LEVELS = ("easy", "hard", "expert")


def lock() -> None:
    """Serialise changes to the ladder across processes, until the transaction ends."""
    NamedLock.lock("ladder")


def is_on() -> bool:
    return Ladder.objects.filter(is_on=True).exists()


def open_contest() -> LadderContest | None:
    latest = LadderContest.objects.order_by("pk").last()
    return latest if latest and latest.is_open else None


@transaction.atomic
def switch(*, on: bool, name: str) -> None:
    """Turn the ladder on or off. If it needs a contest, one called `name` is started."""
    lock()
    Ladder.objects.update_or_create(pk=1, defaults={"is_on": on})
    if on and not open_contest():
        start(contest=LadderContest(name=name))


@transaction.atomic
def start(*, contest: LadderContest) -> None:
    """Save a new contest, close the one before it, and turn the ladder on."""
    lock()
    if earlier := open_contest():
        close(contest=earlier)
    contest.save()
    LadderEntry.objects.bulk_create(
        LadderEntry(contest=contest, level=level) for level in REFERENCE_LEVELS
    )
    Ladder.objects.update_or_create(pk=1, defaults={"is_on": True})


def close(*, contest: LadderContest) -> None:
    """Stop dealing. Deals that are in play still count."""
    now = timezone.now()
    still_open = Q(ends_at=None) | Q(ends_at__gt=now)
    LadderContest.objects.filter(still_open, pk=contest.pk).update(ends_at=now)


def set_taking_part(*, bot: User, takes_part: bool) -> None:
    """Let a bot be dealt in, or keep it out. Its results stay, and a deal in play still counts."""
    if takes_part:
        LadderOptOut.objects.filter(bot=bot).delete()
    else:
        LadderOptOut.objects.get_or_create(bot=bot)
