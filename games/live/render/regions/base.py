"""A region is one element of the table's page, pushed whole whenever its content changes."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.live.render.scene import Scene
from games.services.core.announce import Commit

Renderer = Callable[[Any], SafeString]


class Region(NamedTuple):
    """One separately updated part of a game's page: its content for a scene, and its HTML.

    Equal content is not resent. A `public` region is computed once for all viewers, from a
    spectator's scene, so its content must hold no translated text. Translate in its properties or
    its template.

    After a routine commit (a card, a pass or Continue) a region is computed only if
    `changes_with(commit)` is true. Any other commit computes every region.
    """

    name: str
    render: Renderer
    content: Callable[[Scene], Hashable]
    public: bool = False
    changes_with: Callable[[Commit], object] = lambda _: False


def template(name: str) -> Renderer:
    """Return a renderer that gives a template its content as `c`."""
    return partial(_render, name)


def cached_template(name: str) -> Renderer:
    """Like `template`, for content that repeats. It is rendered once for each language."""
    return partial(render_cached, name)


def render_cached(name: str, content: Hashable) -> SafeString:
    return _render(name, content) if settings.DEBUG else _cached(name, content, get_language())


@lru_cache(maxsize=4096, typed=True)
def _cached(name: str, content: Hashable, _language: str) -> SafeString:
    return _render(name, content)


def _render(name: str, content: Hashable) -> SafeString:
    html = render_to_string(name, {"c": content})
    return mark_safe(" ".join(html.split()))  # noqa: S308 (the template escaped it)
