"""An SMTP backend that never sends a password over a network unencrypted."""

import smtplib
import ssl
from ipaddress import ip_address

from django.core.mail.backends import smtp


class _EncryptingSMTP(smtplib.SMTP):
    def login(
        self, user: str, password: str, *, initial_response_ok: bool = True
    ) -> tuple[int, bytes]:
        """Log in to the mail server, first switching to TLS if the connection is not encrypted.

        Only a server on this machine may lack STARTTLS. Any other raises SMTPNotSupportedError.
        """
        self.ehlo_or_helo_if_needed()
        assert self.sock
        if not isinstance(self.sock, ssl.SSLSocket) and (
            self.has_extn("starttls") or not is_this_machine(self.sock.getpeername()[0])
        ):
            self.starttls(context=ssl.create_default_context())
        return super().login(user, password, initial_response_ok=initial_response_ok)


def is_this_machine(address: str) -> bool:
    return ip_address(address).is_loopback


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return smtplib.SMTP_SSL if self.use_ssl else _EncryptingSMTP
