"""Lease renewal and failure handling for a job from a queue in the database."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import ModuleType

from django.db import InterfaceError, OperationalError
from django.db.models import Model

from games.live.runtime import database
from games.live.runtime.tasks import every, spawn

logger = logging.getLogger(__name__)


@asynccontextmanager
async def leased(queue: ModuleType, job: Model, *, gone: type[Exception]) -> AsyncIterator[None]:
    """`queue` has `LEASE`, `renew` and `record_failure`. `gone` means that the job was deleted."""

    async def renew_lease() -> None:
        await database.write(queue.renew, job=job)

    renewing = spawn(every(queue.LEASE.total_seconds() / 3, renew_lease))
    try:
        yield
    except gone:
        pass
    except (OperationalError, InterfaceError):
        raise  # the database's fault: the job is retried when its lease expires
    except Exception:
        logger.exception("%s %s failed", type(job).__name__, job.pk)
        await database.write(queue.record_failure, job=job)
    finally:
        renewing.cancel()
