"""The admin page for score pads. It never shows the secret key that allows editing one."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.admin.base import BaseAdmin, link_column, search_text
from accounts.models import User
from games.models.pad import Pad
from games.presenters import presenter_for
from games.words import listed


@admin.register(Pad)
class PadAdmin(BaseAdmin[Pad]):
    forbidden = ("add", "change")
    list_display = ["token", "players", "game", "rounds", "started_by", "changed_at", "finished_at"]
    list_select_related = ["owner"]
    search_fields = ["token"]  # Only shows the search box: see `get_search_results`.
    search_help_text = gettext_lazy("Who started it, or the end of its link for following.")
    fields = readonly_fields = (
        *("token", "players", "game", "rounds", "started_by"),
        *("created_at", "changed_at", "finished_at"),
    )

    def view_on_site(self, obj: Pad) -> str:
        return obj.get_absolute_url()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Pad], search_term: str
    ) -> tuple[QuerySet[Pad], bool]:
        if typed := search_text(search_term):
            token = typed.rstrip("/").rpartition("/")[2]
            queryset = queryset.filter(Q(token=token) | Q(owner__in=User.objects.matching(typed)))
        return queryset, False

    @admin.display(description=gettext_lazy("players"))
    def players(self, pad: Pad) -> str:
        return listed(pad.names)

    @admin.display(description=gettext_lazy("game"))
    def game(self, pad: Pad) -> str:
        return presenter_for(pad.rules).title

    @admin.display(description=gettext_lazy("rounds"))
    def rounds(self, pad: Pad) -> int:
        return len(pad.entered)

    started_by = link_column("owner", gettext_lazy("started by"))
