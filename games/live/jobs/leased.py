"""The consumer loop of a queue in the database: claiming jobs, renewing leases, and failures."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from types import ModuleType
from typing import Any

from django.db import InterfaceError, OperationalError

from games.live.runtime import database
from games.live.runtime.tasks import every, spawn

logger = logging.getLogger(__name__)


async def consume(
    queue: ModuleType, do: Callable[[Any], Awaitable[None]], *, gone: type[Exception]
) -> None:
    """Claim and run each due job of a queue, renewing its lease while it runs.

    `gone` is the exception that means a job was deleted while it ran, and is ignored.
    """
    while job := await database.read(queue.next_job):
        if not await database.write(queue.claim, job=job):
            continue
        renew = partial(database.write, queue.renew, job=job)
        renewing = spawn(every(queue.LEASE.total_seconds() / 3, renew))
        try:
            await do(job)
        except gone:
            pass
        except (OperationalError, InterfaceError):
            raise  # the database's fault: the job is retried when its lease expires
        except Exception:
            logger.exception("%s %s failed", type(job).__name__, job.pk)
            await database.write(queue.record_failure, job=job)
        finally:
            renewing.cancel()
