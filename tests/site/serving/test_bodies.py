"""A large or odd form holds up nobody else, and is refused in plain words."""

import asyncio
import subprocess
import sys

import pytest
from asgiref.testing import ApplicationCommunicator
from django.db import DEFAULT_DB_ALIAS, connections
from django.http import StreamingHttpResponse
from django.urls import path

from hearts_site.serving.page_handler import PageHandler
from tests.support.client import Visitor
from tests.support.server import PATIENCE, ROOT

MULTIPART = "multipart/form-data; boundary=b"
URLENCODED = "application/x-www-form-urlencoded"
PART = b'--b\r\nContent-Disposition: form-data; name="text"%s\r\n\r\n%s\r\n'
END = b"--b--\r\n"

# In a process of its own, because importing Daphne installs a reactor.
WHAT_TWISTED_PARSES = """
import sys
from unittest.mock import Mock
from twisted.internet.testing import StringTransport
from hearts_site.serving.request_limit import LimitedFactory, LimitedRequest
LimitedRequest.process = lambda request: print(request.args)
protocol = LimitedFactory(Mock()).buildProtocol(None)
protocol.makeConnection(StringTransport())
protocol.dataReceived(sys.stdin.buffer.read())
"""


@pytest.mark.parametrize(
    ("kind", "body"), [(MULTIPART, PART % (b"", b"x") + END), (URLENCODED, b"text=x")]
)
def test_no_form_is_parsed_on_the_event_loop(kind, body):
    head = f"POST / HTTP/1.1\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n"
    command, request = [sys.executable, "-c", WHAT_TWISTED_PARSES], head.encode() + body
    parsed = subprocess.check_output(command, input=request, cwd=ROOT, timeout=PATIENCE)
    assert parsed.strip() == b"{}"


@pytest.mark.parametrize(
    ("kind", "body", "cause"),
    [
        (MULTIPART, PART % (b"", b"\r\n" * 2_000_000) + END, "at most 2.5\xa0MB of text"),
        (URLENCODED, b"text=" + b"%0D%0A" * 700_000, "at most 2.5\xa0MB of text"),
        (URLENCODED, b"text=&" * 2_000, "too many fields or files"),
        (MULTIPART, PART % (b'; filename="a"', b"x") * 200 + END, "too many fields or files"),
    ],
    ids=["blank lines", "encoded blank lines", "fields", "files"],
)
def test_a_form_that_holds_too_much_is_told_so(server, kind, body, cause):
    ann, earlier = Visitor(server), len(server.log)
    ann.get("/accounts/login/")
    ann.headers = {"Content-Type": kind}
    assert cause in ann.get("/accounts/login/", body)
    assert ann.status == 413
    assert not server.log[earlier:]


used = []


def failing_download(request):
    def rows():
        used.append(connections[DEFAULT_DB_ALIAS])
        used[-1].ensure_connection()
        yield "one row"
        raise LookupError

    return StreamingHttpResponse(rows())


urlpatterns = [path("", failing_download)]


@pytest.mark.urls(__name__)
@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_a_download_that_fails_midway_gives_back_its_connection(transactional_db):
    async def download():
        scope = {"type": "http", "method": "GET", "path": "/", "headers": []}
        page = ApplicationCommunicator(PageHandler(), scope)
        await page.send_input({"type": "http.request"})
        await page.wait(PATIENCE)

    with pytest.raises(LookupError):
        asyncio.run(download())
    assert used.pop().connection is None
