"""Admin actions on players: mute and suspend. Each needs a permission, and is logged."""

from collections.abc import Callable, Sequence
from functools import partial

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy, ngettext_lazy

from accounts.admin.base import BaseAdmin, confirmed_data, requires
from accounts.models import User
from accounts.services import moderation

# Keyed by the verb that is stored in the log, in English.
SUCCESS_MESSAGES = {
    "Muted": ngettext_lazy("Muted %(count)s player.", "Muted %(count)s players.", "count"),
    "Unmuted": ngettext_lazy("Unmuted %(count)s player.", "Unmuted %(count)s players.", "count"),
    "Suspended": ngettext_lazy(
        "Suspended %(count)s player.", "Suspended %(count)s players.", "count"
    ),
    "Reinstated": ngettext_lazy(
        "Reinstated %(count)s player.", "Reinstated %(count)s players.", "count"
    ),
}


class SuspendForm(forms.Form):
    reason = forms.CharField(
        label=gettext_lazy("Reason"),
        max_length=200,
        help_text=gettext_lazy("The player is shown this."),
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
    )

    def clean_reason(self) -> str:
        return " ".join(self.cleaned_data["reason"].split())


def may_moderate(request: HttpRequest, user: User) -> bool:
    """Return whether the requester may act on this user. Only a superuser may act on staff."""
    is_superuser = isinstance(request.user, User) and request.user.is_superuser
    return is_superuser or not (user.is_staff or user.is_superuser)


class PlayerActions(BaseAdmin[User]):
    actions = ["mute", "unmute", "suspend", "reinstate"]

    def buttons(self, obj: User) -> Sequence[str]:
        if obj.is_deleted:
            return ()
        return "unmute" if obj.is_muted else "mute", "suspend" if obj.is_active else "reinstate"

    @admin.action(description=gettext_lazy("Mute"), permissions=["mute"])
    def mute(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._apply(request, queryset, partial(moderation.set_muted, muted=True), "Muted")

    @admin.action(description=gettext_lazy("Unmute"), permissions=["mute"])
    def unmute(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._apply(request, queryset, partial(moderation.set_muted, muted=False), "Unmuted")

    @admin.action(description=gettext_lazy("Suspend"), permissions=["suspend"])
    def suspend(self, request: HttpRequest, queryset: QuerySet[User]) -> HttpResponse | None:
        form = SuspendForm(confirmed_data(request))
        if not form.is_valid():
            text = gettext(
                "They are signed out and cannot sign in. Computers take their shared seats."
            )
            users = self.selected(queryset)
            return self.confirm(request, form, users, gettext("Suspend"), text=text)
        reason = form.cleaned_data["reason"]
        service = partial(moderation.suspend, reason=reason)
        self._apply(request, queryset, service, "Suspended", detail=reason)
        return None

    @admin.action(description=gettext_lazy("Lift the suspension"), permissions=["suspend"])
    def reinstate(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._apply(request, queryset, moderation.reinstate, "Reinstated")

    has_mute_permission = requires("accounts.mute_user")
    has_suspend_permission = requires("accounts.suspend_user")

    def _apply(
        self,
        request: HttpRequest,
        queryset: QuerySet[User],
        service: Callable[..., None],
        log_verb: str,
        detail: str = "",
    ) -> None:
        done = 0
        for user in self.selected(queryset):
            if why := _refusal(request, user):
                self.warn_unchanged(request, user, why)
                continue
            with transaction.atomic():
                service(user=user)
                self.log_change(
                    request, user, f"{log_verb}: {detail}" if detail else f"{log_verb}."
                )
            done += 1
        if done:
            self.message_user(
                request, SUCCESS_MESSAGES[log_verb] % {"count": done}, messages.SUCCESS
            )


def _refusal(request: HttpRequest, user: User) -> str:
    if user.is_deleted:
        return gettext("The account has been deleted.")
    if user == request.user:
        return gettext("You cannot do that to yourself.")
    if user.owner and not user.owner.is_active:
        return gettext("Its owner is suspended.")
    return "" if may_moderate(request, user) else gettext("Only a superuser can do that to staff.")
