"""Translated text for correspondence games, and for cards that are chosen in advance."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

# By a plan's condition.
CONDITION_LABELS = {
    "C": _("If clubs are led"),
    "D": _("If diamonds are led"),
    "H": _("If hearts are led"),
    "S": _("If spades are led"),
    "lead": _("If you lead"),
    "any": _("In any other case"),
}
SENTENCES: dict[str, Any] = {
    "your_pass": _("Round %(number)s has been dealt. Choose the cards to pass."),
    "your_move": _("Your game by turns waits for you, in round %(number)s."),
    "move_runs_out": _("Make your move soon, or a computer will make it for you."),
    "over_won": _("Your game by turns is over, and you came first."),
    "over_placed": _("Your game by turns is over. You finished in place %(number)s."),
    "over_without_result": _("Your game by turns has ended with no result."),
    "room_has_company": ngettext_lazy(
        "%(count)s player waits in your room. Start the game when everyone has joined.",
        "%(count)s players wait in your room. Start the game when everyone has joined.",
        "n",
    ),
    "plan_C": _("If clubs are led, play the %(card)s"),
    "plan_D": _("If diamonds are led, play the %(card)s"),
    "plan_H": _("If hearts are led, play the %(card)s"),
    "plan_S": _("If spades are led, play the %(card)s"),
    "plan_lead": _("If you lead, play the %(card)s"),
    "plan_any": _("In any other case, play the %(card)s"),
    "plan_alone": _("Play the %(card)s, if it is legal"),
    "plays_itself": _("Playing the %(card)s for you…"),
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
