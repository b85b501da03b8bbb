"""The consumer of the queue of large uploads, which a worker process stores."""

from functools import partial

from django.core.exceptions import ObjectDoesNotExist

from games.live.runtime.background import Background
from games.live.runtime.worker_functions import with_django
from games.models import Upload
from games.services.archive import upload_queue

from .leased import consume

SECONDS = 1
# Not the lowest priority: it takes the database's lock, which tables then wait for.
process = Background(niceness=2)


async def process_queue() -> None:
    await consume(upload_queue, _do, gone=ObjectDoesNotExist)
    await process.stop_if_idle()


async def _do(job: Upload) -> None:
    await process.run(partial(with_django, f"{upload_queue.__name__}.process_upload", job.pk))
