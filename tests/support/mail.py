"""A real mail server on loopback, which takes mail only over TLS and with a password."""

import re
import ssl
from email import message_from_bytes, policy
from urllib.parse import urlsplit

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.cluster.part import free_port

AUTHORITY = trustme.CA()
USER, PASSWORD = "hearts", "hunter2"


class MailServer:
    """`scheme` is smtp+tls for STARTTLS, or smtp+ssl. Set `refusal` to refuse each message."""

    def __init__(self, scheme="smtp+tls"):
        self.scheme, self.port = scheme, free_port()
        self.received, self.refusal, self._controller = [], None, None

    @property
    def url(self):
        return f"{self.scheme}://{USER}:{PASSWORD}@127.0.0.1:{self.port}"

    def start(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        AUTHORITY.issue_cert("127.0.0.1").configure_cert(context)
        tls = {"ssl_context": context, "auth_require_tls": False}
        if self.scheme == "smtp+tls":
            tls = {"tls_context": context, "require_starttls": True}
        self._controller = Controller(
            self, hostname="127.0.0.1", port=self.port, authenticator=_authenticate, **tls
        )
        self._controller.start()
        return self

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        message = message_from_bytes(envelope.content, policy=policy.default)
        if not session.authenticated:
            return "530 Sign in first"
        if self.refusal:
            return self.refusal.format(link=links_in(message)[0])
        self.received.append(message)
        return "250 OK"


def links_in(message):
    return re.findall(r"http\S+", message.get_content())


def path_in(message, index=0):
    return urlsplit(links_in(message)[index]).path


def _authenticate(server, session, envelope, mechanism, given):
    return AuthResult(
        success=(given.login.decode(), given.password.decode()) == (USER, PASSWORD), handled=False
    )
