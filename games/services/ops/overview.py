"""Site-wide status figures: counts of tables, and the load on all processes."""

from collections import Counter
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from games.models import Game, Process, Status
from games.models.policy import POLICIES

FORGOTTEN_AFTER = timedelta(hours=1)


class Tables(NamedTuple):
    waiting: int
    playing: int
    playing_shared: int
    paused: int
    stuck: int  # counted under their status as well


class Activity(NamedTuple):
    processes: list[Process]
    people: int
    sockets: int
    moves: int  # in the last minute
    lateness: float  # seconds


def count_tables() -> Tables:
    groups = Game.objects.open().values_list("status", "kind").annotate(Count("pk")).order_by()
    by_status, shared = Counter[str](), Counter[str]()
    for status, kind, number in groups:
        by_status[status] += number
        shared[status] += number * (POLICIES[kind].shared)
    return Tables(
        waiting=by_status[Status.WAITING],
        playing=by_status[Status.PLAYING],
        playing_shared=shared[Status.PLAYING],
        paused=by_status[Status.PAUSED],
        stuck=Game.objects.filter(stuck=True).count(),
    )


def activity(*unsaved: Process) -> Activity:
    """Add up the load of the processes that have reported lately, and of the `unsaved` ones."""
    processes = [*Process.objects.running().order_by("name"), *unsaved]
    return Activity(
        processes=processes,
        people=len({person for process in processes for person in process.people}),
        sockets=sum(process.sockets for process in processes),
        moves=sum(process.moves for process in processes),
        lateness=max([_longest_overdue(), *(process.lateness for process in processes)]),
    )


def _longest_overdue() -> float:
    """The seconds by which the most overdue game is late. It reveals a stopped scheduler."""
    now = timezone.now()
    oldest = Game.objects.filter(due_at__lt=now).order_by("due_at")
    times = oldest.values_list("due_at", "updated_at").first()
    return (now - max(filter(None, times))).total_seconds() if times else 0


@transaction.atomic
def record_process(*, process: Process) -> None:
    process.save()
    Process.objects.filter(seen_at__lt=process.seen_at - FORGOTTEN_AFTER).delete()
