"""Blocking a player from outside a game, and ending the friendship and invitations on any block."""

from typing import Any

from django.db import transaction

from accounts.models import User
from games.models import Block, Notification, TableInvitation
from games.services.core.errors import RefusedError
from games.services.core.refreshing import refresh_tables
from games.services.notifications.posting import remove
from games.services.play import chat

from . import friendships, invitations


@transaction.atomic
def block(*, player: User, other: User) -> None:
    if player == other:
        raise RefusedError("not_oneself_blocked")
    Block.objects.get_or_create(player=player, blocked=other)
    refresh_tables(player)


def unblock(*, player: User, other: User) -> None:
    for each in player.blocks.filter(blocked=other):
        chat.unblock(player=player, block_id=each.pk)


@transaction.atomic
def remove_friend(*, player: User, other: User) -> None:
    """End a friendship, and close the invitations between the two."""
    friendships.remove_friend(player=player, other=other)
    _close_invitations(player.pk, other.pk)


def on_block_saved(instance: Block, **_: Any) -> None:
    cut_ties(instance.player_id, instance.blocked_id)


@transaction.atomic
def cut_ties(*pair: int) -> None:
    """End two people's friendship, requests, invitations and notifications to each other."""
    friendships.lock()
    friendships.separate(*pair)
    _close_invitations(*pair)
    remove(Notification.objects.filter(player__in=pair, sender__in=pair))


def _close_invitations(*pair: int) -> None:
    invitations.close(TableInvitation.objects.filter(sender__in=pair, recipient__in=pair))
