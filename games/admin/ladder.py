"""Admin pages for the bot ladder: its switch, and its contests."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext, gettext_lazy

from accounts.admin.base import BaseAdmin
from games.models.ladder.contests import Ladder, LadderContest
from games.rules import NAMED_GAMES, HeartsError
from games.services.ladder import contests
from games.words import explain


@admin.register(Ladder)
class LadderAdmin(BaseAdmin[Ladder]):
    """The ladder's switch. Its list redirects to the form of its one row."""

    forbidden = ("add", "delete")
    fields = ["is_on"]

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Ladder:
        return Ladder.objects.first() or Ladder(pk=1)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:games_ladder_change", 1)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= {"title": context["subtitle"], "subtitle": None, "show_save_and_continue": False}
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Ladder, form: Any, change: bool) -> None:
        contests.switch(on=obj.is_on, name=gettext("Open contest"))

    def response_change(self, request: HttpRequest, obj: Ladder) -> HttpResponse:
        if obj.is_on:
            on = format_html('<a href="{}">{}</a>', reverse("ladder"), gettext("The ladder is on."))
            self.message_user(request, on)
        else:
            self.message_user(request, gettext("The ladder is off. Its results are kept."))
        return redirect("admin:index")


class ContestForm(forms.ModelForm[LadderContest]):
    def clean_ends_at(self) -> datetime | None:
        ends_at: datetime | None = self.cleaned_data["ends_at"]
        if ends_at and ends_at <= timezone.now():
            raise forms.ValidationError(gettext("That time has passed."))
        return ends_at

    def clean(self) -> None:
        game, seats = (self.cleaned_data.get(name) for name in ("named_game", "seats"))
        if game and seats:
            try:
                NAMED_GAMES[game].with_seats(seats)
            except HeartsError as error:
                self.add_error("seats", explain(error))


@admin.register(LadderContest)
class ContestAdmin(BaseAdmin[LadderContest]):
    form = ContestForm
    list_display = ["name", "is_open", "named_game", "deals_each", "bots", "started_at", "results"]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[LadderContest]:
        bots = Count("entries", filter=Q(entries__bot__isnull=False))
        return super().get_queryset(request).annotate(bots=bots)

    def get_fieldsets(self, request: HttpRequest, obj: LadderContest | None = None) -> Any:
        fields = ["name", "named_game", "seats", "deals_each", "ends_at"]
        if obj:
            return [(None, {"fields": [*fields, "bots", "results"]})]
        note = gettext("Saving closes the contest that is open, and turns the ladder on.")
        return [(None, {"fields": fields, "description": note})]

    def get_readonly_fields(self, request: HttpRequest, obj: LadderContest | None = None) -> Any:
        if obj is None:
            return ()
        closed = () if obj.is_open else ("deals_each", "ends_at")
        return ("named_game", "seats", "bots", "results", *closed)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List only the contests. Their thousands of rows have no admin pages."""
        return [str(each) for each in objs], {}, set(), []

    def buttons(self, obj: LadderContest) -> Sequence[str]:
        return ("close",) if obj.is_open else ()

    @admin.display(description=gettext_lazy("open"), boolean=True)
    def is_open(self, contest: LadderContest) -> bool:
        return contest.is_open

    @admin.display(description=gettext_lazy("bots"))
    def bots(self, contest: Any) -> int:
        return int(contest.bots)

    @admin.display(description=gettext_lazy("results"))
    def results(self, contest: LadderContest) -> str:
        return format_html(
            '<a href="{}">{}</a> · <a href="{}">CSV</a>',
            contest.get_absolute_url(),
            gettext("Standings"),
            reverse("ladder_csv", args=[contest.pk]),
        )

    def save_model(self, request: HttpRequest, obj: LadderContest, form: Any, change: bool) -> None:
        if change:  # Saving every field could reopen a contest that has just been closed.
            obj.save(update_fields=form.changed_data)
        else:
            contests.start(contest=obj)

    @admin.action(description=gettext_lazy("Close the contest"), permissions=["change"])
    def close(self, request: HttpRequest, queryset: QuerySet[LadderContest]) -> None:
        for contest in self.selected(queryset):
            if contest.is_open:
                contests.close(contest=contest)
                self.log_change(request, contest, "Closed.")
        done = gettext("Closed. Deals that are in play still count.")
        self.message_user(request, done, messages.SUCCESS)
