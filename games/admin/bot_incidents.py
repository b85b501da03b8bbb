"""The read-only admin page for bots' timeouts, illegal moves and stand-ins."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from accounts.admin.base import READ_ONLY, BaseAdmin, link_column, search_text
from accounts.models import User
from games.models import BotIncident


@admin.register(BotIncident)
class BotIncidentAdmin(BaseAdmin[BotIncident]):
    forbidden = READ_ONLY
    list_display = ("kind", "by_bot", "in_game", "round_number", "created_at")
    fields = readonly_fields = (*list_display, "details")
    list_select_related = ["bot", "game"]
    list_filter = ["kind"]
    search_fields = ["bot__username"]  # Only shows the search box: see `get_search_results`.

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[BotIncident], search_term: str
    ) -> tuple[QuerySet[BotIncident], bool]:
        if typed := search_text(search_term):
            queryset = queryset.filter(bot__in=User.objects.matching(typed))
        return queryset, False

    @admin.display(description=gettext_lazy("details"))
    def details(self, incident: BotIncident) -> str:
        if incident.kind == BotIncident.Kind.ILLEGAL and incident.game.is_open:
            return gettext("Hidden until the game ends, since it can name a card.")
        return incident.sentence

    by_bot = link_column("bot", gettext_lazy("bot"))
    in_game = link_column("game", gettext_lazy("game"))
