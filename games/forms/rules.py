"""The forms that set a game's rules."""

from copy import deepcopy
from dataclasses import asdict, fields
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import bots
from games.models import MoveHours, Pace
from games.models.game import variant_choices
from games.presenters import PRESENTERS
from games.rules import (
    CHIP_PRESETS,
    SEAT_COUNTS,
    Direction,
    FirstPass,
    Moon,
    Passing,
    Rules,
)
from games.rules.options import Ties, used_by
from games.services.modes.room_clocks import CLOCK_FACTORS, clock_seconds
from games.services.modes.rooms import RoomSettings
from games.words import number
from games.words.rules import LEVEL_HELP, LEVEL_NAMES, clocks, seats_line

from .fields import choice_help, line_for_each, number_field, radio_field, switch_field

USUAL_TARGETS = (50, 100)
OTHER = "other"
PASSING_LABELS = {
    Passing.ROTATE: _("Left, right, across, then no pass"),
    Passing.NO_HOLD: _("Left, right, across"),
    Passing.NONE: _("No passing"),
}
MOON_LABELS = {
    Moon.OTHERS_ADD: _("The others add %(points)s"),
    Moon.SHOOTER_SUBTRACTS: _("The shooter subtracts %(points)s"),
    Moon.SHOOTER_CHOOSES: _("The shooter chooses"),
    Moon.SHOOTER_ADDS: _("No reward: the shooter adds %(points)s"),
    Moon.NO_SCORE: _("Nobody scores"),
}
FIRST_PASS_LABELS = {
    FirstPass.LEFT: _("To the left"),
    FirstPass.RIGHT: _("To the right"),
    FirstPass.ACROSS: _("Across"),
    FirstPass.HOLD: _("No pass"),
}
TIES_LABELS = {Ties.SHARE: _("Share the win"), Ties.PLAY_ON: _("Play on")}
PRESET_LABELS = (_("Winner takes all"), _("Eight rounds, nobody goes out"))


def _variant_help() -> SafeString:
    return choice_help(presenter.description for presenter in PRESENTERS.values())


class NewGameForm(forms.Form):
    """Chooses a game's rules. Fields that its variant does not use are hidden and ignored."""

    variant = radio_field(_("Game"), variant_choices, lazy(_variant_help, SafeString)())
    seats = forms.TypedChoiceField(
        label=_("Players"),
        choices=[(count, str(count)) for count in SEAT_COUNTS],
        coerce=int,
        required=False,
        empty_value=Rules.seats,  # type: ignore[arg-type]  # the stubs allow only text
        help_text=line_for_each([lazy(seats_line, str)(Rules(seats=n)) for n in SEAT_COUNTS]),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("A table seats three, four or five players.")},
    )
    level = radio_field(
        _("Computers"),
        [(level, LEVEL_NAMES[level]) for level in bots.LEVELS],
        line_for_each([LEVEL_HELP[level] for level in bots.LEVELS]),
    )
    length = radio_field(
        _("Play to"),
        [*((str(target), str(target)) for target in USUAL_TARGETS), (OTHER, _("Another"))],
        _("The game ends when someone reaches this. The lowest total wins."),
    )
    target = number_field("target", _("Target"), _("From 25 to 2,000."))
    passing = forms.ChoiceField(
        label=_("Passing"),
        choices=[*PASSING_LABELS.items()],
        help_text=_("Where three cards go before each round. Three or five players skip across."),
    )
    first_pass = forms.ChoiceField(
        label=_("First pass"),
        choices=[*FIRST_PASS_LABELS.items()],
        required=False,
        help_text=_("Where round 1 starts in that order. The rest follow from there."),
    )
    moon = forms.ChoiceField(
        label=_("Shooting the moon"),
        help_text=_("What happens when one player takes every heart and the queen."),
    )
    jack_of_diamonds = switch_field(_("Jack of diamonds"), _("Whoever takes it scores −10."))
    queen_breaks_hearts = switch_field(
        _("The queen breaks hearts"),
        _("Hearts may be led once the queen of spades has been played."),
    )
    sun = switch_field(_("Shooting the sun"), "")
    exact_target = switch_field(
        _("Halve an exact target"), _("A total that lands exactly on the target is halved.")
    )
    ties = forms.ChoiceField(
        label=_("A tie for first place"),
        choices=[*TIES_LABELS.items()],
        required=False,
        help_text=_(
            "Playing on goes past the target, until one player leads alone. "
            "A round limit still ends it."
        ),
    )
    preset = radio_field(
        _("Chips"),
        [*zip(CHIP_PRESETS, PRESET_LABELS, strict=True), (OTHER, _("Your own"))],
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
    first_trick_points = switch_field(
        _("Penalty cards on the first trick"), _("With no clubs, you may discard anything.")
    )
    lead_hearts_any_time = switch_field(
        _("Lead hearts at any time"), _("Hearts need not be broken first.")
    )
    max_rounds = number_field(
        "max_rounds", _("Round limit"), _("The game also ends after this many. Empty for no limit.")
    )

    # Each variant has its own limit, so that one never carries over to the other.
    chip_rounds = deepcopy(max_rounds)

    def __init__(self, data: Any = None, *, rules: Rules, level: str, **initial: Any) -> None:
        super().__init__(data, initial={**_initial_values(rules), "level": level, **initial})
        points = (rules if rules.definition.has_moon else Rules()).moon_points
        worth = {"points": number(points), "twice": number(2 * points)}
        moon = self.fields["moon"]
        assert isinstance(moon, forms.ChoiceField)
        moon.choices = [(way, label % worth) for way, label in MOON_LABELS.items()]
        sun = gettext("A moon with every trick counts twice: %(twice)s in place of %(points)s.")
        self.fields["sun"].help_text = sun % worth

    @property
    def fields_to_check(self) -> str:
        """The labels of the fields that have errors."""
        quoted = gettext("“%(label)s”")
        return " ".join(quoted % {"label": field.label} for field in self if field.errors)

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if "variant" not in chosen:
            return chosen
        used = used_by(chosen["variant"])
        fixed: dict[str, Any] = {}
        if "chips" in used:
            limit, hidden = "chip_rounds", {"length", "max_rounds"}
            if preset := CHIP_PRESETS.get(chosen.get("preset", "")):
                fixed = {name: getattr(preset, name) for name in _PRESET_RULES}
                hidden.add(limit)
        else:
            limit, hidden = "max_rounds", {"preset", "chip_rounds"}
            if chosen.get("length", OTHER) != OTHER:
                fixed = {"target": chosen["length"]}
        unused = {field.name for field in fields(Rules)}.difference(used)
        for name in (*hidden, *unused, *fixed):
            self.errors.pop(name, None)
        if "first_pass" in used:
            self._check_first_pass()
        if not self.errors:
            given = {name: chosen.get(name) for name in used} | {"max_rounds": chosen.get(limit)}
            sent = {name: value for name, value in given.items() if value != ""}
            self.rules = Rules.from_dict(sent | fixed)
        return chosen

    def _check_first_pass(self) -> None:
        seats, passing, first = map(self.cleaned_data.get, ("seats", "passing", "first_pass"))
        if not (seats and passing and first) or passing == Passing.NONE:
            return
        way = Direction[FirstPass(first).name]
        if way in Rules(seats=seats, passing=Passing(passing)).pass_cycle:
            return
        if way is Direction.ACROSS:
            why = gettext(
                "With %(count)s players nobody sits across. Choose another first pass, or four "
                "players."
            ) % {"count": seats}
        else:
            why = gettext(
                "This order of passing has a pass in every round. Choose another first pass, or "
                "an order with no pass in it."
            )
        self.add_error("first_pass", why)


_PRESET_RULES = ("chips", "ante", "ante_doubles_every", "max_rounds")


def _initial_values(rules: Rules) -> dict[str, Any]:
    has_chips = "chips" in used_by(rules.variant)
    presets = (
        name
        for name, preset in CHIP_PRESETS.items()
        if not has_chips or all(getattr(preset, r) == getattr(rules, r) for r in _PRESET_RULES)
    )
    preset = next(presets, OTHER)
    return {
        **asdict(Rules()),
        **rules.to_dict(),
        "length": str(rules.target) if rules.target in USUAL_TARGETS else OTHER,
        "preset": preset,
        "max_rounds": None if has_chips else rules.max_rounds,
        "chip_rounds": rules.max_rounds if preset == OTHER else None,
    }


class SoloGameForm(NewGameForm):
    rated = switch_field(
        _("Rated"),
        _(
            "Moves your rating against the computers. No hints, coach, counter or take-backs, "
            "and giving up counts as last place."
        ),
    )
    coach = switch_field(
        _("Coach"),
        _(
            "Answers “why not this card?”, and speaks up after a mistake. "
            "The game stays out of your statistics."
        ),
    )


def _clock_choices() -> list[tuple[str, str]]:
    return [(name, clocks(*clock_seconds(name))) for name in CLOCK_FACTORS]


def _move_hours_choices() -> list[tuple[int | str, str]]:
    by_turns = gettext("By turns, %(time)s for a move")
    timed = ((hours, by_turns % {"time": label}) for hours, label in MoveHours.choices)
    return [("", gettext("Live, all at once")), *timed]


class RoomForm(NewGameForm):
    move_hours = forms.TypedChoiceField(
        label=_("How you play"),
        choices=_move_hours_choices,
        coerce=int,
        empty_value=None,
        required=False,
        help_text=_("By turns, everyone moves when it suits them."),
    )
    clocks = forms.ChoiceField(
        label=_("Clocks"),
        choices=_clock_choices,
        help_text=_("When time runs out, a sensible card is played."),
    )
    pace = radio_field(
        _("Pace"), Pace.choices, _("How long tricks stay, and how fast computers play.")
    )
    hints_allowed = switch_field(_("Hints"), _("Each player may ask for three in the game."))

    def __init__(self, data: Any = None, *, rules: Rules, room: RoomSettings) -> None:
        named = (name for name in CLOCK_FACTORS if clock_seconds(name)[0] == room.card_seconds)
        super().__init__(
            data,
            rules=rules,
            level=room.level,
            clocks=next(named, "usual"),
            move_hours=room.move_hours,
            pace=room.pace,
            hints_allowed=room.hints_allowed,
        )

    def clean_seats(self) -> int:
        """Keep the room's number of seats if none is sent."""
        seats: int = (self.cleaned_data if self.data.get("seats") else self.initial)["seats"]
        return seats

    def clean_move_hours(self) -> int | None:
        """Keep the room's choice if none is sent."""
        sent = "move_hours" in self.data
        hours: int | None = (self.cleaned_data if sent else self.initial)["move_hours"]
        return hours

    @property
    def room(self) -> RoomSettings:
        chosen = self.cleaned_data
        card_seconds, pass_seconds = clock_seconds(chosen["clocks"])
        return RoomSettings(
            chosen["level"],
            chosen["pace"],
            card_seconds,
            pass_seconds,
            chosen["hints_allowed"],
            chosen["move_hours"],
        )
