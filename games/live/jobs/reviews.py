"""The consumer of the review queue. One job is one seat in one round."""

from games.bots.review import judging
from games.live.runtime import background, database
from games.live.runtime.activity import activity
from games.models import Review, Round
from games.services.archive import review_accuracy, review_queue

from .leased import consume

SECONDS = 1


async def process_queue() -> None:
    # Deleting or reopening a round deletes its job.
    await consume(review_queue, _do, gone=Round.DoesNotExist)


async def sum_earlier_reviews() -> None:
    if columns := await database.read(review_accuracy.next_unsummed):
        await database.write(review_accuracy.store_sums, columns=columns)
        activity.note()  # so that the next batch is not left to the idle poll


async def _do(job: Review) -> None:
    work = await database.read(review_queue.review_function, job)
    findings = await background.process.run(work)
    version = await background.process.run(judging.version)
    await database.write(review_queue.store, job=job, findings=findings, version=version)
