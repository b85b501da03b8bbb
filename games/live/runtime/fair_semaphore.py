"""An asyncio semaphore that serves its waiters round-robin by person."""

import asyncio
from collections import deque
from collections.abc import Hashable


class FairSemaphore:
    """A semaphore that serves waiting requests round-robin by the person who made them.

    A newcomer waits for at most one request of each other person, however many those have.
    """

    def __init__(self, slots: int = 1) -> None:
        self._free = slots
        self._queues: dict[Hashable, deque[asyncio.Future[None]]] = {}  # in serving order

    def waiting_for(self, person: Hashable) -> int:
        return len(self._queues.get(person, ()))

    def others_waiting(self, person: Hashable) -> int:
        return len(self._queues) - (person in self._queues)

    async def acquire(self, person: Hashable) -> None:
        if self._free:
            self._free -= 1
            return
        granted = asyncio.get_running_loop().create_future()
        queue = self._queues.setdefault(person, deque())
        queue.append(granted)
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():  # the slot was granted just before the cancellation
                self.release()
            elif granted in queue:
                queue.remove(granted)
                if not queue:
                    del self._queues[person]
            raise

    def release(self) -> None:
        while self._queues:
            person = next(iter(self._queues))
            queue = self._queues.pop(person)
            granted = queue.popleft()
            if queue:
                self._queues[person] = queue
            if not granted.cancelled():
                granted.set_result(None)
                return
        self._free += 1
