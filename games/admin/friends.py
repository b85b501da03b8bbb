"""Read-only admin pages for friendships, friend requests and invitations to a table."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.admin.base import BaseAdmin, search_text
from accounts.models import User
from games.models import FriendRequest, Friendship, TableInvitation


class PairAdmin(BaseAdmin[Any]):
    """A list of rows whose first two columns are players, searched by either's name."""

    forbidden = ("add", "change", "delete")
    search_fields = ["pk"]  # Only shows the search box: see `get_search_results`.
    search_help_text = gettext_lazy("The name of either player.")
    list_display_links = None

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if typed := search_text(search_term):
            named = User.objects.matching(typed)
            first, second = (Q(**{f"{end}__in": named}) for end in self.list_display[:2])
            queryset = queryset.filter(first | second)
        return queryset, False


@admin.register(Friendship)
class FriendshipAdmin(PairAdmin):
    list_display = ["player", "friend", "since"]


@admin.register(FriendRequest)
class FriendRequestAdmin(PairAdmin):
    list_display = ["sender", "recipient", "sent_at", "declined_at"]


@admin.register(TableInvitation)
class TableInvitationAdmin(PairAdmin):
    list_display = ["sender", "recipient", "game", "sent_at", "declined_at", "closed_at"]
