"""The JavaScript translation catalogue, in one language."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from games.live.runtime.identity import build_id

FOR_EVER = "public, max-age=315360000, immutable"

# Naming a package keeps the admin panel's sentences out. Ours come from LOCALE_PATHS.
_catalogue = JavaScriptCatalog.as_view(packages=["games"])


@require_safe
def script_words(request: HttpRequest, language: str, build: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        response = _catalogue(request)
    assert isinstance(response, HttpResponse)
    # During an upgrade a page may reach a server of another build, whose words must not be kept.
    response["Cache-Control"] = FOR_EVER if build == build_id() else "no-store"
    return response
