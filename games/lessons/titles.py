"""The lessons' slugs and titles, in the order of the course."""

from django.utils.translation import pgettext_lazy

TITLES = {
    "following-suit": pgettext_lazy("lesson", "Following suit"),
    "ducking": pgettext_lazy("lesson", "Ducking"),
    "passing": pgettext_lazy("lesson", "The pass"),
    "voids": pgettext_lazy("lesson", "Voids"),
    "the-queen": pgettext_lazy("lesson", "Holding the queen"),
    "flushing-the-queen": pgettext_lazy("lesson", "Flushing out the queen"),
    "counting-a-suit": pgettext_lazy("lesson", "Counting a suit"),
    "exit-cards": pgettext_lazy("lesson", "Exit cards"),
    "stopping-a-moon": pgettext_lazy("lesson", "Stopping a moon"),
    "shooting-the-moon": pgettext_lazy("lesson", "Shooting the moon"),
    "the-score": pgettext_lazy("lesson", "Playing to the score"),
    "chip-game": pgettext_lazy("lesson", "Chip pool"),
    "partners": pgettext_lazy("lesson", "Playing with a partner"),
}
