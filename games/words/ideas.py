"""The name of each idea that a mistake can be about, and a line of advice on it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

NAMES = {
    "passing": pgettext_lazy("idea", "The pass"),
    "ducking": pgettext_lazy("idea", "Ducking"),
    "voids": pgettext_lazy("idea", "Voids and discards"),
    "queen": pgettext_lazy("idea", "The queen"),
    "flushing": pgettext_lazy("idea", "Flushing the queen"),
    "counting": pgettext_lazy("idea", "Choosing a lead"),
    "exit_cards": pgettext_lazy("idea", "Exit cards"),
    "stopping": pgettext_lazy("idea", "Stopping a moon"),
    "shooting": pgettext_lazy("idea", "Shooting the moon"),
    "bonus_cards": pgettext_lazy("idea", "Bonus cards"),
    "pool": pgettext_lazy("idea", "Playing for the pool"),
    "partners": pgettext_lazy("idea", "Covering a partner"),
}
ADVICE = {
    "passing": _("Pass the high cards that have no low ones to guard them."),
    "ducking": _("When a trick may cost you, play your highest card that still loses it."),
    "voids": _("Empty a short suit, and then throw the cards that would win tricks later."),
    "queen": _("While the queen is in play, keep low spades to guard your high ones."),
    "flushing": _("With no spade above the jack, lead spades until the queen falls."),
    "counting": _("Before you lead a suit, count its lower cards and recall who has none left."),
    "exit_cards": _("Take a trick while it is free, and keep a low card to lose the lead with."),
    "stopping": _("When one player has all the points so far, keep a card that can take one."),
    "shooting": _("When you have all the points so far, count your losers before you duck."),
    "bonus_cards": _("Count the bonus card’s suit, and keep a card that can win it."),
    "pool": _("Watch who is still clear. Once you have a heart, play to give each of them one."),
    "partners": _("Your partner’s points are yours, so look who is winning before you add any."),
}
