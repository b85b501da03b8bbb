"""Template tags for the avatars (faces) of people and of computer players."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.faces import FACES
from accounts.models import User
from games.services.play.opening import COMPUTER_NAMES

from .bot_accounts import initial

register = template.Library()


@register.simple_tag
def face(name: str, seat: int) -> SafeString:
    """Render the SVG avatar of the computer player `name`, or else the default for `seat`."""
    owner = name if name in COMPUTER_NAMES else COMPUTER_NAMES[seat]
    return _svg("face", "faces/faces.svg", owner.lower())


@register.filter
def face_icon(key: str) -> SafeString:
    """Render the avatar with this key, sized to stand beside a name. Empty if there is none."""
    return _svg("face face--own", "faces/people.svg", key) if key in FACES else SafeString()


@register.simple_tag
def avatar(person: User) -> SafeString:
    """Render a round badge with a person's avatar, or with their initial if they have none."""
    picture = face_icon(person.face) or initial(person.name)
    return format_html('<span class="portrait" aria-hidden="true">{}</span>', picture)


def _svg(classes: str, sprite: str, key: str) -> SafeString:
    svg = '<svg class="{}" viewBox="0 0 48 48" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(svg, classes, static(sprite), key)
