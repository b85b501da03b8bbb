"""Sentences of play by turns and of plans."""

from typing import Any

from django.utils.translation import gettext_lazy as _

SENTENCES: dict[str, Any] = {
    "plan_too_far": _("You can plan only for this trick and the next."),
    "cannot_switch": _("This game cannot be played by turns."),
    "not_by_turns": _("A game by turns waits for everyone, so this is not needed."),
    "too_many_by_turns": _("You have %(most)s games by turns. Finish or leave one first."),
    "proposes_turns": _("%(name)s proposes to finish the game later, by turns."),
    "proposes_live": _("%(name)s proposes to play on live."),
    "declines_switch": _("%(name)s prefers to go on as now."),
    "now_by_turns": _("The game goes on by turns."),
    "now_live": _("The game goes on live."),
}
