"""Admin pages for notifications and deliveries. They hide each notification's text and link."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin.base import BaseAdmin
from accounts.admin.outbox import QueueAdmin
from games.models import Delivery, Notification


@admin.register(Notification)
class NotificationAdmin(BaseAdmin[Notification]):
    forbidden = ("add", "change")
    list_display = fields = readonly_fields = ("at", "player", "kind", "sender")
    list_filter = ("kind",)
    list_select_related = ("player", "sender")


class StateFilter(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("failed", _("Failed")), ("waiting", _("Waiting")), ("sent", _("Sent"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Delivery]) -> QuerySet[Delivery]:
        return {
            "failed": queryset.exclude(error=""),
            "waiting": queryset.exclude(due_at=None),
            "sent": queryset.filter(due_at=None, error=""),
        }.get(self.value() or "", queryset)


@admin.register(Delivery)
class DeliveryAdmin(QueueAdmin[Delivery]):
    list_display = fields = readonly_fields = (
        *("player", "kind", "way", "attempts", "attempted_at", "due_at", "error"),
    )
    list_filter = (StateFilter, "way")
    list_select_related = ("player",)
