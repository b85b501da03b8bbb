"""A filter that checks whether a user may watch a game, before a page links to it."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.models import Game
from games.services.core import access

register = template.Library()


@register.filter
def may_watch(user: User | AnonymousUser, game: Game) -> bool:
    return access.may_watch(game, user.pk)
