"""The consumer of the queue of large uploads, which a worker process stores."""

from functools import partial

from django.core.exceptions import ObjectDoesNotExist

from games.live.runtime.worker_functions import with_django
from games.live.runtime.workers import Worker
from games.models import Upload
from games.services.archive import upload_queue

from .leased import consume

SECONDS = 1
# Not the lowest priority: it takes the database's lock, which tables then wait for.
process = Worker(niceness=2, idle_seconds=60)


async def process_queue() -> None:
    await consume(upload_queue, _do, gone=ObjectDoesNotExist)


async def _do(job: Upload) -> None:
    await process.run(partial(with_django, f"{upload_queue.__name__}.process_upload", job.pk))
