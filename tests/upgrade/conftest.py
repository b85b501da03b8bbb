"""Puts a release's site where today's code finds it, as it was left yesterday."""

import json
import lzma
import tarfile
from contextlib import ExitStack
from datetime import UTC, date, datetime, timedelta
from email.message import Message
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.request import Request
from urllib.response import addinfourl

import psycopg
import pytest

from tests.support.client import Visitor
from tests.support.postgresql import empty_database
from tests.support.server import Server, link_static_files

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())
SQLITE_DATES = """
    SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND lower(c.type) IN ('date', 'datetime')
"""
POSTGRESQL_DATES = """
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' AND udt_name IN ('date', 'timestamptz')
"""


class Site(NamedTuple):
    server: Server
    kept: Path
    facts: dict
    moved_by: timedelta

    def table(self, name):
        return f"/games/{self.facts['games'][name]}/"

    def moved(self, moment):
        return datetime.fromisoformat(moment) + self.moved_by

    def visitor(self, name):
        """Their browser, which still has the cookie that the release gave it."""
        visitor = Visitor(self.server)
        answer = Message()
        answer["Set-Cookie"] = f"sessionid={self.facts['sessions'][name]}; Path=/"
        response = addinfourl(BytesIO(), answer, self.server.url)
        visitor.cookies.extract_cookies(response, Request(self.server.url))
        return visitor


def move_dates(server, days):
    """Or sessions would expire, and chores clear the site, as the kept copy grows older."""
    if "DATABASE_URL" in server.env:
        columns, moved = POSTGRESQL_DATES, f"{{0}} + interval '{24 * days} hours'"
    else:
        columns, moved = (
            SQLITE_DATES,
            f"date(substr({{0}}, 1, 10), '{days} days') || substr({{0}}, 11)",
        )
    changes = {}
    for table, column in server.db.query(columns):
        name = f'"{column}"'
        changes.setdefault(table, []).append(f"{name} = {moved.format(name)}")
    server.db.together(
        [(f'UPDATE "{table}" SET {", ".join(each)}', ()) for table, each in changes.items()]
    )


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def kept(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, kept, tmp_path):
    """Upgraded as docs/hosting.md says to, and running."""
    facts = json.loads((kept / "facts.json").read_text("utf-8"))
    moved_by = datetime.now(UTC).date() - timedelta(days=1) - date.fromisoformat(facts["made_on"])
    with tarfile.open(kept / "backup.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    server = Server(tmp_path / "backup", prepared=False)
    link_static_files(server.data_dir)
    with ExitStack() as stack:
        if request.param == "postgresql":
            server.database.unlink()
            url = server.env["DATABASE_URL"] = stack.enter_context(empty_database())
            with psycopg.connect(url) as connection:
                connection.execute(lzma.decompress((kept / "postgresql.sql.xz").read_bytes()))
        move_dates(server, moved_by.days)
        if "club" in facts:  # The kept club was made without one.
            server.db.query("UPDATE games_club SET next_night = '2099-01-08 19:30:00'")
        if request.param == "postgresql":
            server.run("migrate")
        yield Site(stack.enter_context(server), kept, facts, moved_by)
