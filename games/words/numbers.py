"""Numbers, dates and lists as the active language writes them."""

import re
from collections.abc import Iterable
from datetime import date, datetime

from django.utils import dateformat
from django.utils.formats import number_format
from django.utils.text import get_text_list
from django.utils.translation import gettext, pgettext

# Spanish writes "e" for "y" before the sound of i: "Inés", "Hilda", "Yvonne", but not "Hierro".
I_SOUND = re.compile(r"h?[íï]|h?i(?![aeoáéó])|y(?![aeiouáéíóú])", re.IGNORECASE)


def number(value: float, decimals: int | None = None) -> str:
    """Format a number: `2,000`, `−10`, `0.8`."""
    if isinstance(value, int) and 0 <= value < 1000 and not decimals:
        return str(value)  # the same in every language, and ten times as quick
    rounded = value if decimals is None else round(value, decimals)
    return number_format(rounded, decimals, force_grouping=True).replace("-", "−")


def signed(value: float, decimals: int | None = None) -> str:
    """Format a number with its sign: `+3`, `−10`, `0`."""
    return f"+{number(value, decimals)}" if value > 0 else number(value, decimals)


def ordinal(value: int) -> str:
    """Format an ordinal number: `1st`, `22nd`.

    Django's filter gives "21er" in French, and "1º" without its stop.
    """
    if value == 1:
        return gettext("1st")
    by_last_digit = {
        1: pgettext("an ordinal, as in 21st", "%(number)sst"),
        2: pgettext("an ordinal, as in 2nd", "%(number)snd"),
        3: pgettext("an ordinal, as in 3rd", "%(number)srd"),
    }
    words = None if value % 100 in (11, 12, 13) else by_last_digit.get(value % 10)
    return (words or pgettext("an ordinal, as in 4th", "%(number)sth")) % {"number": number(value)}


def dated(day: date, pattern: str) -> str:
    """Like Django's `date` filter, but with the French "1er février" for a first day."""
    if day.day == 1:
        first = re.sub(r"(.)", r"\\\1", pgettext("the first day of a month", "1"))
        pattern = re.sub(r"(?<!\\)j", lambda _: first, pattern)
    return dateformat.format(day, pattern)


def day_and_time(moment: datetime) -> str:
    """Format a date and time as `Thursday 7 January, 19:30`, without changing its time zone."""
    # Translators: a format for Django's `date` filter.
    return dated(moment, gettext("l j F, H:i"))


def listed(names: Iterable[str]) -> str:
    """Join names: `Ann`, `Ann and Bo`, `Ann, Bo and Cy`."""
    shown = [str(name) for name in names]
    if shown and I_SOUND.match(shown[-1]):
        return get_text_list(shown, pgettext("before a word that starts with the sound i", "and"))
    return get_text_list(shown, gettext("and"))
