"""The form of a player's notification settings."""

from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import NotificationKind
from games.services.notifications.choices import is_on, reconsider_held, settings_of
from games.services.notifications.ways import available_ways

from .fields import time_zone_field


def _time_field(label: Any) -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, format="%H:%M")
    return forms.TimeField(label=label, required=False, widget=widget)


class NotificationSettingsForm(forms.Form):
    has_sound = forms.BooleanField(label=_("Play a sound on the site"), required=False)
    quiet_from = _time_field(_("Quiet from"))
    quiet_until = _time_field(_("Quiet until"))
    time_zone = time_zone_field(label=_("Your time zone"))

    def __init__(self, player: User, data: Any = None) -> None:
        self.player, self.ways = player, available_ways()
        self.chosen = chosen = settings_of([player.pk])[player.pk]
        self.switches = {
            f"{way.name}.{kind}": is_on(chosen, way, kind)
            for way in self.ways
            for kind in NotificationKind
        }
        initial = {**forms.model_to_dict(chosen), **self.switches, "time_zone": player.zone.key}
        super().__init__(data, initial=initial, label_suffix="")
        self.fields |= {name: forms.BooleanField(required=False) for name in self.switches}

    def rows(self) -> list[tuple[NotificationKind, list[tuple[Any, forms.BoundField]]]]:
        """Return a row for each kind of notification, with a checkbox for each delivery method."""
        return [
            (kind, [(way.label, self[f"{way.name}.{kind}"]) for way in self.ways])
            for kind in NotificationKind
        ]

    def clean(self) -> None:
        start, end = (self.cleaned_data.get(name) for name in ("quiet_from", "quiet_until"))
        if self.errors:
            return
        if (start is None) != (end is None):
            missing = "quiet_from" if start is None else "quiet_until"
            self.add_error(missing, gettext("Quiet hours need both a start and an end."))
        elif start is not None and start == end:
            self.add_error("quiet_until", gettext("The end must differ from the start."))

    @transaction.atomic
    def save(self) -> None:
        data, chosen = self.cleaned_data, self.chosen
        self.player.time_zone = data["time_zone"]
        self.player.save(update_fields=["time_zone"])
        chosen.switches |= {name: data[name] for name in self.switches}
        chosen.has_sound = data["has_sound"]
        chosen.quiet_from, chosen.quiet_until = data["quiet_from"], data["quiet_until"]
        chosen.save()
        if {"quiet_from", "quiet_until", "time_zone"} & {*self.changed_data}:
            reconsider_held(self.player.pk)
