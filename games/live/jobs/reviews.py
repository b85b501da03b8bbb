"""The consumer of the review queue. One job is one seat in one round."""

from games.bots.review import judging
from games.live.runtime import background, database
from games.models import Review, Round
from games.services.archive import review_accuracy, review_queue

from .leased import leased

SECONDS = 1


async def process_queue() -> None:
    while job := await database.read(review_queue.next_job):
        if await database.write(review_queue.claim, job=job):
            await _do(job)
    await background.process.stop_if_idle()


async def sum_earlier_reviews() -> None:
    if columns := await database.read(review_accuracy.next_unsummed):
        await database.write(review_accuracy.store_sums, columns=columns)


async def _do(job: Review) -> None:
    # Deleting or reopening a round deletes its job.
    async with leased(review_queue, job, gone=Round.DoesNotExist):
        work = await database.read(review_queue.review_function, job)
        findings = await background.process.run(work)
        version = await background.process.run(judging.version)
        await database.write(review_queue.store, job=job, findings=findings, version=version)
