"""Sentences about bot accounts: their play, and why one cannot be seated."""

from typing import Any

from django.utils.translation import gettext_lazy as _

SENTENCES: dict[str, Any] = {
    "bot_timed_out": _("It gave no legal answer within %(seconds)s s, so a computer moved for it."),
    "bot_stood_in": _("It kept running out of time, so a computer took over its seat."),
    "bot_illegal": _("Its answer %(given)s was refused: %(cause)s"),
    "play_one_card": _("Play one card"),
    "too_many_bot_games": _("A bot can have %(most)s open games. Finish or leave one first."),
    "bot_offline": _("%(name)s is not online now."),
    "bot_unavailable": _("%(name)s cannot play at this table."),
    "bot_busy": _("%(name)s is playing at too many tables. Try again in a few minutes."),
    "too_many_with_bot": _(
        "You have %(most)s unfinished games with %(name)s. Finish or leave one first."
    ),
    "no_such_bot": _("That bot no longer exists."),
    "no_bots_here": _("Bots cannot play at this table."),
}
