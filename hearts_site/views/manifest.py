"""The web app manifest, which lets a phone add the site to its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.words.site_name import site_name

FELT = "#103828"
ICONS = (
    ("icon-192.png", "192x192", "any"),
    ("icon-512.png", "512x512", "any"),
    ("icon-maskable-512.png", "512x512", "maskable"),
)


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    home = reverse("home")
    content = {
        "name": site_name(),
        "short_name": site_name(),
        "description": gettext("Play Hearts against computers, friends or anyone online."),
        "id": home,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [
            {"src": static(f"icons/{file}"), "sizes": size, "type": "image/png", "purpose": use}
            for file, size, use in ICONS
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")
