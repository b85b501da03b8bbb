"""Composing mail, and whether the site has a mail server."""

from email.utils import make_msgid, parseaddr
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends import console
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.encoding import punycode


def goes_to_console() -> bool:
    return isinstance(get_connection(), console.EmailBackend)


def compose(template: str, context: dict[str, Any], *, to: str) -> EmailMessage:
    """Render a template whose first line is the subject."""
    subject, _, body = render_to_string(template, context).strip().partition("\n")
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {
        "Auto-Submitted": "auto-generated",  # No out-of-office replies.
        "Content-Language": str(translation.get_language()),
        "Message-ID": make_msgid(domain=punycode(domain)),  # Django's would name this machine.
    }
    return EmailMessage(subject, body.strip() + "\n", to=[to], headers=headers)
