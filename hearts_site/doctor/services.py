"""The checks of the mail server and Redis."""

from collections.abc import Iterator
from smtplib import SMTPAuthenticationError

from django.conf import settings
from django.core import mail
from django.core.management import CommandError
from django.utils.translation import gettext as _

from hearts_site.backends.smtp import EmailBackend
from hearts_site.doctor.findings import Finding, fault, first_line, note, ok
from hearts_site.storage import preparation


def check_mail() -> Iterator[Finding]:
    """Connect and sign in to the mail server, and send nothing."""
    backend = mail.get_connection()
    if not isinstance(backend, EmailBackend):
        yield note(_("The site sends no mail."), _("Set `EMAIL_URL` for password resets by mail."))
        return
    values = {"server": f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"}
    try:
        with backend:
            pass
    except (OSError, UnicodeError) as error:
        text = _("The mail server %(server)s cannot be used: %(error)s.")
        cure = _("Check the host, the port and the scheme in `EMAIL_URL`.")
        if isinstance(error, SMTPAuthenticationError | UnicodeError):
            cure = _("Check the name and the password in `EMAIL_URL`.")
        yield fault(text % (values | {"error": first_line(error)}), cure)
    else:
        yield ok(_("The mail server %(server)s answers. No mail was sent.") % values)


def check_redis() -> Iterator[Finding]:
    if not settings.REDIS_URL:
        return
    try:
        with preparation.using_redis():
            yield ok(_("Redis answers."))
    except CommandError as error:
        yield fault(
            _("Redis cannot be used: %(error)s.") % {"error": first_line(error).partition(": ")[2]},
            _("Start Redis, or correct `REDIS_URL`."),
        )
