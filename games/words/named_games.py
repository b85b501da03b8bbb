"""The name of each named game, and one line on how it differs."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

NAMES = {
    "black_lady": _("Black Lady"),
    "partners": pgettext_lazy("a game's name", "Partners"),
    "omnibus": _("Omnibus"),
    "black_maria": _("Black Maria"),
    "hooligan": _("Hooligan"),
    "spot": _("Spot Hearts"),
    "traditional": _("Chip pool"),
}
LINES = {
    "black_lady": _("Each heart costs 1, and the Q♠ 13."),
    "partners": _("You score with the player across."),
    "omnibus": _("The 10♦ takes 10 points off."),
    "black_maria": _("The K♠ costs 10, the A♠ 7. Best for three."),
    "hooligan": _("The 7♣ costs 7. The 10♦ takes 10 off."),
    "spot": _("Each heart costs its rank, the Q♠ nothing."),
    "traditional": _("For chips: take no hearts, and win the pool."),
}
