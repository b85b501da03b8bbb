"""The base class of the forms that set a game's rules."""

from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from games.models.saved_rules import MOST_SAVED, SavedRules
from games.presenters import presenter_for
from games.rules import PARTNER_SEAT_COUNTS, SEAT_COUNTS, FirstPass, MalformedError, Rules, Suit
from games.rules.cards import USUAL_SEATS
from games.rules.keys import used_by
from games.words import alphabetical, named_games

from . import deck, offering, reading, switching
from .fields import RuleFields
from .presets import HOUSE_RULES, VALUE_FIELDS, as_text, field_texts, field_values, presets


class GameChoice(NamedTuple):
    value: str
    name: str
    line: StrOrPromise
    suggested_seats: int | None


class RulesForm(RuleFields):
    """Base form for choosing a game's rules: a named game, such as Omnibus, and house rules.

    Fields that the game does not use are ignored, and one that is not sent takes the game's
    default. With `preview` in its data the form is never valid: the page posts that after each
    change, only to render the choices that are then available.
    """

    omitted: ClassVar[tuple[str, ...]] = ()
    least_seats = SEAT_COUNTS[0]
    rules: Rules  # as chosen, or while `has_rules` is false, the nearest that can be shown
    has_rules = False
    saved_note = ""

    def __init__(
        self, data: Any = None, *, rules: Rules, player_id: int | None = None, **initial: Any
    ) -> None:
        super().__init__(data, initial=field_values(rules) | initial)
        self.fields.update(deck.value_fields())
        for name in self.omitted:
            del self.fields[name]
        self.sent = {name: self.data.get(name) for name in self.data}
        self.rules, self.preview = rules, self.sent.get("preview")
        self.load_saved(player_id)
        self.fields["save_as"].help_text = gettext(
            "You can keep %(most)s. Saving under the same name replaces the old rules."
        ) % {"most": MOST_SAVED}
        self.offer()

    def load_saved(self, player_id: int | None) -> None:
        own = SavedRules.objects.filter(owner_id=player_id) if player_id else ()
        self.saved_rules = {str(each.pk): each for each in alphabetical(own)}
        choices = ((pk, each.name) for pk, each in self.saved_rules.items())
        self.fields["saved"].widget.choices = [("", gettext("Choose…")), *choices]

    def show_as_saved(self, saved: SavedRules) -> None:
        self.load_saved(saved.owner_id)
        self.sent["saved"] = str(saved.pk)
        self.mark_saved()
        self.correct("save_as", "")
        self.saved_note = gettext("Saved as “%(name)s”.") % {"name": saved.name}

    def is_valid(self) -> bool:
        return super().is_valid() and not self.preview

    def full_clean(self) -> None:
        if self.is_bound:
            self.data = self._completed_data()
        super().full_clean()

    def clean(self) -> dict[str, Any]:
        if preset := presets().get(self.cleaned_data.get("game", "")):
            self._read_rules(preset)
            self.check_table()
            self.offer()
        if self.preview == "save" and not self.cleaned_data.get("save_as", True):
            self.add_error("save_as", gettext("Give these rules a name."))
        return self.cleaned_data

    def check_table(self) -> None:
        """A hook for subclasses to validate the fields that depend on the chosen rules."""

    def seats_unless_sent(self, preset: Rules) -> int:
        return preset.seats

    def correct(self, name: str, value: object) -> None:
        """Overwrite a submitted field's value, when the other fields have made it impossible."""
        self.data = {**self.data, name: as_text(value)}
        self.cleaned_data[name] = value

    def offer(self) -> None:
        """Limit the fields' choices to those possible under `self.rules`, and update the labels."""
        if "seats" in self.fields:
            offering.offer_seats(self["seats"], self.rules, self.least_seats)
        for_points = self.rules if self.rules.definition.has_moon else Rules(seats=self.rules.seats)
        offering.offer_passes(self, for_points)
        offering.word_for_values(self, for_points)
        self.mark_saved()

    def mark_saved(self) -> None:
        """Select the player's saved set of rules that matches the form's current values, if any."""
        own = field_texts(self.rules)
        compared = (own.keys() & self.fields.keys()) - {"seats"}
        alike = [
            pk
            for pk, each in self.saved_rules.items()
            if all(own[n] == text for n, text in field_texts(each.rules).items() if n in compared)
        ]
        chosen = self.sent["saved"] if self.sent.get("saved") in alike else next(iter(alike), "")
        self.initial["saved"] = chosen
        self.data = {**self.data, "saved": chosen}

    @property
    def games(self) -> list[GameChoice]:
        asks_seats = "seats" in self.fields and not self.fields["seats"].disabled
        choices = []
        for name, preset in presets().items():
            presenter = presenter_for(preset)
            suggests = asks_seats and self.least_seats <= preset.seats != USUAL_SEATS
            line = named_games.LINES.get(name, presenter.description)
            seats = preset.seats if suggests else None
            choices.append(GameChoice(name, presenter.game_name, line, seats))
        return choices

    @property
    def shown(self) -> str:
        names = (*field_values(self.rules), "saved")
        return switching.write_shown({n: self[n].value() for n in names if n in self.fields})

    @property
    def deck_picture(self) -> list[tuple[Suit, list[deck.DeckCard]]]:
        return deck.picture(self, self.rules)

    @property
    def value_errors(self) -> list[str]:
        return [str(error) for name in VALUE_FIELDS.values() for error in self[name].errors]

    @property
    def has_house_errors(self) -> bool:
        names = (*HOUSE_RULES, *VALUE_FIELDS.values(), "save_as")
        return bool(self.errors.keys() & names) or self.has_no_penalty_card

    @property
    def has_no_penalty_card(self) -> bool:
        return self.has_error("__all__", "no_penalty_card")

    @property
    def changed_house_rules(self) -> list[StrOrPromise]:
        """The labels of the house rules whose values differ from the chosen game's defaults."""
        preset = presets().get(self["game"].value(), self.rules)
        own, usual = field_texts(self.rules), field_texts(preset)
        names = (name for name in HOUSE_RULES if name in self.fields and own[name] != usual[name])
        used = used_by(preset.variant)
        has_own_deck = self.rules.house_left_out or self.rules.seats == preset.seats
        labels = [self[n].label for n in names if n in used and (n != "left_out" or has_own_deck)]
        is_revalued = self.rules.house_values != preset.house_values
        return [gettext("Card values"), *labels] if is_revalued else labels

    @property
    def fields_to_check(self) -> str:
        """The labels of the fields that have errors."""
        quoted = gettext("“%(label)s”")
        return " ".join(quoted % {"label": field.label} for field in self if field.errors)

    def _completed_data(self) -> dict[str, Any]:
        saved = {pk: each.rules for pk, each in self.saved_rules.items()}
        data = switching.with_game_applied(self.sent, saved)
        if preset := presets().get(data["game"]):
            data["seats"] = data.get("seats") or str(self.seats_unless_sent(preset))
            # An unticked box is not sent, so boxes are kept only when no page sent the form.
            keeps_boxes = "level" not in self.sent
            for name in self.fields.keys() - field_values(preset).keys() - {"rated"}:
                if keeps_boxes or not isinstance(self.fields[name], forms.BooleanField):
                    data.setdefault(name, as_text(self.initial.get(name)))
        return data

    def _read_rules(self, preset: Rules) -> None:
        seats = self.cleaned_data.get("seats", preset.seats)
        self.rules = replace(preset, seats=seats, house_left_out=None)
        if (keys := reading.chosen_keys(self, preset)) is None:
            return
        if fault := reading.seats_fault(keys):
            if "seats" not in self.fields or not self.preview:
                self.add_error("seats" if "seats" in self.fields else None, fault)
                return
            seats = next(count for count in PARTNER_SEAT_COUNTS if count > seats)
            keys |= {"seats": seats, "left_out": None}
            self.correct("seats", seats)
        if fault := reading.first_pass_fault(keys):
            if not self.preview:
                self.add_error("first_pass", fault)
                return
            self.correct("first_pass", FirstPass.LEFT)
            del keys["first_pass"]
        try:
            self.rules, self.has_rules = Rules.from_dict(keys), True
        except MalformedError as error:
            field, words = reading.values_fault(error, seats)
            code = "left_out" if field else "no_penalty_card"
            self.add_error(field, forms.ValidationError(words, code=code))
