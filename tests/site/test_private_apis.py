"""What the site overrides or calls in a library that has not promised to keep it.

A method that is renamed upstream leaves our override unused, and nothing else would say so.
"""

import subprocess
import sys
from contextlib import suppress
from inspect import getsource

import pytest
from channels.consumer import AsyncConsumer, get_handler_name
from django.core.mail.backends.smtp import EmailBackend
from django.core.management.commands import runserver
from django.db import connections, transaction
from django.db.backends.base.operations import BaseDatabaseOperations
from django.db.backends.postgresql.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import trans_real
from packaging.requirements import Requirement

from games.services.core.database.django_internals import awaiting_commit
from hearts_site.backends.staticfiles import HashedStorage
from tests.site.test_requirements import RUNNING
from tests.support.server import PATIENCE, ROOT

# In a process of its own, because importing Daphne installs a reactor.
DAPHNE = """
from inspect import getsource, signature
from hearts_site.serving.server import LimitedFactory, LimitedRequest, Server
from twisted.web.http import Request
from autobahn.websocket.protocol import WebSocketProtocol

for ours, names in {
    Server: ["run", "kill_all_applications"],
    LimitedRequest: ["gotLength", "handleContentChunk", "process"],
    LimitedFactory: ["buildProtocol"],
}.items():
    for name in names:
        sizes = {len(signature(getattr(each, name)).parameters) for each in (ours, ours.__base__)}
        assert len(sizes) == 1, name
assert "self.factory._batched_timer.call_later(" in getsource(WebSocketProtocol._sendAutoPing)
assert "parsePOSTFormSubmission" in signature(Request.__init__).parameters
assert "self.kill_all_applications" in getsource(Server.__base__.run)
assert 'self.connections[protocol]["application_instance"]' in getsource(Server.create_application)
"""


@pytest.mark.parametrize(
    ("library", "untried"),
    [("daphne", "4.3"), ("twisted", "27"), ("django", "6.0"), ("channels", "5")],
)
def test_a_library_that_we_reach_into_has_an_upper_bound(library, untried):
    (required,) = [each for each in map(Requirement, RUNNING) if each.name == library]
    assert untried not in required.specifier


def test_daphne_still_has_what_the_server_builds_on():
    subprocess.run([sys.executable, "-c", DAPHNE], cwd=ROOT, timeout=PATIENCE, check=True)


@pytest.mark.parametrize(
    ("theirs", "name"),
    [
        (DatabaseWrapper, "get_new_connection"),
        (DatabaseWrapper, "pool"),
        (HashedStorage.__base__, "_js_module_import_aggregation_patterns"),
        (HashedStorage.__base__, "max_post_process_passes"),
        (EmailBackend, "connection_class"),
        (runserver.Command, "inner_run"),
        (connections, "configure_settings"),
        (BaseDatabaseOperations, "sql_flush"),
        (BaseDatabaseOperations, "execute_sql_flush"),
        (MigrationExecutor, "migration_plan"),
        (trans_real, "parse_accept_lang_header"),
    ],
)
def test_django_still_has(theirs, name):
    assert hasattr(theirs, name)


@pytest.mark.django_db
def test_what_awaits_a_commit_is_seen_latest_first_unless_it_was_rolled_back():
    transaction.on_commit(list)
    with suppress(KeyError), transaction.atomic():
        transaction.on_commit(set)
        raise KeyError
    transaction.on_commit(dict)
    assert list(awaiting_commit()) == [dict, list]


def test_channels_still_sends_and_dispatches_as_the_lean_consumer_does():
    assert get_handler_name({"type": "websocket.receive"}) == "websocket_receive"
    assert "get_handler_name(message)" in getsource(AsyncConsumer.dispatch)
    assert "self.base_send(message)" in getsource(AsyncConsumer.send)
