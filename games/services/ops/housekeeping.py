"""Periodic deletion of stale rooms, guests, score pads and sessions."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.services.devices import expired_links
from games.models import Game, Status
from games.models.server.idempotency import IdempotencyKey
from games.services.friends.friendships import stale_requests
from games.services.friends.invitations import stale_invitations
from games.services.ladder.upkeep import old_ladder_games
from games.services.notifications.outbox import failed_mail
from games.services.notifications.upkeep import old_deliveries, old_notifications
from games.services.pad import stale_pads

BATCH = 25
ROOM_KEPT = timedelta(days=7)
GUEST_KEPT = timedelta(days=7)

Cleanup = Callable[[], QuerySet[Any]]


def stale_rooms() -> QuerySet[Game]:
    """Return the games that were abandoned before their first deal, long enough ago to delete."""
    ended_before = timezone.now() - ROOM_KEPT
    return Game.objects.filter(status=Status.ABANDONED, round_number=0, ended_at__lt=ended_before)


def empty_guests() -> QuerySet[User]:
    """Return the old guests that no other row refers to, which can be deleted.

    One with a name or preferences is kept until its cookie expires.
    """
    now = timezone.now()
    long_ago = now - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    cookie_expired = Q(date_joined__lt=long_ago) & ~Q(last_login__gte=long_ago)
    guests = User.objects.filter(is_guest=True, date_joined__lt=now - GUEST_KEPT)
    guests = guests.filter(Q(nickname="", face="", preferences={}) | cookie_expired)
    for relation in User._meta.get_fields(include_hidden=True):
        if relation.auto_created and not relation.concrete and not relation.many_to_many:
            field = relation.remote_field
            assert field
            guests = guests.exclude(
                Exists(field.model._base_manager.filter(**{field.name: OuterRef("pk")}))
            )
    return guests


def expired_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=timezone.now())


CLEANUPS: tuple[Cleanup, ...] = (
    IdempotencyKey.expired,
    stale_rooms,
    old_ladder_games,
    stale_pads,
    expired_links,
    failed_mail,
    old_notifications,
    old_deliveries,
    stale_requests,
    stale_invitations,
    empty_guests,
    expired_sessions,
)


def next_batch(cleanup: Cleanup, after: object = None) -> list[Any]:
    rows = cleanup() if after is None else cleanup().filter(pk__gt=after)
    return list(rows.order_by("pk").values_list("pk", flat=True)[:BATCH])


@transaction.atomic
def clear(cleanup: Cleanup, keys: list[Any]) -> None:
    """Lock the rows with these keys, and delete those that `cleanup` still finds stale."""
    model = cleanup().model
    list(model._base_manager.filter(pk__in=keys).order_by("pk").select_for_update().values("pk"))
    cleanup().filter(pk__in=keys).delete()
