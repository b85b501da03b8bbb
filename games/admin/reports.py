"""The admin page for players' reports of one another."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts.admin.base import READ_ONLY, BaseAdmin, link_column, requires, search_text
from accounts.models import User
from accounts.stock_names import translated
from games.models import Report
from games.services.moderation import reports


class OpenFilter(admin.SimpleListFilter):
    title = gettext_lazy("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("open", gettext("Open")), ("resolved", gettext("Resolved"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        state = self.value()
        return queryset.filter(resolved_at__isnull=state == "open") if state else queryset


@admin.register(Report)
class ReportAdmin(BaseAdmin[Report]):
    forbidden = READ_ONLY
    list_display = ["name_then", "reason", "state", "sent_by", "table", "sent_at"]
    list_select_related = ["player", "reporter", "game"]
    list_filter = [OpenFilter, "reason"]
    search_fields = ["player_name"]  # Only shows the search box: see `get_search_results`.
    search_help_text = gettext_lazy("The name of the player who was reported, or part of it.")
    fields = readonly_fields = (
        *("about", "name_then", "reason", "details"),
        *("sent_by", "table", "sent_at", "resolved_at"),
    )
    actions = ["resolve"]

    @admin.display(description=gettext_lazy("name at the time"))
    def name_then(self, report: Report) -> str:
        return translated(report.player_name)

    has_resolve_permission = requires("games.resolve_report")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Report], search_term: str
    ) -> tuple[QuerySet[Report], bool]:
        if typed := search_text(search_term):
            queryset = queryset.filter(player__in=User.objects.matching(typed))
        return queryset, False

    def buttons(self, obj: Report) -> Sequence[str]:
        return () if obj.resolved_at else ("resolve",)

    @admin.display(description=gettext_lazy("state"))
    def state(self, report: Report) -> str:
        return gettext("Resolved") if report.resolved_at else gettext("Open")

    about = link_column("player", gettext_lazy("about"))
    sent_by = link_column("reporter", gettext_lazy("sent by"))
    table = link_column("game", gettext_lazy("table"))

    @admin.action(description=gettext_lazy("Mark as resolved"), permissions=["resolve"])
    def resolve(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        unresolved = self.selected(queryset.filter(resolved_at=None))
        with transaction.atomic():
            for report in unresolved:
                reports.resolve(report=report)
                self.log_change(request, report, "Resolved.")
        count = len(unresolved)
        done = ngettext("Resolved %(count)s report.", "Resolved %(count)s reports.", count)
        self.message_user(request, done % {"count": count}, messages.SUCCESS)
