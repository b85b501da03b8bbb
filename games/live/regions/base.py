"""A region is one element of the table's page, pushed whole whenever its content changes."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.live.scene import Scene


class Region(NamedTuple):
    """`content` gives all that the template shows, as `c`: a hashable value, such as a NamedTuple.

    Equal content is rendered once and not sent again. A `public` region is the same for everyone,
    and is worked out once for all, from a spectator's scene.
    """

    name: str
    template: str
    content: Callable[[Scene], Hashable]
    public: bool = False

    def render(self, content: Hashable) -> SafeString:
        render = _render.__wrapped__ if settings.DEBUG else _render
        return render(self.template, content)


@lru_cache(maxsize=4096, typed=True)
def _render(template: str, content: Hashable) -> SafeString:
    html = render_to_string(template, {"c": content})
    return mark_safe(" ".join(html.split()))  # noqa: S308 (the template escaped it)
