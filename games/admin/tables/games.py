"""Admin pages for games: the list, a table's page, the overview and site-wide notices."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.options import IncorrectLookupParameters, get_content_type_for_model
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext, gettext_lazy

from accounts.admin.base import READ_ONLY, confirmed_data, search_text
from games.admin.log_names import fill_in_names
from games.live.sockets import notices
from games.models import Game, Seat, Status

from .actions import TableActions
from .forms import NoticeForm
from .search import games_of, search_games
from .table_page import table_page


class StateFilter(admin.SimpleListFilter):
    title = gettext_lazy("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [*Status.choices, ("stuck", gettext("Stuck"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if self.value() == "stuck":
            return queryset.filter(stuck=True)
        return queryset.filter(status=search_text(state)) if (state := self.value()) else queryset


class PlayerFilter(admin.SimpleListFilter):
    """Filters the games by player. It appears only after following a link from a player's page."""

    title = gettext_lazy("player")
    parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, gettext("One player’s tables"))] if (value := self.value()) else []

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        try:
            return games_of(queryset, range(2**62).index(int(self.value() or "")))
        except ValueError:
            raise IncorrectLookupParameters from None


@admin.register(Game)
class GameAdmin(TableActions):
    forbidden = READ_ONLY
    list_display = ["token", "players", "state", "kind", "named_game", "code", "round", "changed"]
    list_filter = [PlayerFilter, StateFilter, "kind", "named_game", "move_hours"]
    search_fields = ["token"]  # Only shows the search box: see `get_search_results`.
    search_help_text = gettext_lazy(
        "A player’s name or part of it, a room code, or a table’s link."
    )
    fields = ["token"]  # The page's template shows the rest.
    readonly_fields = ["token"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        seats = Seat.objects.select_related("player").defer("hint")
        return super().get_queryset(request).prefetch_related(Prefetch("seats", seats))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        typed = search_text(search_term)
        return search_games(queryset, typed) if typed else queryset, False

    @admin.display(description=gettext_lazy("people"))
    def players(self, game: Game) -> str:
        return ", ".join(str(seat.name) for seat in game.seats.all() if seat.player_id)

    @admin.display(description=gettext_lazy("state"))
    def state(self, game: Game) -> str:
        state = (
            ("stuck", gettext("Stuck")) if game.stuck else (game.status, game.get_status_display())
        )
        return format_html('<span class="state state--{}">{}</span>', *state)

    @admin.display(description=gettext_lazy("round"))
    def round(self, game: Game) -> int | None:
        return game.round_number or None

    @admin.display(description=gettext_lazy("last change"))
    def changed(self, game: Game) -> str:
        return str(naturaltime(game.updated_at))

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(
            request, {"title": gettext("Games"), **(extra_context or {})}
        )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        game = context["original"]
        context |= table_page(game, request.user.pk)
        context |= {"title": str(game), "subtitle": None, "state": self.state(game)}
        return super().render_change_form(request, context, *args, **kwargs)

    def history_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        page = super().history_view(request, *args, **kwargs)
        if isinstance(page, TemplateResponse) and page.context_data:
            fill_in_names(list(page.context_data["action_list"]))
        return page

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("overview/", guarded(self.overview_view), name="games_game_overview"),
            path("notice/", guarded(self.notice_to_all_view), name="games_game_notice"),
            *super().get_urls(),
        ]

    def overview_view(self, request: HttpRequest) -> HttpResponse:
        """Render the figures that the admin index page polls for."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        return render(request, "admin/_overview.html")

    def notice_to_all_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_notice_permission(request):
            raise PermissionDenied
        form = NoticeForm(confirmed_data(request))
        if not form.is_valid():
            text = gettext(
                "Whoever has a table or the lobby open now sees it until they dismiss it."
            )
            return self.confirm(
                request, form, (), gettext("Notice to everyone"), text=text, submit=gettext("Send")
            )
        text = form.cleaned_data["text"]
        LogEntry.objects.create(
            user_id=request.user.pk or 0,
            content_type=get_content_type_for_model(Game()),
            object_repr="Every table",
            action_flag=CHANGE,
            change_message=f"Sent a notice to everyone: {text}",
        )
        notices.tell_everyone(text)
        self.message_user(request, gettext("Sent the notice to everyone."), messages.SUCCESS)
        return redirect("admin:index")
