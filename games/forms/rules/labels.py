"""Labels for the choices of the house rules."""

from django.utils.translation import gettext_lazy as _

from games.rules import FirstPass, Moon, Opening, PartnerMoon, Passing, Ties

PASSING_LABELS = {
    Passing.ROTATE: _("Left, right, across, then no pass"),
    Passing.NO_HOLD: _("Left, right, across"),
    Passing.LEFT: _("Always pass left"),
    Passing.RIGHT: _("Always pass right"),
    Passing.NONE: _("No passing"),
}
PASSING_LABELS_WITHOUT_ACROSS = PASSING_LABELS | {
    Passing.ROTATE: _("Pass left, right, then no pass"),
    Passing.NO_HOLD: _("Pass left, then right"),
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
OPENING_LABELS = {
    Opening.LOWEST_CLUB: _("The lowest club"),
    Opening.LEFT_OF_DEALER: _("The player left of the dealer"),
}
PARTNER_MOON_LABELS = {
    PartnerMoon.TOGETHER: _("Both partners’ cards count"),
    PartnerMoon.ALONE: _("One partner must take them all"),
}
TIES_LABELS = {Ties.SHARE: _("Share the win"), Ties.PLAY_ON: _("Play on")}
PRESET_LABELS = (_("Winner takes all"), _("Eight rounds, nobody goes out"))
