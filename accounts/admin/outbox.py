"""Admin pages for the outbox of account mail, and for push devices."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from accounts.admin.base import BaseAdmin, M
from accounts.models import OutgoingMail, PushDevice


class QueueAdmin(BaseAdmin[M]):
    """Base admin page for queued messages, with an action that retries the failed ones."""

    forbidden = ("add", "change")
    actions = ["retry"]

    def buttons(self, obj: Any) -> Sequence[str]:
        return ("retry",) if obj.error else ()

    @admin.action(description=gettext_lazy("Try again now"), permissions=["delete"])
    def retry(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        queryset.exclude(error="").update(due_at=timezone.now(), attempts=0)
        done = gettext("Whatever failed is being tried again, unless it no longer matters.")
        self.message_user(request, done, messages.SUCCESS)

    def response_action(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse | None:
        """Return to the list. A row's own page is gone once its mail is sent."""
        response = super().response_action(request, *args, **kwargs)
        return redirect(request.get_full_path()) if "from_page" in request.POST else response


@admin.register(OutgoingMail)
class OutgoingMailAdmin(QueueAdmin[OutgoingMail]):
    """Mail that is waiting or has failed. Deleting a row cancels it."""

    list_display = fields = readonly_fields = (
        *("address", "user", "purpose", "created_at", "state", "attempts", "error"),
    )
    list_select_related = ["user"]

    @admin.display(description=gettext_lazy("state"))
    def state(self, mail: OutgoingMail) -> str:
        if mail.due_at is None:
            return gettext("Failed")
        return gettext("Will be tried again") if mail.error else gettext("Waiting to be sent")


@admin.register(PushDevice)
class PushDeviceAdmin(BaseAdmin[PushDevice]):
    """Push subscriptions, without their addresses and keys. Deleting a row ends its pushes."""

    forbidden = ("add", "change")
    list_display = fields = readonly_fields = ("player", "name", "service", "created_at")
    list_select_related = ["player"]

    @admin.display(description=gettext_lazy("push service"))
    def service(self, device: PushDevice) -> str:
        return device.service
