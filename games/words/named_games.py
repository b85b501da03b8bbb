"""The translated names and short descriptions of the preset games, such as Omnibus."""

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
INTROS = {
    "black_lady": _(
        "The game that most people mean by Hearts. Keep low cards to duck with, and pass the high "
        "spades that could catch the queen."
    ),
    "partners": _(
        "Black Lady in pairs, for four or six players. Throw your penalty cards on "
        "an opponent’s trick, never on your partner’s."
    ),
    "omnibus": _(
        "Black Lady with one card that you want. Keep a high diamond to catch the ten, even if it "
        "costs a heart or two."
    ),
    "black_maria": _(
        "The British game, best for three. The top three spades all cost points, so low spades "
        "are worth keeping."
    ),
    "hooligan": _(
        "Three suits can hurt, and the fourth has a prize. Stay under the seven of clubs, and keep "
        "a high diamond for the ten."
    ),
    "spot": _(
        "Only hearts count, and the high ones cost the most. Take a small heart if that spares you "
        "a large one."
    ),
    "traditional": _(
        "The older game, played for chips. One heart is as bad as twelve, so staying clear is "
        "what counts."
    ),
}
