"""Template filters that display the teams (sides) in a game with partners."""

from collections.abc import Sequence

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters import sides
from games.rules import Rules

register = template.Library()


@register.filter
def side_mark(letter: str) -> SafeString:
    """Render a team's letter as a badge. It is empty without a letter, as with no partners."""
    if not letter:
        return SafeString()
    name = gettext("Side %(letter)s") % {"letter": letter}
    badge = '<span class="side-mark" data-letter="{}" role="img" aria-label="{}">{}</span>'
    return format_html(badge, letter, name, letter)


@register.filter
def side_letter(seat: int, rules: Rules) -> str:
    return sides.side_letter(rules, seat)


@register.filter
def by_side(names: Sequence[str], rules: Rules) -> list[sides.Side]:
    return sides.sides_of(rules, names)
