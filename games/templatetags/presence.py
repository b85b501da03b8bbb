"""Tags for `data-presence`, by which a page names its topics."""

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
