"""Adapts the rules form to what is chosen so far: hides impossible choices, and rewords labels."""

from collections.abc import Collection

from django import forms
from django.utils.translation import gettext

from games.forms.fields import choice_help
from games.presenters import presenter_for
from games.rules import Rules
from games.words import number
from games.words.rules import seats_line

from .labels import MOON_LABELS, PASSING_LABELS, PASSING_LABELS_WITHOUT_ACROSS


def narrow(bound: forms.BoundField, offered: Collection[object]) -> None:
    """Limit a field's displayed choices to `offered` and the submitted value.

    The submitted value stays so that its error can be shown beside it. Validation still accepts the
    hidden choices, so that the form can reject each with a specific reason.
    """
    field, shown = bound.field, {*map(str, offered), str(bound.value())}
    assert isinstance(field, forms.ChoiceField)
    choices: list[tuple[object, str]] = list(field.choices)  # type: ignore[arg-type]  # a list here
    field.widget.choices = [(value, label) for value, label in choices if str(value) in shown]


def offer_seats(bound: forms.BoundField, rules: Rules, least: int) -> None:
    tables = {count: rules.with_seats(count) for count in rules.possible_seats if count >= least}
    tables[rules.seats] = rules
    narrow(bound, tables)
    bound.help_text = choice_help(seats_line(tables[count]) for count in sorted(tables))


def offer_passes(form: forms.Form, rules: Rules) -> None:
    labels = PASSING_LABELS_WITHOUT_ACROSS if rules.seats % 2 else PASSING_LABELS
    form.fields["passing"].widget.choices = [*labels.items()]
    cycle = rules.pass_cycle if len(rules.pass_cycle) > 1 else Rules(seats=rules.seats).pass_cycle
    narrow(form["first_pass"], [way.name.lower() for way in cycle])


def word_for_values(form: forms.Form, rules: Rules) -> None:
    """Update the form's text about the moon and the queen to match the card values in `rules`."""
    worth = {"points": number(rules.moon_points), "twice": number(2 * rules.moon_points)}
    form.fields["moon"].widget.choices = [(way, text % worth) for way, text in MOON_LABELS.items()]
    sun = gettext("A moon with every trick counts twice: %(twice)s in place of %(points)s.")
    form["sun"].help_text = sun % worth
    is_usual = presenter_for(rules).has_usual_penalties
    if rules.partners:
        moon = gettext("What happens when one side takes every penalty card.")
    elif is_usual:
        moon = gettext("What happens when one player takes every heart and the queen.")
    else:
        moon = gettext("What happens when one player takes every penalty card.")
    form["moon"].help_text = moon
    if "queen_breaks_hearts" not in form.fields:
        return
    breaks = form["queen_breaks_hearts"]
    if is_usual:
        breaks.label = gettext("The queen breaks hearts")
        breaks.help_text = gettext("Hearts may be led once the queen of spades has been played.")
    else:
        breaks.label = gettext("Every penalty card breaks hearts")
        breaks.help_text = gettext("Hearts may be led once any penalty card has been played.")
