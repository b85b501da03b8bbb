"""Records and reads players' progress in the course."""

from collections.abc import Iterator

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.lessons.position import Lesson
from games.models import LessonProgress
from games.services.archive.exports import csv_file

COLUMNS = ("lesson", "passed", "first_tries", "positions_solved")


def progress_of(player_id: int | None) -> dict[str, LessonProgress]:
    return {row.lesson: row for row in LessonProgress.objects.filter(player_id=player_id or 0)}


@transaction.atomic
def record_answer(*, player: User, lesson: Lesson, index: int, is_right: bool) -> None:
    """Record an answer to a lesson's position.

    The taught positions may be skipped, but the test counts only when solved in order.
    """
    rows, test_starts = LessonProgress.objects.select_for_update(), len(lesson.taught)
    row, _ = rows.get_or_create(player=player, lesson=lesson.slug)
    if index > test_starts and index != row.position:
        return
    if index != row.position:
        row.missed = []
    row.position = index + is_right
    if not is_right and index >= test_starts:
        row.missed = sorted({*row.missed, index})
    if row.position == len(lesson.positions):
        row.first_tries = max(row.first_tries, len(lesson.test) - len(row.missed))
        row.passed_at = row.passed_at or timezone.now()
        row.position, row.missed = 0, []
    row.save()


def merge_guest(guest: User, user: User, **_: object) -> None:
    """Move a guest's progress to their account, keeping the better result of each lesson."""
    own = progress_of(user.pk)
    for slug, theirs in progress_of(guest.pk).items():
        row = own.get(slug) or LessonProgress(player=user, lesson=slug)
        if theirs.position > row.position:
            row.position, row.missed = theirs.position, theirs.missed
        row.first_tries = max(row.first_tries, theirs.first_tries)
        row.passed_at = min(filter(None, (row.passed_at, theirs.passed_at)), default=None)
        row.save()
        theirs.delete()


def lessons_csv(player_id: int) -> Iterator[str]:
    rows = (
        (
            row.lesson,
            row.passed_at and row.passed_at.isoformat(timespec="seconds"),
            row.first_tries,
            row.position,
        )
        for row in LessonProgress.objects.filter(player_id=player_id).order_by("pk")
    )
    yield csv_file(COLUMNS, rows)
