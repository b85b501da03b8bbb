"""A tag for the computer players' avatars."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.services.play.opening import COMPUTER_NAMES

register = template.Library()


@register.simple_tag
def face(name: str, seat: int) -> SafeString:
    """The SVG avatar of a computer's name, or the seat's default avatar for an unknown name."""
    owner = name if name in COMPUTER_NAMES else COMPUTER_NAMES[seat]
    return format_html(
        '<svg class="face" viewBox="0 0 48 48" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("faces/faces.svg"),
        owner.lower(),
    )
