"""A password in an smtp:// URL, against a real mail server."""

import ssl
from contextlib import ExitStack, contextmanager
from smtplib import SMTPNotSupportedError

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Sink
from aiosmtpd.smtp import AuthResult
from django.core.mail import EmailMessage

from hearts_site.backends import smtp
from tests.support.cluster.part import free_port

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
AUTHORITY = trustme.CA()


@contextmanager
def mail_server(*, offers_tls):
    """Gives its port, and a list that says of each sign-in whether it was encrypted."""
    sign_ins, context = [], ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    AUTHORITY.issue_cert("127.0.0.1").configure_cert(context)

    def authenticate(server, session, *_):
        sign_ins.append("encrypted" if session.ssl else "clear")
        return AuthResult(success=True)

    server = Controller(
        Sink(),
        hostname="127.0.0.1",
        port=free_port(),
        tls_context=context if offers_tls else None,
        authenticator=authenticate,
        auth_require_tls=False,
    )
    with ExitStack() as stack:
        server.start()
        stack.callback(server.stop)
        yield server.port, sign_ins


def send(port):
    backend = smtp.EmailBackend("127.0.0.1", port, "ann", "hunter2")
    return EmailMessage("Hello", to=["bob@example.org"], connection=backend).send()


def test_the_password_is_encrypted_and_goes_only_to_a_trusted_server(monkeypatch):
    with mail_server(offers_tls=True) as (port, sign_ins), AUTHORITY.cert_pem.tempfile() as trusted:
        with pytest.raises(ssl.SSLCertVerificationError):
            send(port)
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        assert send(port) == 1
    assert sign_ins == ["encrypted"]


def test_without_starttls_the_password_never_leaves_this_machine(monkeypatch):
    with mail_server(offers_tls=False) as (port, sign_ins):
        assert send(port) == 1
        monkeypatch.setattr(smtp, "is_this_machine", lambda address: False)
        with pytest.raises(SMTPNotSupportedError):
            send(port)
    assert sign_ins == ["clear"]
