"""Checks of whether mail can be sent, which send none."""

import logging
from smtplib import SMTPResponseException

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends import console, smtp
from django.core.mail.message import sanitize_address

logger = logging.getLogger(__name__)


def goes_to_console() -> bool:
    return isinstance(get_connection(), console.EmailBackend)


def would_be_accepted(address: str) -> bool:
    """Return whether the SMTP server accepts this recipient, without sending a message.

    It runs for every address, so reporting a failure does not reveal who has an account.
    """
    backend = get_connection()
    if not isinstance(backend, smtp.EmailBackend):
        return True
    try:
        with backend:
            server = backend.connection
            assert server
            server.ehlo_or_helo_if_needed()
            _require_success(*server.mail(sanitize_address(settings.DEFAULT_FROM_EMAIL, "utf-8")))
            _require_success(*server.rcpt(sanitize_address(address, "utf-8")))
    except (OSError, ValueError) as error:
        logger.error("Mail cannot be sent. Check EMAIL_URL and EMAIL_FROM: %r", error)
        return False
    return True


def _require_success(code: int, reply: bytes) -> None:
    if code not in (250, 251):
        raise SMTPResponseException(code, reply)
