"""The service worker's script. It is served beside the home page, as its path sets its scope."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the service worker's script, which is the same for every user.

    It includes the offline page, so the worker needs no cache.
    """
    language = request.GET.get("language", "")
    if language not in dict(settings.LANGUAGES):
        language = settings.HEARTS_LANGUAGE
    with translation.override(language):
        site = {
            "offlinePage": render_to_string("site/offline.html", {"language": language}),
            "icon": static("icons/icon-192.png"),
        }
    code = json.dumps(static("js/notifications/service-worker.js"))
    script = f"self.site = {json.dumps(site)};\nimportScripts({code});\n"
    return HttpResponse(script, content_type="text/javascript")
