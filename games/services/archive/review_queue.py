"""The review queue: requesting a review, leasing jobs to workers, and storing the findings."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games.bots.review import judging
from games.models import Chooser, Game, Move, Review, Round
from games.services.core.database import leases
from games.services.core.errors import RefusedError
from games.services.results import reviews

from .finished_rounds import FinishedRounds
from .review_accuracy import sums_of

LEASE = timedelta(seconds=15)
FAILURES_UNTIL_DROPPED = 3


class Progress(NamedTuple):
    """The state of one seat's game review: the findings so far, and the rounds still lacking."""

    findings: dict[int, judging.Findings]
    waiting: list[int]
    missing: list[int]
    outdated: list[int]
    failed: list[int]
    late: list[int]  # of those waiting

    @property
    def wanted(self) -> list[int]:
        return sorted((*self.missing, *self.outdated, *self.failed))

    @property
    def total(self) -> int:
        return len({*self.findings, *self.waiting})

    @property
    def done(self) -> int:
        return self.total - len(self.waiting)


def may_see(game: Game, seat: int, player_id: int | None) -> bool:
    """True if the player may see this seat's review. Until the game ends, only its player may."""
    if not game.is_open:
        return True
    return game.policy.reviewed and game.seats.filter(index=seat, player=player_id or 0).exists()


def progress_of(game: Game, seat: int) -> Progress:
    progress = Progress({}, [], [], [], [], [])
    own = Review.objects.filter(round__game=game, seat=seat).select_related("round")
    rows = {row.round_id: row for row in own}
    for number, key in _reviewable(game, seat).items():
        row = rows.get(key)
        if row and row.findings:
            progress.findings[number] = judging.Findings.from_dict(row.findings)
        if row is None:
            progress.missing.append(number)
        elif row.due_at:
            progress.waiting.append(number)
            if row.is_late:
                progress.late.append(number)
        elif not row.findings:
            progress.failed.append(number)
        elif row.version != judging.version():
            progress.outdated.append(number)
    return progress


def _reviewable(game: Game, seat: int) -> dict[int, int]:
    """Map round number to id for a seat's finished rounds, except those that were only copied."""
    rounds = game.rounds.filter(finished_at__isnull=False)
    if game.policy.copied and not game.policy.uploaded:
        played = Move.objects.filter(round=OuterRef("pk"), seat=seat).exclude(chooser=Chooser.COPY)
        rounds = rounds.filter(Exists(played))
    return dict(rounds.values_list("number", "pk"))


def request_review(*, game: Game, seat: int, first: int = 1, person: object = None) -> None:
    """Queue reviews for a seat's rounds that lack a current one, starting with round `first`.

    They count towards the limit for `person`, the requester. Someone with no reviews waiting is
    accepted even if the queue is full.
    """
    if game.is_open:
        raise RefusedError("review_too_early")
    progress = progress_of(game, seat)
    if progress.waiting:
        return
    numbers = sorted(progress.wanted, key=lambda number: number < first)[: reviews.ROUNDS_AT_ONCE]
    if not numbers:
        return
    rounds = {row.number: row for row in game.rounds.filter(number__in=numbers)}
    with transaction.atomic():
        own = reviews.waiting_for(person).count()
        if own + len(numbers) > reviews.MOST_FOR_A_PERSON:
            raise RefusedError("review_share_full", most=reviews.MOST_FOR_A_PERSON)
        if own and not reviews.has_room(len(numbers), reviews.LONGEST_QUEUE):
            raise RefusedError("review_queue_full", count=reviews.LONGEST_QUEUE)
        reviews.enqueue([rounds[number] for number in numbers], seat, timezone.now(), person)


def next_job() -> Review | None:
    return Review.objects.filter(due_at__lte=timezone.now()).order_by("queued_for").first()


def claim(*, job: Review) -> bool:
    return leases.take(Review.objects.filter(pk=job.pk), seen=job.due_at, length=LEASE)


def renew(*, job: Review) -> None:
    leases.extend(Review.objects.filter(pk=job.pk), length=LEASE)


def review_function(job: Review) -> Callable[[], judging.Findings]:
    """Return a function that judges the job's round. It can run in another process."""
    row = Round.objects.select_related("game").get(pk=job.round_id)
    finished = FinishedRounds(row.game)
    if row.number > len(finished):
        raise Round.DoesNotExist("The round's last cards were taken back.")
    played, decider = finished.round(row.number), finished.decider(job.seat)
    choosers = played.choosers[job.seat]
    own = {at for at, chooser in choosers.items() if chooser == decider}
    played_here = (at for at, chooser in choosers.items() if at in own or chooser != Chooser.COPY)
    start = min(played_here, default=len(row.game.rules.deck))
    return partial(judging.judge_round, played.round, played.standing, job.seat, own, start)


def store(*, job: Review, findings: judging.Findings, version: str) -> None:
    Review.objects.filter(pk=job.pk).update(
        findings=findings.to_dict(), version=version, due_at=None, requester="", **sums_of(findings)
    )


@transaction.atomic
def record_failure(*, job: Review) -> None:
    """Count a failed job, and requeue it; after too many failures, drop it from the queue."""
    waiting, now = Review.objects.waiting().filter(pk=job.pk), timezone.now()
    waiting.update(failures=F("failures") + 1, due_at=now, queued_for=now + reviews.SPACING)
    waiting.filter(failures__gte=FAILURES_UNTIL_DROPPED).update(due_at=None, requester="")
