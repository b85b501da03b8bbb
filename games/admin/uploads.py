"""Large uploads that are being read. Deleting one stops it."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin.base import PanelAdmin
from games.models import Upload


@admin.register(Upload)
class UploadAdmin(PanelAdmin[Upload]):
    list_display = fields = readonly_fields = (
        *("created_at", "owner", "rounds", "rounds_done", "failures"),
    )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Upload | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Upload]:
        return super().get_queryset(request).select_related("owner")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would load each file, to list it."""
        return [str(each) for each in objs], {}, set(), []
