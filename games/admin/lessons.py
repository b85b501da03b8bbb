"""The read-only admin page for players' progress in the course."""

from django.contrib import admin

from accounts.admin.base import READ_ONLY, BaseAdmin
from games.models import LessonProgress


@admin.register(LessonProgress)
class LessonProgressAdmin(BaseAdmin[LessonProgress]):
    forbidden = READ_ONLY
    list_display = fields = ("player", "lesson", "passed_at", "first_tries")
    list_select_related = ["player"]
    search_fields = ["player__username", "lesson"]
    ordering = ["-pk"]
