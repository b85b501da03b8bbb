"""Muting and suspending players, and telling a suspended one why."""

from django.contrib.auth import SESSION_KEY
from django.db import transaction
from django.http import HttpRequest

from accounts.models import User
from accounts.signals import session_ended, suspended


def set_muted(*, user: User, muted: bool) -> None:
    user.is_muted = muted
    user.save(update_fields=["is_muted"])


@transaction.atomic
def suspend(*, user: User, reason: str) -> None:
    user.is_active, user.suspended_for = False, reason
    user.save(update_fields=["is_active", "suspended_for"])
    session_ended.send(User, user_id=user.pk, session_key=None)
    suspended.send(User, user=user)


def reinstate(*, user: User) -> None:
    user.is_active, user.suspended_for = True, ""
    user.save(update_fields=["is_active", "suspended_for"])


def explanation(user: User) -> str:
    return f"An administrator has suspended you. The reason given: {user.suspended_for}"


def suspension_of(request: HttpRequest) -> str:
    """What to tell this browser, if its session is that of a suspended player."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return ""
    user = User.objects.filter(pk=request.session[SESSION_KEY], is_active=False).first()
    return explanation(user) if user and user.suspended_for else ""
