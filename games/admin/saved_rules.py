"""The admin page for the rules that players have saved."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.admin.base import BaseAdmin, link_column, search_text
from accounts.models import User
from games.models import SavedRules
from games.presenters import presenter_for


@admin.register(SavedRules)
class SavedRulesAdmin(BaseAdmin[SavedRules]):
    forbidden = ("add", "change")
    list_display = ["name", "game", "player", "changed_at"]
    list_select_related = ["owner"]
    search_fields = ["name"]  # Only shows the search box: see `get_search_results`.
    fields = readonly_fields = ("name", "game", "differences", "player", "changed_at")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[SavedRules], search_term: str
    ) -> tuple[QuerySet[SavedRules], bool]:
        if typed := search_text(search_term):
            owners = User.objects.matching(typed)
            queryset = queryset.filter(Q(name__icontains=typed) | Q(owner__in=owners))
        return queryset, False

    @admin.display(description=gettext_lazy("game"))
    def game(self, saved: SavedRules) -> str:
        return presenter_for(saved.rules).title

    @admin.display(description=gettext_lazy("House rules"))
    def differences(self, saved: SavedRules) -> str:
        return " · ".join(presenter_for(saved.rules).differences)

    player = link_column("owner", gettext_lazy("player"))
