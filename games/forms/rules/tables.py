"""The forms of rules for a table on the site: against computers, and in a room."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import bots
from games.forms.fields import line_for_each, radio_field, switch_field
from games.models import MoveHours, Pace
from games.rules import Rules
from games.rules.messages.message import Message
from games.services.modes import bot_seats
from games.services.modes.room_clocks import CLOCK_FACTORS, clock_seconds
from games.services.modes.rooms import RoomSettings
from games.words import say
from games.words.rules import LEVEL_HELP, LEVEL_NAMES, clocks

from .base import RulesForm


class NewGameForm(RulesForm):
    """Chooses the rules of a game against computers, and their level."""

    level = radio_field(
        _("Computers"),
        [(level, LEVEL_NAMES[level]) for level in bots.LEVELS],
        line_for_each([LEVEL_HELP[level] for level in bots.LEVELS]),
    )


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

    bot = forms.ModelChoiceField(
        User.objects.bots(),
        label=_("Play against a bot"),
        required=False,
        help_text=_(
            "It takes one seat. The game is unrated, with no coach, counter or take-backs."
        ),
        error_messages={"invalid_choice": _("That bot no longer exists.")},
    )

    def __init__(
        self, data: Any = None, *, rules: Rules, player_id: int | None = None, **initial: Any
    ) -> None:
        super().__init__(data, rules=rules, player_id=player_id, **initial)
        offered = {str(bot.pk): bot for bot in bot_seats.on_offer(player_id)}
        # A bot that was asked for stays chosen when it goes offline, so that Deal can say so.
        asked = str(self.sent.get("bot", initial.get("bot")) or "")
        if asked not in offered and asked.isascii() and asked.isdecimal() and len(asked) < 10:
            offered |= {str(bot.pk): bot for bot in User.objects.bots().filter(pk=asked)}
        choices = [(key, bot.name) for key, bot in offered.items()]
        self.fields["bot"].widget.choices = [("", gettext("No, only computers")), *choices]
        self.offers_bots = bool(offered or asked)

    def check_table(self) -> None:
        if self.cleaned_data.get("bot"):
            self.correct("rated", False)
        if not self.has_rules or not self.cleaned_data["rated"] or bots.is_rated_at(self.rules):
            return
        if self.preview or not self.rules.definition.can_be_rated:
            self.correct("rated", False)
        else:
            self.add_error("rated", say(Message("not_rated_here")))

    @property
    def offers_rated(self) -> bool:
        return bots.is_rated_at(self.rules) or "rated" in self.errors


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
    table_talk = switch_field(
        _("Typing during a round"),
        _("Otherwise partners have set phrases only until the round is over."),
    )

    def __init__(
        self,
        data: Any = None,
        *,
        rules: Rules,
        room: RoomSettings,
        people: int = 0,
        player_id: int | None = None,
    ) -> None:
        named = (name for name in CLOCK_FACTORS if clock_seconds(name)[0] == room.card_seconds)
        self.least_seats = max(people, self.least_seats)
        super().__init__(
            data,
            rules=rules,
            player_id=player_id,
            level=room.level,
            clocks=next(named, "usual"),
            move_hours=room.move_hours,
            pace=room.pace,
            hints_allowed=room.hints_allowed,
            table_talk=room.table_talk,
        )

    def seats_unless_sent(self, preset: Rules) -> int:
        """Return the seat count to use when the form was sent without one.

        That is the chosen preset's if the room's players fit in it, or else the room's own.
        """
        seats: int = self.initial["seats"]
        return preset.seats if "game" in self.sent and preset.seats >= self.least_seats else seats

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
            chosen["table_talk"],
        )
