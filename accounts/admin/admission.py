"""Admin pages for the private-site switch, invitations and guests' device links."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html_join
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts.admin.base import BaseAdmin, link
from accounts.links import is_this_machine, link_to_share
from accounts.models import Admission, DeviceLink, Invitation
from accounts.signals import made_private


@admin.register(Admission)
class AdmissionAdmin(BaseAdmin[Admission]):
    """The admin page for who may use the site. Its list redirects to the form of its one row."""

    forbidden = ("add", "delete")
    readonly_fields = ["private_by_setting"]

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Admission:
        return Admission.current()

    def get_fields(self, request: HttpRequest, obj: Admission | None = None) -> Any:
        switch = "private_by_setting" if settings.HEARTS_PRIVATE else "private"
        return [switch, "sign_up_open", "guests_welcome", "note"]

    @admin.display(description=gettext_lazy("the site is private"))
    def private_by_setting(self, admission: Admission) -> str:
        return gettext(
            "Yes, because the server has HEARTS_PRIVATE=1. Until that is removed, new members "
            "need an invitation and guests are shut out, whatever the switches below say."
        )

    def save_model(self, request: HttpRequest, obj: Admission, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.is_private:
            made_private.send(Admission)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """Log whether each switch was turned on or off. Django logs only that it changed."""
        entries = []
        for name in form.changed_data:
            value, facts = form.cleaned_data[name], {"setting": form[name].label}
            if value is True:
                entries.append(gettext("Turned on “%(setting)s”.") % facts)
            elif value is False:
                entries.append(gettext("Turned off “%(setting)s”.") % facts)
            else:
                entries.append(gettext("Changed “%(setting)s”.") % facts)
        return " ".join(entries)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:accounts_admission_change", 1)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= {"title": context["subtitle"], "subtitle": None, "show_save_and_continue": False}
        return super().render_change_form(request, context, *args, **kwargs)

    def response_change(self, request: HttpRequest, obj: Admission) -> HttpResponse:
        self.message_user(request, gettext("Saved. It holds from now on."))
        return redirect("admin:index")


@admin.register(Invitation)
class InvitationAdmin(BaseAdmin[Invitation]):
    forbidden = ("delete",)
    list_display = ["__str__", "state", "places_used", "expires_at"]
    readonly_fields = ["state", "joined"]
    actions = ["withdraw"]
    view_on_site = False

    def get_fields(self, request: HttpRequest, obj: Invitation | None = None) -> Any:
        return ["label", "places", "expires_at", *(self.readonly_fields if obj else ())]

    def buttons(self, obj: Invitation) -> Sequence[str]:
        return () if obj.is_withdrawn else ("withdraw",)

    @admin.display(description=gettext_lazy("state"))
    def state(self, invitation: Invitation) -> str:
        return invitation.why_closed or gettext("Open")

    @admin.display(description=gettext_lazy("places used"))
    def places_used(self, invitation: Invitation) -> str:
        if invitation.places is None:
            return str(invitation.used)
        return gettext("%(used)s of %(places)s") % vars(invitation)

    @admin.display(description=gettext_lazy("who joined"))
    def joined(self, invitation: Invitation) -> str:
        members = format_html_join(", ", "{}", ([link(each)] for each in invitation.members.all()))
        return members or gettext("Nobody")

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        # Saving every field could undo a concurrent sign-up or withdrawal.
        obj.save(update_fields=form.changed_data if change else None)

    def response_add(
        self, request: HttpRequest, obj: Invitation, post_url_continue: str | None = None
    ) -> HttpResponse:
        if {"_addanother", "_continue"} & request.POST.keys():
            return super().response_add(request, obj, post_url_continue)
        return redirect("admin:accounts_invitation_change", obj.pk)  # where the link is

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        invitation = context.get("original")
        # Whoever sees a link can let people in.
        if invitation and not invitation.why_closed and self.has_add_permission(request):
            address = link_to_share(request, invitation.get_absolute_url())
            context |= {"link": address, "this_machine_only": is_this_machine(address)}
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.action(description=gettext_lazy("Withdraw"), permissions=["change"])
    def withdraw(self, request: HttpRequest, queryset: QuerySet[Invitation]) -> None:
        chosen = self.selected(queryset.filter(is_withdrawn=False))
        with transaction.atomic():
            for invitation in chosen:
                invitation.is_withdrawn = True
                invitation.save(update_fields=["is_withdrawn"])
                self.log_change(request, invitation, "Withdrawn.")
        count = len(chosen)
        done = ngettext("Withdrew %(count)s invitation.", "Withdrew %(count)s invitations.", count)
        self.message_user(request, done % {"count": count}, messages.SUCCESS)


@admin.register(DeviceLink)
class DeviceLinkAdmin(BaseAdmin[DeviceLink]):
    """Guests' device links. Deleting a row revokes its link."""

    forbidden = ("add", "change")
    list_display = ["__str__", "expires_at"]
    list_select_related = ["guest"]
    fields = ["guest", "expires_at"]
