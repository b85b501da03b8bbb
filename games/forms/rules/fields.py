"""The field declarations of the form that sets a game's rules."""

from copy import deepcopy

from django import forms
from django.utils.translation import gettext_lazy as _

from games.forms.fields import NameField, line_for_each, number_field, radio_field, switch_field
from games.models.saved_rules import LONGEST_NAME
from games.rules import CHIP_PRESETS, SEAT_COUNTS

from . import labels
from .presets import OTHER, USUAL_TARGETS, presets


class RuleFields(forms.Form):
    game = radio_field(_("Game"), lambda: [(name, name) for name in presets()])
    saved = forms.CharField(label=_("Your saved rules"), required=False, widget=forms.Select)
    seats = forms.TypedChoiceField(
        label=_("Players"),
        choices=[(count, str(count)) for count in SEAT_COUNTS],
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("A table seats three to six players.")},
    )
    length = radio_field(
        _("Play to"),
        [*((str(target), str(target)) for target in USUAL_TARGETS), (OTHER, _("Another"))],
        _("The game ends when someone reaches this. The lowest total wins."),
    )
    target = number_field("target", _("Target"), _("From 25 to 2,000."))
    partners = switch_field(_("Play as partners"), _("You score with the player across."))
    partner_moon = forms.ChoiceField(
        label=_("A moon for partners"), choices=[*labels.PARTNER_MOON_LABELS.items()]
    )
    passing = forms.ChoiceField(
        label=_("Passing"),
        choices=[*labels.PASSING_LABELS.items()],
        help_text=_("Where three cards go before each round."),
    )
    first_pass = forms.ChoiceField(
        label=_("First pass"),
        choices=[*labels.FIRST_PASS_LABELS.items()],
        required=False,
        help_text=_("Where round 1 starts in that order. The rest follow from there."),
    )
    moon = forms.ChoiceField(label=_("Shooting the moon"), choices=[*labels.MOON_LABELS.items()])
    jack_of_diamonds = switch_field(_("Jack of diamonds"), _("Whoever takes it scores −10."))
    queen_breaks_hearts = switch_field(_("The queen breaks hearts"), "")
    sun = switch_field(_("Shooting the sun"), "")
    exact_target = switch_field(
        _("Halve an exact target"), _("A total that lands exactly on the target is halved.")
    )
    ties = forms.ChoiceField(
        label=_("A tie for first place"),
        choices=[*labels.TIES_LABELS.items()],
        required=False,
        help_text=_(
            "Playing on goes past the target, until one player leads alone. "
            "A round limit still ends it."
        ),
    )
    preset = radio_field(
        _("Chips"),
        [*zip(CHIP_PRESETS, labels.PRESET_LABELS, strict=True), (OTHER, _("Your own"))],
        line_for_each(
            [
                _("20 chips each, and an ante of 5 that doubles every 4 rounds."),
                _("50 chips each, and a fixed ante of 5. The largest stack wins."),
                _("Set the stacks, the ante and the length yourself."),
            ]
        ),
    )
    chips = number_field("chips", _("Starting chips"), _("What each player begins with."))
    ante = number_field("ante", _("Ante"), _("What each player pays into the pool before a round."))
    ante_doubles_every = number_field(
        "ante_doubles_every", _("Rounds until the ante doubles"), _("0 keeps it fixed.")
    )
    opening = forms.ChoiceField(label=_("Led first"), choices=[*labels.OPENING_LABELS.items()])
    left_out = forms.ChoiceField(label=_("Left out"), choices=[("2D", "2♦"), ("2C", "2♣")])
    first_trick_points = switch_field(
        _("Penalty cards on the first trick"),
        _("If you cannot follow suit, you may discard anything."),
    )
    lead_hearts_any_time = switch_field(
        _("Lead hearts at any time"), _("Hearts need not be broken first.")
    )
    max_rounds = number_field(
        "max_rounds", _("Round limit"), _("The game also ends after this many. Empty for no limit.")
    )
    # Each variant has its own limit, so that one never carries over to the other.
    chip_rounds = deepcopy(max_rounds)
    save_as = NameField(
        label=_("Name these rules to keep them"),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
