"""Error messages for the limits on one person's use of disk and CPU."""

from typing import Any

from django.utils.translation import gettext_lazy as _

SENTENCES: dict[str, Any] = {
    "review_share_full": _(
        "At most %(most)s of your rounds can wait for analysis. Ask again when some are done."
    ),
    "too_much_practice": _(
        "Your practice games have copied %(most)s rounds, the limit for a day. Try tomorrow."
    ),
    "too_much_practice_from_network": _(
        "Practice games from your network have copied %(most)s rounds, the limit for a day. "
        "Try tomorrow."
    ),
    "saved_rules_full": _(
        "You have %(most)s saved rules, the most that one person can keep. Delete one, or save "
        "under a name that you have."
    ),
    "saved_rules_name_taken": _("You already have rules called “%(name)s”."),
    "too_many_take_backs": _("You can take back at most %(most)s times in a round"),
    "too_many_runs": _("You can start %(most)s runs an hour. Try later."),
    "too_many_new_games": _("You can start or join %(most)s games an hour. Try later."),
}
