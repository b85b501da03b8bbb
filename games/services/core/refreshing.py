"""Invalidation of cached tables when a player's name, blocks or account change."""

from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import ChatMessage, Game, Participant, Seat, WaitlistEntry

from .editing import edit_table
from .relations import load_relations
from .table import Draft

IN_USE_AFTER_END = timedelta(hours=1)  # people may still be chatting at the table


def tables_of(player_id: int) -> QuerySet[Game]:
    """Return the games in which this player has had a seat, written in chat or claimed a seat."""
    seats = Seat.objects.filter(
        Q(player=player_id) | Q(claimant=player_id) | Q(first_holder=player_id)
    )
    return Game.objects.filter(
        pk__in=seats.order_by()
        .values("game")
        .union(
            Participant.objects.filter(player=player_id).values("game"),
            ChatMessage.objects.filter(author=player_id).order_by().values("game"),
            WaitlistEntry.objects.filter(player=player_id).order_by().values("game"),
        )
    )


def is_in_use() -> Q:
    """A filter for games that are open or ended within the last hour."""
    return Q(ended_at=None) | Q(ended_at__gt=timezone.now() - IN_USE_AFTER_END)


def tokens_of(games: QuerySet[Game]) -> Iterator[str]:
    """The games' tokens, sorted, so that every process locks them in the same order."""
    return iter(sorted(games.values_list("token", flat=True)))


@transaction.atomic
def refresh_tables(player: User) -> None:
    """Invalidate the player's cached tables, and push an update to those that are in use."""
    games = tables_of(player.pk)
    for token in tokens_of(games.filter(is_in_use())):
        with edit_table(token) as draft:
            if seat := draft.seat_of(player.pk):
                seat.player = player
            refresh(draft)
    games.exclude(is_in_use()).update(version=F("version") + 1)


def refresh(draft: Draft) -> None:
    load_relations(draft)
    draft.tell("refreshed")
