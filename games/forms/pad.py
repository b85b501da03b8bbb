"""Forms for the score pad: the players' names, the rules, and the cards taken in a round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.presenters import presenter_for
from games.presenters.sides import sides_of
from games.rules import HEARTS, PARTNER_SEAT_COUNTS, SEAT_COUNTS, Card, Moon, Rules, Standing
from games.rules.cards import USUAL_SEATS
from games.rules.messages.message import Message
from games.rules.pad import Taken, card_key, read_takers
from games.words import Voice, listed, number, say
from games.words.cards import card_phrase, short_name

from .fields import NameField
from .rules import MOON_LABELS, RulesForm

LONGEST_NAME = 24


class PlayerNamesForm(forms.Form):
    """Base class of forms with a name field for each seat. It refuses duplicate names."""

    names: list[str]

    def add_name_fields(self, count: int, names: Sequence[str], *, required: bool) -> None:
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

    def check_names(self) -> None:
        self.names = []
        for field in self.name_fields:
            name = self.cleaned_data.get(field.name, "")
            if name.casefold() in map(str.casefold, self.names):
                twice = gettext("Two players are called %(name)s. Add an initial to one.")
                self.add_error(field.name, twice % {"name": name})
            if name or field.errors:
                self.names.append(name)


class NamesForm(PlayerNamesForm):
    def __init__(self, data: Any = None, *, names: Sequence[str]) -> None:
        super().__init__(data)
        self.add_name_fields(len(names), names, required=True)

    def clean(self) -> None:
        self.check_names()


class PadForm(PlayerNamesForm, RulesForm):
    """Creates a score pad. The number of names that are filled in sets the number of seats."""

    omitted = (  # they do not affect the score
        *("seats", "opening", "queen_breaks_hearts"),
        *("first_trick_points", "lead_hearts_any_time"),
    )

    def __init__(
        self, data: Any = None, *, rules: Rules, names: Sequence[str], player_id: int | None = None
    ) -> None:
        super().__init__(data, rules=rules, player_id=player_id)
        self.add_name_fields(SEAT_COUNTS[-1], names, required=False)

    def clean(self) -> dict[str, Any]:
        self.check_names()
        seats = len(self.names)
        has_partners = self.cleaned_data.get("game") == "partners" or self.cleaned_data["partners"]
        is_short = seats not in (PARTNER_SEAT_COUNTS if has_partners else SEAT_COUNTS)
        if seats not in SEAT_COUNTS and not self.preview:
            self.add_error(None, gettext("Name three to six players."))
        # A preview may come while the names are still being typed.
        is_guess = seats not in SEAT_COUNTS or (is_short and self.preview)
        self.cleaned_data["seats"] = USUAL_SEATS if is_guess else seats
        return super().clean()


class MoonOption(NamedTuple):
    """One way to score a moon, with the totals that it would give."""

    value: str
    label: str
    effect: str
    is_chosen: bool


class RoundForm(forms.Form):
    """Enters one round. If a moon has several `moon_options`, it is invalid until one is chosen."""

    seen = forms.IntegerField(min_value=0, error_messages={"required": _("Reload the page.")})
    reading = forms.CharField(required=False)

    def __init__(
        self, data: Any = None, *, before: Standing, names: Sequence[str], old: Taken | None = None
    ) -> None:
        super().__init__(data)
        self.before, self.names, self.rules = before, names, before.rules
        self.taken = None if self.is_bound else old
        if old:
            hearts = {f"hearts_{seat}": count for seat, count in enumerate(old.hearts)}
            self.initial = old.to_dict() | hearts | {"reading": self._value(old)}
        self.heart_count = len(self.rules.plain_hearts)
        wanted = gettext("Give %(name)s a whole number of hearts, from 0 to %(most)s.")
        for seat, name in enumerate(names):
            # Django formats the message again, so the name may hold no percent sign.
            message = wanted % {"name": name.replace("%", "％"), "most": self.heart_count}
            self.fields[f"hearts_{seat}"] = forms.IntegerField(
                min_value=0,
                max_value=self.heart_count,
                required=False,
                error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
            )
        for card in self.rules.special_cards:
            self.fields[card_key(card)] = forms.TypedChoiceField(
                label=card_phrase(card),
                choices=[*enumerate(names)],
                coerce=int,
                required=False,
                empty_value=None,
            )

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        hearts = tuple(given[f"hearts_{seat}"] or 0 for seat in range(len(self.names)))
        taken = Taken(hearts, read_takers(given))
        if faults := taken.faults(self.rules):
            raise forms.ValidationError([say(fault) for fault in faults])
        ways = taken.scoring_options(self.rules)
        self.taken = next((way for way in ways if self._value(way) == given["reading"]), ways[0])
        if len(ways) > 1 and self._value(self.taken) != given["reading"]:
            self.add_error("reading", gettext("Choose how this moon is scored."))

    @property
    def problems(self) -> list[str]:
        """The errors to show at the top of the form.

        A missing choice of how to score a moon is shown beside its options instead.
        """
        found = (
            each for name, errors in self.errors.items() if name != "reading" for each in errors
        )
        return [str(each) for each in found]

    @property
    def hearts_fields(self) -> list[forms.BoundField]:
        return [self[f"hearts_{seat}"] for seat in range(len(self.names))]

    @property
    def card_fields(self) -> list[tuple[Card, forms.BoundField]]:
        """The (card, field) pairs for the cards whose taker is entered singly, with hearts last."""
        special = self.rules.special_cards
        cards = (*(c for c in special if c not in HEARTS), *sorted(HEARTS.intersection(special)))
        return [(card, self[card_key(card)]) for card in cards]

    @property
    def has_heart_cards(self) -> bool:
        return not HEARTS.isdisjoint(self.rules.special_cards)

    @property
    def uncounted_hearts(self) -> str:
        """The names of the hearts that are entered one by one, as they are not worth 1 point."""
        others = HEARTS - self.rules.plain_hearts if self.heart_count else ()
        return listed(map(short_name, sorted(others)))

    @property
    def moon_heading(self) -> str:
        assert self.taken
        moon = Message("moon", seat=self.taken.shooter(self.rules))
        return presenter_for(self.rules).sentence(moon, Voice(self.names))

    @property
    def moon_options(self) -> list[MoonOption]:
        ways = self.taken.scoring_options(self.rules) if self.taken else []
        return [self._moon_option(way) for way in ways] if len(ways) > 1 else []

    def _moon_option(self, way: Taken) -> MoonOption:
        after = way.settle(self.before).after
        totals = ((s.name, number(s.of(after.totals))) for s in sides_of(self.rules, self.names))
        effect = gettext("Totals: %(totals)s.") % {"totals": ", ".join(map(" ".join, totals))}
        if after.over:
            effect += " " + say(Message("would_win", seats=after.winners), Voice(self.names))
        value = self._value(way)
        label = (_SUN_LABELS if way.sun else _MOON_LABELS)[way.moon]
        points = {"points": number(self.rules.moon_points * (1 + way.sun))}
        return MoonOption(value, label % points, effect, value == self["reading"].value())

    def _value(self, way: Taken) -> str:
        """Return the form value for one way to score a moon.

        It names the shooter, so it cannot apply to another seat's moon.
        """
        shooter = way.shooter(self.rules)
        return f"{shooter}-{'sun' if way.sun else 'moon'}-{way.moon or 'fixed'}"


_MOON_LABELS = MOON_LABELS | {None: _("A moon, but not every trick")}
_SUN_LABELS = {
    None: _("A sun: every trick too, so it counts twice"),
    Moon.OTHERS_ADD: _("A sun, with every trick: the others add %(points)s"),
    Moon.SHOOTER_SUBTRACTS: _("A sun, with every trick: the shooter subtracts %(points)s"),
}
