"""Muting and suspending players, and telling a suspended one why."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.models import User
from accounts.signals import session_ended, suspended


def set_muted(*, user: User, muted: bool) -> None:
    user.is_muted, user.muted_as = muted, ""
    user.save(update_fields=["is_muted", "muted_as"])


def inherit_mute(*, guest: User, user: User) -> None:
    """Carry a guest's mute over to their account. The caller saves `user`."""
    if guest.is_muted and (user.pk == guest.pk or not user.is_muted):
        user.is_muted, user.muted_as = True, guest.name


@transaction.atomic
def suspend(*, user: User, reason: str) -> None:
    """Suspend a player and their bots. A bot that was suspended by itself keeps its own reason."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # No bot is made meanwhile.
    for bot in user.current_bots.filter(suspended_for__in=("", user.suspended_for)):
        suspend(user=bot, reason=reason)
    user.is_active, user.suspended_for = False, reason
    user.save(update_fields=["is_active", "suspended_for"])
    session_ended.send(User, user_id=user.pk, session_key=None)
    suspended.send(User, user=user)


@transaction.atomic
def reinstate(*, user: User) -> None:
    """Lift a suspension, also from the bots that were suspended with this player."""
    with_them = user.current_bots.filter(suspended_for=user.suspended_for)
    with_them.update(is_active=True, suspended_for="")
    user.is_active, user.suspended_for = True, ""
    user.save(update_fields=["is_active", "suspended_for"])


def log_entries_about(user: User) -> QuerySet[LogEntry]:
    players = ContentType.objects.get_for_model(User)
    return LogEntry.objects.filter(content_type=players, object_id=str(user.pk))


def suspension_message(user: User) -> str:
    words = gettext("An administrator has suspended you. The reason given: %(reason)s")
    return words % {"reason": user.suspended_for}


def suspended_player(request: HttpRequest) -> User | None:
    """Return the suspended player whose session this is. Django treats them as anonymous."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return None
    return User.objects.exclude(suspended_for="").filter(pk=request.session[SESSION_KEY]).first()
