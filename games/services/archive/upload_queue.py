"""The queue of uploads that are too large to process within a request."""

import io
import zlib
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from itertools import islice
from typing import Any, Self

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Game, Upload
from games.models.upload import UploadedFile
from games.rules import Record
from games.rules.messages.message import Message
from games.rules.stored_messages import read_message, write_message
from games.services.core.database import leases
from games.services.core.errors import RefusedError

from . import uploads

LEASE = timedelta(seconds=15)
FAILURES_UNTIL_DROPPED = 3
MOST_WAITING = 3  # for one player


@dataclass
class UploadReport:
    """The result of an upload: counts of records read, added and already known, and errors."""

    read: int = 0
    rounds: int = 0
    added: int = 0
    rounds_added: int = 0
    known: int = 0
    cut_short: bool = False  # an unfinished last round was left out
    faults: list[Message] = field(default_factory=list)

    def count(self, record: Record, kept: uploads.StoredRecord) -> None:
        self.added += kept.is_new
        self.rounds_added += len(record.results) if kept.is_new else 0
        self.known += not kept.is_new
        self.rounds += len(record.rounds)
        self.cut_short |= len(record.results) < len(record.rounds)

    def is_too_full_for(self, record: Record) -> bool:
        """True if adding this record would exceed an upload's limit of rounds.

        The first record always fits.
        """
        too_many = self.rounds_added + len(record.results) > uploads.MOST_ROUNDS
        return too_many and self.rounds_added > 0

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        return replace(cls(**stored), faults=list(map(read_message, stored.get("faults", ()))))

    def to_dict(self) -> dict[str, Any]:
        return asdict(replace(self, faults=[])) | {"faults": list(map(write_message, self.faults))}


def enqueue(*, owner: User, content: bytes, rounds: int) -> None:
    compressed = zlib.compress(content, 1)
    with transaction.atomic():
        if waiting_for(owner.pk).count() >= MOST_WAITING:
            raise RefusedError("too_many_uploads", count=MOST_WAITING)
        upload = Upload.objects.create(owner=owner, rounds=rounds, due_at=timezone.now())
        UploadedFile.objects.create(upload=upload, compressed=compressed)


def waiting_for(player_id: int) -> QuerySet[Upload]:
    return Upload.objects.filter(owner=player_id, due_at__isnull=False)


def collect_reports(player_id: int) -> list[UploadReport]:
    """Return the reports of the player's finished uploads, and delete those uploads."""
    over = Upload.objects.filter(owner=player_id, due_at=None)
    return [UploadReport.from_dict(each.outcome) for each in over if each.delete()[0]]


def next_job() -> Upload | None:
    return Upload.objects.filter(due_at__lte=timezone.now()).order_by("due_at", "pk").first()


def claim(*, job: Upload) -> bool:
    return leases.take(Upload.objects.filter(pk=job.pk), seen=job.due_at, length=LEASE)


def renew(*, job: Upload) -> None:
    leases.extend(Upload.objects.filter(pk=job.pk), length=LEASE)


def process_upload(key: int) -> None:
    """Store a queued upload's records, resuming where it stopped."""
    job = Upload.objects.get(pk=key)
    outcome, file = UploadReport.from_dict(job.outcome), UploadedFile.objects.get(upload=job)
    if job.half_stored and job.half_stored.host_id is None:
        uploads.discard(job.half_stored)

    def note(**columns: object) -> None:
        if not Upload.objects.filter(pk=key).update(**columns):
            raise Upload.DoesNotExist

    def note_rounds(game: Game, stored: int) -> None:
        note(half_stored=game, rounds_done=outcome.rounds + stored)

    records = uploads.checked_records(io.BytesIO(zlib.decompress(file.compressed)))
    for record in islice(records, outcome.read, None):
        if isinstance(record, Message):
            outcome.faults.append(record)
        elif outcome.is_too_full_for(record):
            outcome.faults.append(Message("upload_too_big", rounds=uploads.MOST_ROUNDS))
            break
        else:
            owner = User.objects.get(uploads=key)  # afresh, since a guest may have signed in
            kept = uploads.store_record(owner=owner, record=record, on_commit=note_rounds)
            outcome.count(record, kept)
            # The guest's games may have been handed over while this one had no owner yet.
            if kept.is_new:
                now_owner = User.objects.get(uploads=key)
                Game.objects.filter(pk=kept.game.pk, host=owner).update(host=now_owner)
        outcome.read += 1
        note(half_stored=None, rounds_done=outcome.rounds, outcome=outcome.to_dict())
    _finish(key, outcome)


def record_failure(*, job: Upload) -> None:
    """Count a failed upload, and retry it; after too many failures, finish it with an error."""
    same = Upload.objects.filter(pk=job.pk, due_at__isnull=False)
    same.update(failures=F("failures") + 1, due_at=timezone.now())
    if failed := same.filter(failures__gte=FAILURES_UNTIL_DROPPED).first():
        outcome = UploadReport.from_dict(failed.outcome)
        outcome.faults.append(Message("upload_failed", number=outcome.read + 1))
        _finish(job.pk, outcome)


@transaction.atomic
def _finish(key: int, outcome: UploadReport) -> None:
    Upload.objects.filter(pk=key).update(due_at=None, outcome=outcome.to_dict())
    UploadedFile.objects.filter(upload=key).delete()
    # People take turns: the owner's other uploads go to the back of the queue.
    now = timezone.now()
    Upload.objects.filter(owner__uploads=key, due_at__lte=now).update(due_at=now)
