import pytest

from tests.support.postgresql import prepared_cluster
from tests.support.push import PushService

METRICS_TOKEN = "only-for-these-tests"


@pytest.fixture(scope="session")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="package")
def _cluster(push_service):
    settings = {"HEARTS_PACE": 0, "HEARTS_AUTO_REVIEW": 0, "HEARTS_METRICS_TOKEN": METRICS_TOKEN}
    settings["HEARTS_PUSH_ORIGINS"] = push_service.origin
    with prepared_cluster(settings=settings) as running:
        yield running


@pytest.fixture
def cluster(_cluster):
    """One cluster serves every test. Whatever a test has stopped is started again after it."""
    earlier = [len(server.log) for server in _cluster.servers]
    yield _cluster
    for part in _cluster.parts:
        part.start()
    for server, start in zip(_cluster.servers, earlier, strict=True):
        assert "Traceback" not in server.log[start:], server.log[start:]
