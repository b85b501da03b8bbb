"""The consumer of the queue of large uploads, which a worker process stores."""

from functools import partial

from django.core.exceptions import ObjectDoesNotExist

from games.live.runtime import database
from games.live.runtime.background import Background
from games.live.runtime.worker_functions import with_django
from games.models import Upload
from games.services.archive import upload_queue

from .leased import leased

SECONDS = 1
# Not the lowest priority: it takes the database's lock, which tables then wait for.
process = Background(niceness=2)


async def process_queue() -> None:
    while job := await database.read(upload_queue.next_job):
        if await database.write(upload_queue.claim, job=job):
            await _do(job)
    await process.stop_if_idle()


async def _do(job: Upload) -> None:
    async with leased(upload_queue, job, gone=ObjectDoesNotExist):
        await process.run(partial(with_django, f"{upload_queue.__name__}.process_upload", job.pk))
