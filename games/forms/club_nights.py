"""The forms that set when a club meets, and that move one club night to another time."""

from calendar import monthrange
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models.club_nights import Repeat, moment_in

from .fields import time_zone, time_zone_field

FURTHEST = timedelta(days=3650)


class WallClockField(forms.DateTimeField):
    """A date and time with no zone. Django's own field refuses the hour when clocks change."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def to_python(self, value: Any) -> datetime | None:
        with timezone.override(UTC):
            moment = super().to_python(value)
        return moment.replace(tzinfo=None, microsecond=0) if moment else None


class _NightForm(forms.Form):
    when = WallClockField(label=_("Date and time"))

    def check_range(self, zone: tzinfo) -> None:
        when, now = self.cleaned_data.get("when"), timezone.now()
        if when and not now < when.replace(tzinfo=zone) < now + FURTHEST:
            self.add_error("when", gettext("Choose a time in the next ten years."))


class MoveNightForm(_NightForm):
    def __init__(self, data: Any, *, starts_at: datetime, zone: tzinfo) -> None:
        super().__init__(data, initial={"when": timezone.make_naive(starts_at, zone)})
        self.zone = zone
        self.fields["when"].help_text = gettext("Time zone: %(zone)s") % {"zone": zone}

    def clean(self) -> None:
        self.check_range(self.zone)

    @property
    def moment(self) -> datetime:
        return moment_in(self.zone, self.cleaned_data["when"])


class ScheduleForm(_NightForm):
    repeat = forms.ChoiceField(
        label=_("Repeats"),
        choices=Repeat.choices,
        required=False,
        help_text=_("On the same day of the week as that date."),
    )
    zone = time_zone_field(label=_("The club’s time zone"), required=False)

    def clean_repeat(self) -> str:
        return self.cleaned_data["repeat"] or Repeat.NEVER

    def clean_zone(self) -> str:
        return self.cleaned_data["zone"] or "UTC"

    def clean(self) -> None:
        self.check_range(time_zone(self.cleaned_data.get("zone", "")))
        when, is_last = self.cleaned_data.get("when"), self.data.get("repeat") == Repeat.MONTHS_END
        if when and is_last and when.day + 7 <= monthrange(when.year, when.month)[1]:
            self.add_error("when", gettext("Choose a date in the last seven days of a month."))
