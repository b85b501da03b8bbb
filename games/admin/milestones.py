"""The read-only admin page for players' milestones."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.admin.base import READ_ONLY, BaseAdmin, link, link_column, search_text
from accounts.models import User
from games.models import Milestone


@admin.register(Milestone)
class MilestoneAdmin(BaseAdmin[Milestone]):
    forbidden = READ_ONLY
    list_display = fields = readonly_fields = ("key", "earned_by", "game", "round_number")
    list_select_related = ["player", "performance__game"]
    list_filter = ["key"]
    search_fields = ["player__username"]  # Only shows the search box: see `get_search_results`.

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Milestone], search_term: str
    ) -> tuple[QuerySet[Milestone], bool]:
        if typed := search_text(search_term):
            queryset = queryset.filter(player__in=User.objects.matching(typed))
        return queryset, False

    @admin.display(description=gettext_lazy("game"))
    def game(self, milestone: Milestone) -> str | None:
        return link(milestone.performance.game)

    earned_by = link_column("player", gettext_lazy("player"))
