"""The name and the condition of each milestone, in the order in which a profile lists them."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise


class Wording(NamedTuple):
    name: StrOrPromise
    condition: StrOrPromise


MILESTONES = {
    "first_game": Wording(pgettext_lazy("a milestone", "First game"), _("Finish a game.")),
    "ten_games": Wording(_("Ten games"), _("Finish ten games.")),
    "hundred_games": Wording(_("A hundred games"), _("Finish a hundred games.")),
    "first_win": Wording(_("First win"), _("Come first in a game.")),
    "win_against_people": Wording(
        _("A win against people"), _("Win against a person who plays to the end.")
    ),
    "win_with_partner": Wording(_("A win with a partner"), _("Win a game with partners.")),
    "win_for_chips": Wording(_("A win for chips"), _("Win a game of Chip pool.")),
    "beat_easy": Wording(_("Easy beaten"), _("Beat a table of Easy computers, with no tie.")),
    "beat_medium": Wording(_("Medium beaten"), _("Beat a table of Medium computers, with no tie.")),
    "beat_hard": Wording(_("Hard beaten"), _("Beat a table of Hard computers, with no tie.")),
    "beat_expert": Wording(_("Expert beaten"), _("Beat a table of Expert computers, with no tie.")),
    "comeback": Wording(
        _("Comeback"), _("Win after being alone in last place, halfway through a game or later.")
    ),
    "always_ahead": Wording(
        _("Always ahead"),
        _("Be the only leader after every round of a game of four rounds or more."),
    ),
    "no_points": Wording(
        _("A game with no points"),
        _("End a game of four rounds or more with zero points or fewer."),
    ),
    "clean_round": Wording(
        _("A clean round"), _("Take no penalty card in a round in which nobody shoots the moon.")
    ),
    "no_tricks": Wording(
        _("Not one trick"), _("Take no trick in a round in which nobody shoots the moon.")
    ),
    "only_bonus": Wording(
        _("Only the bonus"),
        _("Take a bonus card and no penalty card, in a round in which nobody shoots the moon."),
    ),
    "moon_stopped": Wording(
        _("A moon stopped"),
        _("Take a penalty card when an opponent has over half of them, and nobody else has any."),
    ),
    "moon": Wording(_("First moon"), _("Shoot the moon at a table where that is not punished.")),
    "sun": Wording(_("First sun"), _("Take every trick at a table that plays with the sun.")),
    "jack_pool": Wording(
        _("The big pool"), _("In Chip pool, win the whole pool after a round that nobody won.")
    ),
}
