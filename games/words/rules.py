"""Translated labels for every variant: seat counts, time limits, computer levels and card marks."""

from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext_lazy

from games.rules import Rules

from .cards import card_phrase
from .numbers import listed, number

LEVEL_NAMES = {
    "easy": gettext_lazy("Easy"),
    "medium": gettext_lazy("Medium"),
    "hard": gettext_lazy("Hard"),
    "expert": gettext_lazy("Expert"),
}
LEVEL_HELP = {
    "easy": gettext_lazy("A beginner, who plans nothing."),
    "medium": gettext_lazy("A club player, who counts the cards."),
    "hard": gettext_lazy("A strong player, self-taught over millions of rounds."),
    "expert": gettext_lazy("The strongest: it thinks ahead before each card."),
}
_PLAYERS = {
    3: gettext_lazy("Three players"),
    4: gettext_lazy("Four players"),
    5: gettext_lazy("Five players"),
    6: gettext_lazy("Six players"),
}
MARKS = {
    "passed": pgettext_lazy("after a card's name", "passed"),
    "received": pgettext_lazy("after a card's name", "received"),
    "suggested": pgettext_lazy("after a card's name", "suggested"),
}


def seats_line(rules: Rules) -> str:
    """Describe the deal: `Three players, 17 cards each, without the 2 of diamonds`."""
    if rules.left_out:
        words = gettext("%(players)s, %(size)s cards each, without the %(cards)s")
    else:
        words = gettext("%(players)s, %(size)s cards each, with the whole deck")
    cards = listed(map(card_phrase, rules.left_out))
    return words % {"players": _PLAYERS[rules.seats], "size": rules.hand_size, "cards": cards}


def level_name(level: str) -> str:
    """A computer level's translated name. An external engine's name is only capitalised."""
    return str(LEVEL_NAMES.get(level, level.title()))


def clocks(card_seconds: float | None, pass_seconds: float | None) -> str:
    """Describe a table's time limits: `15 s for a card, 45 s for the pass`."""
    if card_seconds is None or pass_seconds is None:
        return gettext("No clocks")
    times = {"card": _duration(card_seconds), "passing": _duration(pass_seconds)}
    return gettext("%(card)s for a card, %(passing)s for the pass") % times


def time_limit(card_seconds: float | None, pass_seconds: float | None, hours: int | None) -> str:
    """Describe a live game's clocks, or with `hours` a correspondence game's time for a move."""
    if hours is None:
        return clocks(card_seconds, pass_seconds)
    days, rest = divmod(hours, 24)
    time = ngettext("%(count)s day", "%(count)s days", days) % {"count": days}
    if rest:
        time = ngettext("%(count)s hour", "%(count)s hours", hours) % {"count": hours}
    return gettext("By turns, %(time)s for a move") % {"time": time}


def _duration(total: float) -> str:
    minutes, seconds = divmod(total, 60)
    parts = {"minutes": number(int(minutes)), "seconds": f"{seconds:g}"}
    if minutes and seconds:
        return gettext("%(minutes)s min %(seconds)s s") % parts
    return (gettext("%(minutes)s min") if minutes else gettext("%(seconds)s s")) % parts
