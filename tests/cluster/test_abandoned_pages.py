"""A page whose reader has gone still gives back its connection to PostgreSQL."""

import socket

import psycopg
import pytest

from hearts_site.backends.postgresql.base import PAGE_CONNECTIONS
from tests.cluster.steps import eventually
from tests.support.client import Visitor

pytestmark = pytest.mark.cluster

REQUEST = b"GET /lobby/ HTTP/1.1\r\nHost: localhost\r\nCookie: sessionid=%s\r\n\r\n"
WAITING = (
    "SELECT count(*) FROM pg_locks WHERE relation = 'django_session'::regclass AND NOT granted"
)


def test_pages_are_served_after_every_slot_was_held_by_a_reader_who_left(cluster):
    server = cluster.servers[0]
    ann = Visitor(server)
    ann.press("/play/")
    earlier = len(server.log)
    with psycopg.connect(cluster.postgresql.url()) as database:
        database.execute("LOCK TABLE django_session")
        for held in range(1, PAGE_CONNECTIONS + 1):
            with socket.create_connection(("127.0.0.1", server.port)) as reader:
                reader.sendall(REQUEST % ann.cookie("sessionid").encode())
                eventually(lambda n=held: database.execute(WAITING).fetchone()[0] >= n)
        eventually(lambda: server.log[earlier:].count("took too long") >= PAGE_CONNECTIONS)
    ann.get("/lobby/")
    assert ann.status == 200
