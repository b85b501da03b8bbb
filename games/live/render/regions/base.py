"""A region is one element of the table's page, pushed whole whenever its content changes."""

from collections.abc import Callable, Hashable
from enum import Flag, auto
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.live.render.scene import Scene

_PLACEHOLDER = "\0"  # No name can contain it.


class Changes(Flag):
    """Flags for which frequent events (a card, a pass, Continue) can change a part of the page.

    Any other change to the game recomputes every part.
    """

    OTHERWISE = 0
    WITH_OWN_TURN = auto()  # a card, for the seat that played it and the one that plays next
    WITH_OTHER_TURNS = auto()
    WITH_CONTINUE = auto()
    WITH_ANY_CARD = WITH_OWN_TURN | WITH_OTHER_TURNS


class Region(NamedTuple):
    """One separately updated part of a game's page: a template, and a function for its content.

    The content (`c` in the template) must be hashable: equal content is rendered once for each
    language, and not resent. A `public` region is computed once for all viewers, from a spectator's
    scene, so its content must hold no translated text. Translate in its properties or its template.
    """

    name: str
    template: str
    content: Callable[[Scene], Hashable]
    public: bool = False
    changes: Changes = Changes.WITH_ANY_CARD
    # For a tuple that seldom repeats although its items do. The template gets only whether there
    # is content, and shows the items as `placeholder`.
    render_item: Callable[[Any, str], SafeString] | None = None

    def render(self, content: Any) -> SafeString:
        language = str(get_language())
        if self.render_item is None:
            return render_cached(self.template, content, language)
        items = SafeString("".join(self.render_item(item, language) for item in content or ()))
        return fill_placeholder(self.template, content is not None, items, language)


def fill_placeholder(template: str, content: Hashable, text: str, language: str) -> SafeString:
    """Render a template from the cache, and put `text` in its placeholder.

    One rendering thus serves any text. docs/performance.md gives the saving.
    """
    html = render_cached(template, content, language)
    return SafeString(html.replace(_PLACEHOLDER, conditional_escape(text)))


def render_cached(template: str, content: Hashable, language: str) -> SafeString:
    """Render a template with `content` as `c`, once for each content and active `language`."""
    return (_render.__wrapped__ if settings.DEBUG else _render)(template, content, language)


@lru_cache(maxsize=8192, typed=True)
def _render(template: str, content: Hashable, language: str) -> SafeString:
    html = render_to_string(template, {"c": content, "placeholder": _PLACEHOLDER})
    return mark_safe(" ".join(html.split()))  # noqa: S308 (the template escaped it)
