"""The forms of a club: its name, its rules, its next night, and a pad's game."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Club
from games.models.clubs import LONGEST_NAME, Seating
from games.models.pad import Pad
from games.services.modes.rooms import RoomSettings
from games.words import alphabetical

from .fields import NameField, radio_field, switch_field, time_zone
from .rules import RoomForm


class NewClubForm(forms.Form):
    name = NameField(max_length=LONGEST_NAME, label=_("The club’s name"))


class SeasonForm(forms.Form):
    name = NameField(max_length=LONGEST_NAME, label=_("The new season’s name"), required=False)


class ClubForm(RoomForm):
    name = NameField(max_length=LONGEST_NAME, label=_("The club’s name"))
    seating = radio_field(
        _("Who sits with whom"),
        Seating.choices,
        _("Mixing seats people with those they have met least. By standing, the leaders meet."),
    )
    prefers_fours = switch_field(
        _("Tables of four"), _("Fill them with computers, and have no tables of three or five.")
    )

    def __init__(self, data: Any = None, *, club: Club) -> None:
        super().__init__(data, rules=club.rules, room=RoomSettings(**club.table_settings))
        self.initial.update(name=club.name, seating=club.seating, prefers_fours=club.prefers_fours)
        self.fields["seats"].disabled = True  # a night's tables fit whoever has come
        self.fields["seats"].widget = forms.HiddenInput()

    @property
    def settings(self) -> dict[str, Any]:
        own = {name: self.cleaned_data[name] for name in ("name", "seating", "prefers_fours")}
        return own | {"house_rules": self.rules.to_dict(), "table_settings": asdict(self.room)}


class NightForm(forms.Form):
    when = forms.DateTimeField(
        label=_("Date and time"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    zone = forms.CharField(required=False, widget=forms.HiddenInput({"data-zone": True}))

    def full_clean(self) -> None:
        with timezone.override(time_zone(self.data.get("zone", ""))):
            super().full_clean()

    def clean_when(self) -> datetime | None:
        when: datetime | None = self.cleaned_data["when"]
        if when and not 0 <= (when - timezone.now()).days < 3650:
            raise ValidationError(gettext("Choose a time in the next ten years."), code="range")
        return when


class FindPadForm(forms.Form):
    pad = forms.CharField(label=_("The pad’s link"), max_length=300)

    def clean_pad(self) -> Pad:
        end = self.cleaned_data["pad"].partition("?")[0].rstrip("/").rpartition("/")[2]
        pad = Pad.objects.filter(Q(token=end) | Q(key=end)).first()
        if pad is None:
            raise ValidationError(gettext("No pad has that link."), code="unknown")
        if pad.finished_at is None:
            raise ValidationError(gettext("That pad’s game is not over yet."), code="unfinished")
        return pad


class PadPlayersForm(forms.Form):
    """Which member each name on a pad is. A member of the same name is chosen already."""

    def __init__(self, data: Any = None, *, club: Club, pad: Pad) -> None:
        super().__init__(data)
        players = User.objects.filter(memberships__club=club)
        names = [(each.pk, str(each)) for each in alphabetical(players)]
        for seat, written in enumerate(pad.names):
            self.fields[f"seat_{seat}"] = forms.TypedChoiceField(
                label=written,
                choices=[("", gettext("Not a member")), *names],
                coerce=int,
                required=False,
                initial=next(
                    (pk for pk, name in names if name.casefold() == written.casefold()), ""
                ),
            )

    @property
    def members(self) -> dict[int, int]:
        return {seat: pk for seat, pk in enumerate(self.cleaned_data.values()) if pk}
