"""Sign-up and sign-in, which keep a guest's games, and the `session_ended` signal."""

from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.signals import user_logged_out
from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import EmailState, Invitation, User
from accounts.services import push_devices, tokens
from accounts.services.guests import guest_of, start_session
from accounts.services.moderation import inherit_mute, log_entries_about
from accounts.services.resubmission import browser_mark
from accounts.signals import guest_merged, renamed, session_ended


@transaction.atomic
def sign_up(request: HttpRequest, *, user: User, invitation: Invitation | None = None) -> None:
    """Save and sign in a new account. If `user` is a guest, that guest becomes the account."""
    guest = _lock_guest(user.pk) if user.is_guest else None
    if user.is_guest and guest is None:
        raise ValidationError(gettext("You have just signed up or in, in another tab."))
    if invitation:
        _use_invitation(invitation.pk)
    user.is_guest, user.nickname, user.email_state = False, "", EmailState.PENDING
    user.invitation, user.sign_up_mark = invitation, browser_mark(request)
    if guest is None:
        user.save()
        sign_in(request, user=user)
        return
    inherit_mute(guest=guest, user=user)
    user.last_login = timezone.now()
    user.save()
    renamed.send(User, user=user)
    request.user = user
    update_session_auth_hash(request, user)


@transaction.atomic
def sign_in(request: HttpRequest, *, user: User) -> None:
    """Sign in a user whose password or device link has been checked.

    If the browser was signed in as a guest, the guest's games move to the user.
    """
    if guest := guest_of(request):
        with push_devices.keeping_subscription(request):
            end_all_sessions(user=guest)  # the guest may be open on other devices too
            _merge(guest_id=guest.pk, user=user)
            start_session(request, user)
        return
    if request.user != user:
        _announce_end(request)
    start_session(request, user)


def end_all_sessions(*, user: User) -> None:
    user.push_devices.all().delete()
    session_ended.send(User, user_id=user.pk, session_key=None)


def _lock_guest(guest_id: int) -> User | None:
    """Lock the guest's row. Return None if a concurrent request has signed them up or in."""
    return User.objects.select_for_update().filter(pk=guest_id, is_guest=True).first()


def _use_invitation(invitation_id: int) -> None:
    invitation = Invitation.objects.select_for_update().get(pk=invitation_id)
    if invitation.why_closed:
        raise ValidationError(invitation.why_closed)
    invitation.used += 1
    invitation.save(update_fields=["used"])


def _merge(*, guest_id: int, user: User) -> None:
    guest = _lock_guest(guest_id)
    if guest is None:
        return
    user.preferences = guest.preferences | user.preferences
    inherit_mute(guest=guest, user=user)
    user.save(update_fields=["preferences", "is_muted", "muted_as"])
    log_entries_about(guest).update(object_id=user.pk)
    guest_merged.send(User, guest=guest, user=user)
    guest.delete()


@receiver(user_logged_out)
def _announce_end(request: HttpRequest, **kwargs: object) -> None:
    # Without a key the signal would mean every session of the user.
    if request.user.is_authenticated and (key := request.session.session_key):
        push_devices.unsubscribe_browser(request)
        session_ended.send(User, user_id=request.user.pk, session_key=key)


class EndSessionsOnNewPassword:
    """Ends a user's sessions, and revokes their API tokens, when their password changes.

    It is a password validator because Django calls those on every change, wherever it is made.
    """

    def validate(self, password: str, user: User | None = None) -> None:
        """Accept every password: this validator exists only to be told of changes."""

    def get_help_text(self) -> str:
        return gettext("A new password signs the player out everywhere else.")

    def password_changed(self, password: str, user: User) -> None:
        end_all_sessions(user=user)
        tokens.revoke_all(user=user)  # Whoever knew the old password could have made one.
