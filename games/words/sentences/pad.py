"""Error and confirmation messages of the score pad."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES: dict[str, Any] = {
    "pad_too_few": ngettext_lazy(
        "The hearts make %(total)s, not %(wanted)s: %(count)s is missing.",
        "The hearts make %(total)s, not %(wanted)s: %(count)s are missing.",
        "n",
    ),
    "pad_too_many": ngettext_lazy(
        "The hearts make %(total)s, not %(wanted)s: that is %(count)s too many.",
        "The hearts make %(total)s, not %(wanted)s: those are %(count)s too many.",
        "n",
    ),
    "pad_card_missing": _("Say who took the %(card)s."),
    "pad_impossible": _("A round cannot end like that under this pad’s rules."),
    "pad_gone": _("This score pad has been deleted."),
    "pad_over": _("The game is over, so no round was added. You can still correct one."),
    "pad_overtaken": _(
        "Round %(number)s has been entered already, with other cards. Yours are still below: "
        "send them again to make them round %(next)s, or correct round %(number)s."
    ),
    "pad_corrected_meanwhile": _(
        "This round has been corrected since you opened it, so nothing was changed. "
        "Check what the pad has now, and press again to go ahead."
    ),
    "pad_round_gone": _("That round has been removed."),
    "pad_full": _("A pad holds at most %(most)s rounds. Start a new pad to play on."),
    "pads_full": _(
        "You have %(most)s score pads, the most that one person can have. Delete an old one first."
    ),
    "pad_already": _("Round %(number)s was already on the pad, and counts once."),
    "pad_corrected": _("Round %(number)s is corrected, and the scores are worked out again."),
    "pad_removed": _("Round %(number)s is removed. You can put it back, under the score sheet."),
    "pad_moved_up": _("The rounds after it have moved up by one."),
    "pad_restored": _("Round %(number)s is back."),
    "pad_reopened": _("The game is no longer over: play on."),
    "pad_set_aside": ngettext_lazy(
        "The game now ends with round %(number)s. The %(count)s round after it is kept, but does "
        "not count unless a correction makes the game go on.",
        "The game now ends with round %(number)s. The %(count)s rounds after it are kept, but do "
        "not count unless a correction makes the game go on.",
        "n",
    ),
    "pad_counts_again": ngettext_lazy(
        "%(count)s round that was after the game’s end counts again.",
        "%(count)s rounds that were after the game’s end count again.",
        "n",
    ),
}
