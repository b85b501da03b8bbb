"""Admin pages for clubs and challenges."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.admin.base import BaseAdmin, link_column
from games.models import Challenge, Club
from games.models.club_nights import Night, Reply, Schedule
from games.models.clubs import Membership
from games.services.clubs import members


class MembersInline(admin.TabularInline[Membership, Club]):
    model = Membership
    fields = ("player", "is_organiser", "joined_at")
    readonly_fields = ("player", "joined_at")
    can_delete = False

    def has_add_permission(self, *_: Any) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Membership]:
        return super().get_queryset(request).select_related("player").order_by("pk")


class ReadOnlyInline(admin.TabularInline[Any, Club]):
    """A read-only list on a club's admin page. Only the club's organisers change these rows."""

    can_delete = view_on_site = False

    def has_view_permission(self, *_: Any) -> bool:
        return True

    def has_add_permission(self, *_: Any) -> bool:
        return False

    def has_change_permission(self, *_: Any) -> bool:
        return False


class ScheduleInline(ReadOnlyInline):
    model = Schedule
    fields = ("repeat", "first_day", "time", "zone_name")


class NightsInline(ReadOnlyInline):
    model = Night
    fields = readonly_fields = ("starts_at", "planned_at", "is_cancelled", "coming")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Night]:
        return Night.objects.listed().annotate(
            yes=Count("answers", filter=Q(answers__reply=Reply.YES))
        )

    @admin.display(description=gettext_lazy("Coming"))
    def coming(self, night: Any) -> int:
        return int(night.yes)


class PlayerCreatedAdmin(BaseAdmin[Any]):
    forbidden = ("add", "delete")
    view_on_site = False


@admin.register(Club)
class ClubAdmin(PlayerCreatedAdmin):
    list_display = ("name", "slug", "created_at", "closed_at")
    search_fields = ["name", "slug"]
    fields = ("name", "slug", "created_at", "closed_at", "removed")
    readonly_fields = ("slug", "created_at", "removed")
    inlines = [ScheduleInline, NightsInline, MembersInline]

    def save_related(self, request: HttpRequest, form: Any, *args: Any) -> None:
        super().save_related(request, form, *args)
        members.ensure_organiser(form.instance)
        if form.has_changed():
            form.instance.nights.revise()


@admin.register(Challenge)
class ChallengeAdmin(PlayerCreatedAdmin):
    list_display = ("sent_by", "table", "created_at", "closes_at")
    list_select_related = ["game__host"]
    fields = list_display
    readonly_fields = ("sent_by", "table", "created_at")

    @admin.display(description=gettext_lazy("sent by"))
    def sent_by(self, challenge: Challenge) -> str:
        return challenge.game.host.name if challenge.game.host else ""

    table = link_column("game", gettext_lazy("table"))
