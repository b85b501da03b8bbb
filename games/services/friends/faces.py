"""Changing a player's avatar (face)."""

from django.db import transaction

from accounts.models import User
from games.services.core.refreshing import refresh_tables

from .online import on_profile_change


@transaction.atomic
def set_face(*, player: User, face: str) -> None:
    if player.face != face:
        player.face = face
        player.save(update_fields=["face"])
        refresh_tables(player)
        on_profile_change(player)
