"""Tags and filters for the site's name and build, forms, shortcuts, access and presence."""

from django import template
from django.contrib.auth.models import AnonymousUser
from django.utils.crypto import get_random_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.models import User
from games.live.runtime import identity
from games.live.sockets.presence import topic_signer
from games.models import Club, Game
from games.services.core import access, presence
from games.words.keys import KEYS
from games.words.site_name import site_name

register = template.Library()
register.simple_tag(site_name, name="site_name")


@register.simple_tag
def build_id() -> str:
    """The identifier of the running version of the code."""
    return identity.build_id()


@register.simple_tag
def idempotency_key() -> SafeString:
    """Render the hidden field that an `@idempotent` view needs in its form."""
    return format_html('<input type="hidden" name="press" value="{}">', get_random_string(22))


@register.filter
def key(english: str) -> str:
    """Translate an English keyboard shortcut into the active language's key for that action."""
    return str(KEYS[english])


@register.filter
def may_watch(user: User | AnonymousUser, game: Game) -> bool:
    return access.may_watch(game, user.pk)


@register.simple_tag
def game_topic(game: Game) -> str:
    """Return the signed name by which a page subscribes to a game's changes in `data-presence`."""
    return topic_signer().sign(presence.game_topic(game.token))


@register.simple_tag
def club_topic(club: Club) -> str:
    return topic_signer().sign(presence.club_topic(club.slug))


@register.simple_tag
def friends_topic(player: User) -> str:
    return topic_signer().sign(presence.friends_topic(player.pk))
