"""The forms of a score pad: its names and rules, and what was taken in a round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules import (
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEAT_COUNTS,
    Moon,
    Rules,
    Standing,
)
from games.rules.messages.message import Message
from games.rules.pad import Taken
from games.services.core.text import printable
from games.words import Voice, number, say

from .rules import MOON_LABELS, NewGameForm

LONGEST_NAME = 24
NOT_FOR_SCORING = (
    "level",
    "seats",
    "queen_breaks_hearts",
    "first_trick_points",
    "lead_hearts_any_time",
)


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return printable(super().to_python(value) or "")


class Naming(forms.Form):
    names: list[str]

    def ask_names(self, count: int, names: Sequence[str], *, required: bool) -> None:
        self.seats_asked = range(count)
        for seat in self.seats_asked:
            label = gettext("Player %(number)s") % {"number": number(seat + 1)}
            attrs = {"autocomplete": "off", "autocapitalize": "words", "spellcheck": "false"}
            self.fields[f"name_{seat}"] = NameField(
                label=label,
                required=required,
                max_length=LONGEST_NAME,
                initial=names[seat] if seat < len(names) else "",
                widget=forms.TextInput(attrs),
            )

    @property
    def name_fields(self) -> list[forms.BoundField]:
        return [self[f"name_{seat}"] for seat in self.seats_asked]

    def read_names(self) -> None:
        self.names = []
        for field in self.name_fields:
            name = self.cleaned_data.get(field.name, "")
            if name.casefold() in map(str.casefold, self.names):
                twice = gettext("Two players are called %(name)s. Add an initial to one.")
                self.add_error(field.name, twice % {"name": name})
            if name or field.errors:
                self.names.append(name)


class NamesForm(Naming):
    def __init__(self, data: Any = None, *, names: Sequence[str]) -> None:
        super().__init__(data)
        self.ask_names(len(names), names, required=True)

    def clean(self) -> None:
        self.read_names()


class PadForm(Naming, NewGameForm):
    """The table has as many seats as there are names."""

    def __init__(self, data: Any = None, *, rules: Rules, names: Sequence[str]) -> None:
        super().__init__(data, rules=rules, level="")
        for name in NOT_FOR_SCORING:
            del self.fields[name]
        self.ask_names(SEAT_COUNTS[-1], names, required=False)

    def clean(self) -> dict[str, Any]:
        self.read_names()
        if len(self.names) in SEAT_COUNTS:
            self.cleaned_data["seats"] = len(self.names)
        else:
            self.add_error(None, gettext("Name three, four or five players."))
        return super().clean()


class Reading(NamedTuple):
    """One answer to a moon's question, with the totals that it gives."""

    value: str
    label: str
    outcome: str
    is_chosen: bool


class RoundForm(forms.Form):
    """A moon that can be scored in several ways comes back once, with `readings` to choose from."""

    seen = forms.IntegerField(min_value=0, error_messages={"required": _("Reload the page.")})
    reading = forms.CharField(required=False)

    def __init__(
        self, data: Any = None, *, before: Standing, names: Sequence[str], old: Taken | None = None
    ) -> None:
        super().__init__(data, initial=_as_fields(old) if old else None)
        self.before, self.names, self.rules = before, names, before.rules
        self.taken = None if self.is_bound else old
        for seat, name in enumerate(names):
            wanted = gettext("Give %(name)s a whole number of hearts, from 0 to 13.")
            self.fields[f"hearts_{seat}"] = forms.IntegerField(
                min_value=0,
                max_value=len(HEARTS),
                required=False,
                error_messages=dict.fromkeys(
                    ("invalid", "min_value", "max_value"),
                    wanted % {"name": name.replace("%", "％")},  # Django formats it again.
                ),
            )
        for field, card in (("queen", QUEEN_OF_SPADES), ("jack", JACK_OF_DIAMONDS)):
            if card in self.rules.scoring_cards:
                self.fields[field] = forms.TypedChoiceField(
                    choices=[*enumerate(names)], coerce=int, required=False, empty_value=None
                )

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        hearts = tuple(given[f"hearts_{seat}"] or 0 for seat in range(len(self.names)))
        taken = Taken(hearts, given.get("queen"), given.get("jack"))
        if faults := taken.faults(self.rules):
            raise forms.ValidationError([say(fault) for fault in faults])
        ways = taken.readings(self.rules)
        self.taken = next((way for way in ways if _value(way) == given["reading"]), ways[0])
        if len(ways) > 1 and _value(self.taken) != given["reading"]:
            self.add_error("reading", gettext("Choose how this moon is scored."))

    @property
    def problems(self) -> list[str]:
        """The moon's question is no fault, and is asked where it is answered."""
        found = (
            each for name, errors in self.errors.items() if name != "reading" for each in errors
        )
        return [str(each) for each in found]

    @property
    def hearts_fields(self) -> list[forms.BoundField]:
        return [self[f"hearts_{seat}"] for seat in range(len(self.names))]

    @property
    def moon_news(self) -> str:
        assert self.taken
        return say(Message("moon", seat=self.taken.shooter), Voice(self.names))

    @property
    def readings(self) -> list[Reading]:
        ways = self.taken.readings(self.rules) if self.taken else []
        return [self._reading(way) for way in ways] if len(ways) > 1 else []

    def _reading(self, way: Taken) -> Reading:
        after = way.settle(self.before).after
        totals = zip(self.names, map(number, after.totals), strict=True)
        outcome = gettext("Totals: %(totals)s.") % {"totals": ", ".join(map(" ".join, totals))}
        if after.over:
            outcome += " " + say(Message("would_win", seats=after.winners), Voice(self.names))
        chosen = _value(way) == self["reading"].value()
        return Reading(_value(way), self._label(way), outcome, chosen)

    def _label(self, way: Taken) -> str:
        if way.sun:
            return str(_SUN_LABELS[way.moon])
        return str(MOON_LABELS[way.moon]) if way.moon else gettext("A moon, but not every trick")


_SUN_LABELS = {
    None: _("A sun: every trick too, so it counts twice"),
    Moon.OTHERS_ADD: _("A sun, with every trick: the others add 52"),
    Moon.SHOOTER_SUBTRACTS: _("A sun, with every trick: the shooter subtracts 52"),
}


def _value(way: Taken) -> str:
    """It names the shooter, so that an answer is not carried over to another's moon."""
    return f"{way.shooter}-{'sun' if way.sun else 'moon'}-{way.moon or 'fixed'}"


def _as_fields(taken: Taken) -> dict[str, Any]:
    hearts = {f"hearts_{seat}": count for seat, count in enumerate(taken.hearts)}
    return {**hearts, "queen": taken.queen, "jack": taken.jack, "reading": _value(taken)}
