"""Table announcements (who joined, left or paused), and the chat's set phrases."""

from typing import Any

from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

SENTENCES: dict[str, Any] = {
    "person_joined": _("%(name)s joined."),
    "person_stands_by": _("%(name)s is here, and waits for a seat."),
    "person_left": _("%(name)s left."),
    "person_left_to_computer": _("%(name)s left. A computer takes the seat."),
    "person_away": _("%(name)s is away. A computer plays meanwhile."),
    "person_back": _("%(name)s is back."),
    "person_moved": _("%(name)s is back, on another device."),
    "person_replaced": _("%(name)s was away for a whole round. A computer takes the seat."),
    "person_removed": _("The host removed %(name)s."),
    "person_erased": _("A player left for good."),
    "person_hosts": _("%(name)s is now the host."),
    "person_paused": _("%(name)s paused the game."),
    "person_resumed": _("%(name)s resumed the game."),
    "person_wants_rematch": _("%(name)s wants a rematch."),
    "bot_gave_way": _("%(name)s gave its seat to a person."),
    "bot_does_not_fit": _("There is no longer a seat for %(name)s."),
    "sides_drawn": _("The host drew the sides."),
    "table_talk_on": _("The host allows typed chat during a round."),
    "table_talk_off": _("During a round, chat is set phrases only."),
    "admin_paused": _("An administrator paused the game."),
    "admin_resumed": _("An administrator resumed the game."),
    "admin_ended": _("An administrator ended the game."),
    "admin_retried": _("An administrator set the game going again."),
    "admin_freed_seat": _("An administrator freed %(name)s’s seat."),
    "admin_handed_over": _("An administrator handed %(name)s’s seat to a computer."),
}

# A phrase is sent and stored in English, which serves as its code.
PHRASES = (
    gettext_noop("Hello!"),
    gettext_noop("Good luck!"),
    gettext_noop("Well played!"),
    gettext_noop("Ouch!"),
    gettext_noop("Sorry!"),
    gettext_noop("Thanks!"),
    gettext_noop("Good game!"),
)


def chat_line(text: str) -> str:
    """Return a chat line for display: a set phrase is translated, and typed text is unchanged."""
    return gettext(text) if text in PHRASES else text
