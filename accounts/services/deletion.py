"""Deleting an account. A nameless row stays, so that the games of those it met stay whole."""

import secrets
from typing import Any

from axes.utils import reset as forget_failed_sign_ins
from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.limits import RateLimit
from accounts.models import DeviceLink, User
from accounts.names import DELETED_NAME
from accounts.services.moderation import log_entries_about
from accounts.services.sessions import end_all_sessions
from accounts.signals import deleting

TRIES = RateLimit("delete-account", count=10, seconds=300)


@transaction.atomic
def delete_account(*, user: User) -> None:
    if not user.is_guest:
        forget_failed_sign_ins(username=user.username_key)
    user.username, user.nickname = f"#{secrets.token_hex(11)}", DELETED_NAME
    user.email, user.preferences, user.last_login = "", {}, None
    user.is_guest, user.is_muted, user.suspended_for = True, False, ""
    user.muted_as, user.sign_up_mark, user.invitation = "", "", None
    user.is_active = user.is_staff = user.is_superuser = False
    user.set_unusable_password()
    user.save()
    DeviceLink.objects.filter(guest=user).delete()
    user.groups.clear()
    user.user_permissions.clear()
    log_entries_about(user).update(object_repr=DELETED_NAME)
    deleting.send(User, user=user)
    end_all_sessions(user=user)


class DeleteForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not TRIES.allow(self.user.pk):
            raise ValidationError(gettext("Too many tries. Wait five minutes."), code="throttled")
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError(gettext("That is not your password."), code="password_incorrect")


@sensitive_post_parameters()
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = DeleteForm(request.POST if request.method == "POST" else None, user=request.user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    delete_account(user=User.objects.get(pk=request.user.pk))
    logout(request)
    messages.success(request, gettext("Your account has been deleted. Thank you for playing."))
    return redirect("home")
