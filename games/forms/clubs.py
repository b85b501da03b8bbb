"""Forms to create and edit a club, and to count a score pad's game in its season."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Club, MoveHours
from games.models.clubs import LONGEST_NAME, Seating
from games.models.pad import Pad
from games.services.modes.rooms import RoomSettings
from games.words import alphabetical

from .fields import NameField, radio_field, switch_field
from .rules import RoomForm

_OWN = ("name", "seating", "prefers_fours", "prefers_sixes", "anyone_starts")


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
    prefers_sixes = switch_field(
        _("One table for six"),
        _("When six people have come, they play together, not at two tables."),
    )
    anyone_starts = switch_field(
        _("Any member may press Start"), _("The club can then play without an organiser.")
    )
    turns_hours = forms.TypedChoiceField(
        label=_("Games by turns"),
        help_text=_("The time for each move. Without a round limit, these have four rounds."),
        choices=[("", pgettext_lazy("games by turns", "None")), *MoveHours.choices],
        coerce=int,
        empty_value=None,
        required=False,
    )

    def __init__(self, data: Any = None, *, club: Club, player_id: int | None = None) -> None:
        room = RoomSettings(**club.table_settings)
        super().__init__(data, rules=club.rules, room=room, player_id=player_id)
        self.initial.update(
            {name: getattr(club, name) for name in _OWN}, turns_hours=club.move_hours
        )
        self.fields["seats"].disabled = True  # a night's tables fit whoever has come
        self.fields["seats"].widget = forms.HiddenInput()
        self.fields["move_hours"].disabled = True  # nights are live, beside any games by turns

    @property
    def settings(self) -> dict[str, Any]:
        own = {name: self.cleaned_data[name] for name in _OWN}
        own["move_hours"] = self.cleaned_data["turns_hours"]
        return own | {"house_rules": self.rules.to_dict(), "table_settings": asdict(self.room)}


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
    """Matches each name on a score pad to a club member, preselecting members of the same name."""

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
