"""Middleware that activates each visitor's language."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from accounts.models import User
from accounts.preferences import preferences_for

# These are the same for everyone, and must not need the session or the database.
SESSIONLESS_PATHS = ("/words/", "/healthz", "/metrics", "/favicon.ico", "/service-worker.js")


def choose(preferred: str, accept_language: str) -> str:
    """Return the player's preferred language, else the browser's, else the site's."""
    if preferred in dict(settings.LANGUAGES):
        return preferred
    return _of_browser(accept_language) or settings.HEARTS_LANGUAGE


def _of_browser(accept_language: str) -> str:
    for asked, quality in parse_accept_lang_header(accept_language):
        with suppress(LookupError):
            if quality:
                return translation.get_supported_language_variant(asked)
    return ""


def _remember(request: HttpRequest) -> None:
    """Save the browser's language on the user, for notifications composed outside a request."""
    user, asked = request.user, _of_browser(request.headers.get("Accept-Language", ""))
    if isinstance(user, User) and user.is_active and asked not in ("", user.browser_language):
        User.objects.filter(pk=user.pk).update(browser_language=asked)


class LanguageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path.removeprefix(settings.HEARTS_PREFIX).startswith(SESSIONLESS_PATHS):
            return self.get_response(request)
        preferred = preferences_for(request)["language"]
        language = choose(preferred, request.headers.get("Accept-Language", ""))
        with translation.override(language):
            response = self.get_response(request)
        _remember(request)  # Afterwards, since the view may have made a guest.
        patch_vary_headers(response, ["Accept-Language"])
        response.headers.setdefault("Content-Language", language)
        return response
