import functools
import sys

import pytest
from django.core.cache import cache
from django.urls import include, path

from hearts_site import urls

CACHED_FUNCTION = type(functools.cache(print))


def forget_rendered_html():
    """A real process keeps its prefix, so its caches need no key for it."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("games.templatetags", "games.live.render")):
            for value in vars(module).values():
                if isinstance(value, CACHED_FUNCTION):
                    value.cache_clear()
    cache.clear()


@pytest.fixture
def move_to(settings):
    """Moves the site in this process to a path of http://testserver."""
    first, *others = settings.MIDDLEWARE
    settings.MIDDLEWARE = [first, "accounts.middleware.cookies.SiteCookiesMiddleware", *others]

    def move(prefix):
        class Mounted:
            urlpatterns = (path(f"{prefix}/"[1:], include(urls.pages)),)

        settings.HEARTS_ORIGIN, settings.HEARTS_PREFIX = "http://testserver", prefix
        settings.STATIC_URL, settings.ROOT_URLCONF = f"{prefix}/static/", Mounted
        forget_rendered_html()

    yield move
    forget_rendered_html()
