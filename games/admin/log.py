"""Everything that administrators have done, in one list that nobody can change."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest

from accounts.panel import PanelAdmin


@admin.register(LogEntry)
class LogAdmin(PanelAdmin[LogEntry]):
    list_display = fields = ("action_time", "user", "object_repr", "what")
    list_select_related = ["user"]
    search_fields = ["object_repr", "change_message"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: LogEntry | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: LogEntry | None = None) -> bool:
        return False

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
