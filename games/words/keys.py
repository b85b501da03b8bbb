"""Keyboard shortcuts at the table, translated to match each language's button labels."""

from django.utils.translation import pgettext_lazy

KEYS = {
    # Translators: one capital letter, and a different one for each of these eight keys.
    "p": pgettext_lazy("key for Pass", "P"),
    "t": pgettext_lazy("key that reads out the trick", "T"),
    "s": pgettext_lazy("key that reads out the scores", "S"),
    "l": pgettext_lazy("key for Last trick", "L"),
    "h": pgettext_lazy("key for Hint", "H"),
    "w": pgettext_lazy("key for Why not?", "W"),
    "u": pgettext_lazy("key for Take back", "U"),
    "m": pgettext_lazy("key for Menu", "M"),
}
