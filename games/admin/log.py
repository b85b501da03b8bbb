"""The read-only admin page for the log of administrators' actions."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.admin.base import READ_ONLY, BaseAdmin

from .log_names import fill_in_names


@admin.register(LogEntry)
class LogAdmin(BaseAdmin[LogEntry]):
    forbidden = READ_ONLY
    list_display = fields = ("action_time", "user", "about", "what")
    list_select_related = ["user"]
    search_fields = ["object_repr", "change_message"]

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing = super().get_changelist_instance(request)
        fill_in_names(listing.result_list)
        return listing

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> LogEntry | None:
        if entry := super().get_object(request, *args, **kwargs):
            fill_in_names([entry])
        return entry

    @admin.display(description=gettext_lazy("about"))
    def about(self, entry: LogEntry) -> str:
        return entry.object_repr

    @admin.display(description=gettext_lazy("what"))
    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
