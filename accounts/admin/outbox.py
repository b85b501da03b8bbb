"""Admin pages for the outbox of account mail, and for push devices."""

from collections.abc import Sequence

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from accounts.admin.base import BaseAdmin, requires
from accounts.models import OutgoingMail, PushDevice


@admin.register(OutgoingMail)
class OutgoingMailAdmin(BaseAdmin[OutgoingMail]):
    """Mail that is waiting or has failed. Deleting a row cancels it."""

    forbidden = ("add", "change")
    list_display = fields = readonly_fields = (
        *("address", "user", "purpose", "created_at", "state", "attempts", "error"),
    )
    list_select_related = ["user"]
    actions = ["retry"]
    has_retry_permission = requires("accounts.change_outgoingmail")

    def buttons(self, obj: OutgoingMail) -> Sequence[str]:
        return ("retry",) if obj.error else ()

    @admin.display(description=gettext_lazy("state"))
    def state(self, mail: OutgoingMail) -> str:
        if mail.due_at is None:
            return gettext("Failed")
        return gettext("Will be tried again") if mail.error else gettext("Waiting to be sent")

    @admin.action(description=gettext_lazy("Try again now"), permissions=["retry"])
    def retry(self, request: HttpRequest, queryset: QuerySet[OutgoingMail]) -> None:
        queryset.exclude(error="").update(due_at=timezone.now(), attempts=0, error="")
        done = gettext("It is being sent. Mail leaves this list once the mail server takes it.")
        self.message_user(request, done, messages.SUCCESS)


@admin.register(PushDevice)
class PushDeviceAdmin(BaseAdmin[PushDevice]):
    """Push subscriptions, without their addresses and keys. Deleting a row ends its pushes."""

    forbidden = ("add", "change")
    list_display = fields = readonly_fields = ("player", "name", "service", "created_at")
    list_select_related = ["player"]

    @admin.display(description=gettext_lazy("push service"))
    def service(self, device: PushDevice) -> str:
        return device.service
