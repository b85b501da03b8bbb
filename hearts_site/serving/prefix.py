"""The path prefix of a site such as https://example.org/hearts.

The URLconf is mounted at `settings.HEARTS_PREFIX`, so `reverse` includes it everywhere. Django's
FORCE_SCRIPT_NAME holds only on the thread of a request, and links are also made on many others.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any

from django.conf import settings
from django.urls import URLPattern, URLResolver, is_valid_path

Application = Callable[[Any, Any, Any], Awaitable[None]]
Routes = Iterable[URLPattern | URLResolver]


class PrefixMiddleware:
    """ASGI middleware that accepts a path with or without the prefix, as a proxy may strip it.

    A page's path leaves with the prefix, and a socket's without it.
    """

    def __init__(self, application: Application, routes: Routes) -> None:
        self._application = application
        self._sections = {"static", *_first_segments(routes)}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if prefix := settings.HEARTS_PREFIX:
            path = self._without(prefix, scope["path"])
            scope = scope | {"path": prefix + path if scope["type"] == "http" else path}
        await self._application(scope, receive, send)

    def _without(self, prefix: str, path: str) -> str:
        # nginx sends //lobby/ if `proxy_pass` ends with a slash and `location` does not.
        path = "/" + path.lstrip("/")
        if not f"{path}/".startswith(f"{prefix}/"):
            return path
        rest = path.removeprefix(prefix)
        # Under /games, the path /games/lobby/ has the prefix, and /games/TOKEN/ has lost it.
        return rest if rest[1:].partition("/")[0] in self._sections else path


def is_ambiguous() -> bool:
    """Whether the prefix is also a page's path, such as /play, which stripped would mean home."""
    prefix = settings.HEARTS_PREFIX
    page = prefix and is_valid_path(f"{prefix}{prefix}/")
    return bool(page and not page.kwargs)


def _first_segments(routes: Routes) -> Iterator[str]:
    for each in routes:
        route = str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver) and not route:
            yield from _first_segments(each.url_patterns)
        else:
            yield route.partition("/")[0]
