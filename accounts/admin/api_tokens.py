"""The admin page for API tokens."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.admin.base import BaseAdmin, link_column, search_text
from accounts.models import ApiToken, User


@admin.register(ApiToken)
class ApiTokenAdmin(BaseAdmin[ApiToken]):
    """Tokens, without their hashes. Deleting a row revokes it."""

    forbidden = ("add", "change")
    list_display = fields = readonly_fields = (
        *("name", "player", "scope", "created_at", "last_used_at"),
    )
    list_filter = ["scope"]
    list_select_related = ["user"]
    search_fields = ["user__username"]  # Only shows the search box: see `get_search_results`.

    player = link_column("user", gettext_lazy("player"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[ApiToken], search_term: str
    ) -> tuple[QuerySet[ApiToken], bool]:
        if typed := search_text(search_term):
            queryset = queryset.filter(user__in=User.objects.matching(typed))
        return queryset, False
