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
    """Which of the commonest commits can change a region. At the others it is not worked out."""

    OTHERWISE = 0
    WITH_OWN_TURN = auto()  # a card, for the seat that played it and the one that plays next
    WITH_OTHER_TURNS = auto()
    WITH_CONTINUE = auto()
    WITH_ANY_CARD = WITH_OWN_TURN | WITH_OTHER_TURNS


class Region(NamedTuple):
    """`content` gives all that the template shows, as `c`: a hashable value, such as a NamedTuple.

    Equal content is rendered once in each language, and not sent again. A `public` region is the
    same for everyone, and is worked out once for all, from a spectator's scene: so its content
    must hold no translated text, only what is put into words as it is rendered.
    """

    name: str
    template: str
    content: Callable[[Scene], Hashable]
    public: bool = False
    changes: Changes = Changes.WITH_ANY_CARD
    # For a tuple that seldom repeats although its items do. The template gets only whether there
    # is content, and shows the items as `placeholder`.
    render_item: Callable[[Any], SafeString] | None = None

    def render(self, content: Any) -> SafeString:
        if self.render_item is None:
            return render_cached(self.template, content)
        items = SafeString("".join(map(self.render_item, content or ())))
        return fill_placeholder(self.template, content is not None, items)


def fill_placeholder(template: str, content: Hashable, text: str) -> SafeString:
    """Reuse one cached rendering for any `text`. docs/performance.md gives the saving."""
    html = render_cached(template, content)
    return SafeString(html.replace(_PLACEHOLDER, conditional_escape(text)))


def render_cached(template: str, content: Hashable) -> SafeString:
    """Render a template with `content` as `c`, once for each content and language."""
    return (_render.__wrapped__ if settings.DEBUG else _render)(template, content, get_language())


@lru_cache(maxsize=8192, typed=True)
def _render(template: str, content: Hashable, language: str | None) -> SafeString:
    """`language` is the active one, which belongs in the cache's key."""
    html = render_to_string(template, {"c": content, "placeholder": _PLACEHOLDER})
    return mark_safe(" ".join(html.split()))  # noqa: S308 (the template escaped it)
