"""Sentences about the play of bot accounts."""

from typing import Any

from django.utils.translation import gettext_lazy as _

SENTENCES: dict[str, Any] = {
    "bot_timed_out": _("It gave no legal answer within %(seconds)s s, so a computer moved for it."),
    "bot_stood_in": _("It kept running out of time, so a computer took over its seat."),
    "bot_illegal": _("Its answer %(given)s was refused: %(cause)s"),
    "play_one_card": _("Play one card"),
    "too_many_bot_games": _("A bot can have %(most)s open games. Finish or leave one first."),
}
