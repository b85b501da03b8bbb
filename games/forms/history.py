"""The filters of a player's history."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from games.models.game import named_game_choices
from games.models.policy import POLICIES
from games.rules import SEAT_COUNTS
from games.services.archive.history import HistoryFilter

from .fields import time_zone

_RESULTS = {
    "won": gettext_lazy("Won"),
    "lost": gettext_lazy("Lost"),
    "left": gettext_lazy("Left or given up"),
    "away": gettext_lazy("Away too long"),
    "no_result": gettext_lazy("No result"),
    "open": gettext_lazy("Unfinished"),
}


def _games() -> list[tuple[str, Any]]:
    return [("", gettext("Any")), *named_game_choices()]


def _kinds() -> list[tuple[str, Any]]:
    played = ((kind, each.label) for kind, each in POLICIES.items() if not each.uploaded)
    return [("", gettext("Any")), *played]


def _day_field(label: StrOrPromise) -> forms.DateField:
    out_of_range = gettext_lazy("Give a date between the years 2000 and 2999.")
    return forms.DateField(
        label=label,
        required=False,
        input_formats=["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y"],
        widget=forms.DateInput(attrs={"type": "date"}),
        error_messages={
            "invalid": gettext_lazy("Give the date as year-month-day, such as 2026-03-31.")
        },
        validators=[
            MinValueValidator(date(2000, 1, 1), out_of_range),
            MaxValueValidator(date(2999, 12, 31), out_of_range),
        ],
    )


class HistoryFilterForm(forms.Form):
    variant = forms.ChoiceField(label=gettext_lazy("Game"), choices=_games, required=False)
    result = forms.ChoiceField(
        label=gettext_lazy("Result"),
        choices=[("", gettext_lazy("Any")), *_RESULTS.items()],
        required=False,
    )
    kind = forms.ChoiceField(label=gettext_lazy("Table"), choices=_kinds, required=False)
    opponent = forms.CharField(
        label=gettext_lazy("Opponent"),
        required=False,
        max_length=100,
        widget=forms.TextInput(
            attrs={"placeholder": gettext_lazy("A name or a level"), "spellcheck": "false"}
        ),
    )
    since = _day_field(gettext_lazy("From"))
    until = _day_field(gettext_lazy("To"))
    seats = forms.TypedChoiceField(
        label=gettext_lazy("Players"),
        choices=[("", gettext_lazy("Any")), *((count, str(count)) for count in SEAT_COUNTS)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    zone = forms.CharField(required=False, widget=forms.HiddenInput(attrs={"data-zone": True}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.fields["zone"].validators = []  # the user could not correct a hidden field

    @property
    def is_filtering(self) -> bool:
        return bool(set(self.changed_data) - {"zone"})

    def clean_zone(self) -> tzinfo:
        """The browser's time zone, in which the dates are read."""
        return time_zone(self.cleaned_data["zone"])

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", gettext("This is before the first date."))

    @property
    def wanted(self) -> HistoryFilter:
        chosen = dict(self.cleaned_data)
        zone, since, until = chosen.pop("zone"), chosen.pop("since"), chosen.pop("until")
        return HistoryFilter(
            since=since and datetime.combine(since, time(), zone),
            until=until and datetime.combine(until + timedelta(days=1), time(), zone),
            **chosen,
        )
