"""Stock names, "Guest 1234" and "Deleted player", which each reader sees in their own language."""

import re

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from accounts import names

_GUEST = re.compile(r"Guest (\d{4})")


class StockName(str):
    """A placeholder name, such as "Guest 1234", that is translated only when it is displayed.

    A game in memory is shared by readers of every language, so the name stays English until
    `str()`, `%` or a template shows it. Comparisons, JSON, CSV and the database get the English
    value, and so does `str.join`: map `str` over names that are joined for a reader.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return translated(super().__str__())


def translated(name: str) -> str:
    """A stock name in the active language. Any other name is returned as it is."""
    if name == names.DELETED_NAME:
        return gettext("Deleted player")
    if name == names.DELETED_BOT_NAME:
        return f"{names.BOT_MARK} {translated(names.DELETED_NAME)}"
    if found := _GUEST.fullmatch(name):
        return _guest(found[1])
    return name


def in_english(typed: str) -> str | None:
    """Return the English form of a stock name typed in any site language, or else None."""
    key, digits = names.key(typed), "".join(filter(str.isdecimal, typed))
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            if key == names.key(translated(names.DELETED_NAME)):
                return names.DELETED_NAME
            if key == names.key(_guest(digits)):
                return f"Guest {digits}"
    return None


def _guest(number: str) -> str:
    return gettext("Guest %(number)s") % {"number": number}
