from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from games.live.jobs import deliveries
from games.services.notifications.queue import DeliveryQueue
from games.services.notifications.ways import WAYS
from tests.notifications.steps import Pager
from tests.support.notifications import deliver


@pytest.fixture
def pager(monkeypatch):
    """One more way, which reaches everyone and keeps what it is given."""
    way = Pager()
    monkeypatch.setitem(WAYS, way.name, way)
    monkeypatch.setattr(deliveries, "QUEUES", (*deliveries.QUEUES, DeliveryQueue(way)))
    return way


@pytest.fixture
def wait():
    """Time stands at noon UTC. `wait(hours=1)` delivers, moves it on, and delivers again."""
    with time_machine.travel(datetime(2027, 1, 14, 12, tzinfo=UTC), tick=False) as clock:

        def later(**length):
            deliver()
            clock.shift(timedelta(**length))
            deliver()

        yield later
