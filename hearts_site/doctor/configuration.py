"""The checks of the settings. A malformed one has already stopped the command with its cure."""

from collections.abc import Iterator

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.links import is_this_machine
from hearts_site.doctor import address, cures
from hearts_site.doctor.findings import Finding, fault, note, ok


def check_settings() -> Iterator[Finding]:
    origin = settings.HEARTS_ORIGIN or ""
    if settings.DEBUG:
        yield fault(
            _("Debug pages are on, and reveal cards and settings."), _("Unset `HEARTS_DEBUG`.")
        )
    else:
        yield ok(_("The settings are valid."))
    if origin.startswith("http:") and not is_this_machine(origin):
        text = _("Without HTTPS, passwords travel unencrypted and push does not work.")
        yield note(text, cures.HTTPS)


def check_request(request: HttpRequest) -> Iterator[Finding]:
    """Check the way that an administrator's own request came, which no stranger can forge."""
    if "X-Forwarded-For" in request.headers and not settings.HEARTS_PROXIES:
        yield address.shared_address()
    page = request.headers.get("Referer", "")
    if page.startswith(f"https://{request.get_host()}/") and not settings.SESSION_COOKIE_SECURE:
        text = _("You opened the site by HTTPS, but it is not set up for that.")
        yield fault(text, cures.HTTPS)
