import gc
import os
import signal
import sys
from random import Random

import pytest
from django.core.cache import caches
from playwright.sync_api import expect

from accounts import bot_presence, limits
from accounts.models import User
from hearts_site.cli import OBJECTS_BETWEEN_COLLECTIONS
from tests.support.browser import TIMEOUT_MS, Chromium, Pages
from tests.support.people import person
from tests.support.server import ROOT, Server
from tests.support.tracebacks import TRACEBACKS

pytest_plugins = ["tests.support.django_database", "tests.toys.odd_values"]

EQUAL_PRIORITY = str(ROOT / "tests/support/equal_priority")


def pytest_configure():
    # A shell's background job ignores SIGINT, and the tests' servers would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Servers inherit the variable, and a worker gets the path of the process that starts it.
    inherited = os.environ.get("PYTHONPATH")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [EQUAL_PRIORITY, inherited]))
    sys.path.insert(0, EQUAL_PRIORITY)


def pytest_collection_finish():
    """Collect garbage less often, and without the walk through all that has been imported."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(autouse=True)
def _fresh_caches():
    for cache in caches.all():
        cache.clear()
    limits.memory.reset()
    bot_presence.memory.clear()


@pytest.fixture(autouse=True)
def _seeded_shuffles(request, monkeypatch):
    """A test gets the same deals and seatings each time. Real servers still shuffle at random."""
    rng = Random(request.node.name)
    monkeypatch.setattr("games.services.play.dealing._SECURE_SHUFFLE", rng)
    monkeypatch.setattr("games.services.clubs.nights._rng", rng)
    monkeypatch.setattr("games.services.duplicate.daily.SystemRandom", lambda: rng)


@pytest.fixture(autouse=True)
def tracebacks():
    """A traceback in any server's log fails the test, unless `tracebacks.allow(pattern)` expects
    it. This ends after the test's own servers have, so their stopping counts too."""
    yield TRACEBACKS
    if logs := TRACEBACKS.end_test():
        pytest.fail("A server logged a traceback:\n" + "\n".join(logs), pytrace=False)


@pytest.fixture
def real_priorities(monkeypatch):
    """The workers that this test starts lower their priority, as on a real site."""
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path != EQUAL_PRIORITY])


@pytest.fixture
def ann(db):
    return person("Ann")


@pytest.fixture
def bob(db):
    return person("Bob")


@pytest.fixture
def cy(db):
    return person("Cy")


@pytest.fixture
def people(db):
    """Four accounts, to fill a table."""
    return [person() for _ in range(4)]


@pytest.fixture
def root(db):
    return User.objects.create_superuser("Root")


@pytest.fixture
def ann_client(client, ann):
    """`client`, signed in as Ann."""
    client.force_login(ann)
    return client


@pytest.fixture
def staff(client, root):
    """`client`, signed in as the superuser."""
    client.force_login(root)
    return client


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real server, shared by the tests that need no settings of their own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a real server for this test alone: `start_server(HEARTS_PACE=1)`."""
    servers = []

    def start(**env):
        servers.append(Server(tmp_path_factory.mktemp("server"), env))
        return servers[-1].start()

    yield start
    for started in servers:
        started.stop()


@pytest.fixture(scope="session")
def _chromium():
    expect.set_options(timeout=TIMEOUT_MS)
    chromium = Chromium()
    yield chromium
    chromium.close()


@pytest.fixture
def browser(_chromium, monkeypatch):
    """The one Chromium. A test that has it may use `transactional_db`, but not `asyncio.run`."""
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with _chromium.in_use() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens pages: `new_page(360, 640, has_touch=True)`. A console or page error fails the test,
    unless `new_page.allow_errors(pattern)` expects it."""
    pages = Pages(browser)
    yield pages
    errors = pages.unexpected_errors()
    pages.close()
    assert not errors, "The browser reported errors:\n" + "\n".join(errors)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Show what the servers printed beside a failure."""
    report = yield
    if report.failed:
        report.sections.extend(("server log", log[-5000:]) for log in TRACEBACKS.recent_logs())
    return report
