"""Tags for `data-presence`: the signed topics that a page's presence socket subscribes to."""

from django import template

from games.live.sockets.presence import topic_signer
from games.models import Club, Game
from games.services.core import presence

register = template.Library()


@register.simple_tag
def game_topic(game: Game) -> str:
    return topic_signer().sign(presence.game_topic(game.token))


@register.simple_tag
def club_topic(club: Club) -> str:
    return topic_signer().sign(presence.club_topic(club.slug))
