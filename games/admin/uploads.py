"""The admin page for uploaded game files that await import. Deleting one cancels its import."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from accounts.admin.base import BaseAdmin
from games.models import Upload


@admin.register(Upload)
class UploadAdmin(BaseAdmin[Upload]):
    forbidden = ("add", "change")
    list_display = fields = readonly_fields = (
        "created_at",
        "owner",
        "rounds",
        "rounds_done",
        "failures",
    )

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List only the uploads' names on the delete page.

        Django's default would load each file.
        """
        return [str(each) for each in objs], {}, set(), []
