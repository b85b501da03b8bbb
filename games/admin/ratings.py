"""Admin pages for solo ratings, puzzle skills, puzzle runs and puzzles' difficulty."""

from typing import Any

from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy, pgettext

from accounts.admin.base import READ_ONLY, BaseAdmin
from games.models.puzzles import PuzzleRating, PuzzleRun, PuzzleSkill
from games.models.results.solo_rating import SoloRating


class RatingAdmin(BaseAdmin[Any]):
    forbidden = READ_ONLY
    ordering = ["-mu", "pk"]

    @admin.display(description=gettext_lazy("rating"))
    def rating(self, row: Any) -> int:
        return int(row.points)


@admin.register(SoloRating)
class SoloRatingAdmin(RatingAdmin):
    list_display = fields = ("player", "rating", "games")
    list_select_related = ["player"]
    search_fields = ["player__username"]


@admin.register(PuzzleSkill)
class PuzzleSkillAdmin(RatingAdmin):
    list_display = fields = ("player", "rating", "answered", "solved")
    list_select_related = ["player"]
    search_fields = ["player__username"]


@admin.register(PuzzleRun)
class PuzzleRunAdmin(BaseAdmin[PuzzleRun]):
    forbidden = ("add", "change")
    list_display = fields = ("player", "solved", "missed", "started_at", "ended_at")
    list_select_related = ["player"]
    search_fields = ["player__username"]


@admin.register(PuzzleRating)
class PuzzleAdmin(RatingAdmin):
    list_display = fields = ("key", "rating", "answered", "solved", "page")
    search_fields = ["key"]

    @admin.display(description=gettext_lazy("page"))
    def page(self, row: PuzzleRating) -> str:
        address = reverse("puzzles", query={"puzzle": row.key})
        return format_html('<a href="{}">{}</a>', address, pgettext("a link to a page", "Open"))
