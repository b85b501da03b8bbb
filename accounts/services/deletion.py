"""Account deletion. An anonymised row stays, so that other players' games remain complete."""

import secrets

from axes.utils import reset as forget_failed_sign_ins
from django.db import transaction

from accounts.models import DeviceLink, User
from accounts.names import DELETED_NAME
from accounts.services.moderation import log_entries_about
from accounts.services.sessions import end_all_sessions
from accounts.signals import deleting


@transaction.atomic
def delete_account(*, user: User) -> None:
    """Delete an account or a guest, with their bots and API tokens."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # No bot is made meanwhile.
    for bot in user.current_bots:
        delete_account(user=bot)
    if not user.is_guest:
        forget_failed_sign_ins(username=user.username_key)
    user.username, user.nickname = f"#{secrets.token_hex(11)}", DELETED_NAME
    user.email, user.preferences, user.last_login = "", {}, None
    user.is_guest, user.is_muted, user.suspended_for = True, False, ""
    user.muted_as, user.sign_up_mark, user.invitation = "", "", None
    user.owner_name = ""
    user.is_active = user.is_staff = user.is_superuser = False
    user.set_unusable_password()
    user.save()
    DeviceLink.objects.filter(guest=user).delete()
    user.outgoing_mail.all().delete()
    user.api_tokens.all().delete()
    user.groups.clear()
    user.user_permissions.clear()
    log_entries_about(user).update(object_repr=DELETED_NAME)
    deleting.send(User, user=user)
    end_all_sessions(user=user)
