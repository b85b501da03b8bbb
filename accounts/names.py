"""Validation and normalisation of players' names."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

LONGEST_NAME = 24
DELETED_NAME = "Deleted player"
# It comes first, so shortening a name never hides it. No other name can contain brackets.
BOT_MARK = "[bot]"
DELETED_BOT_NAME = f"{BOT_MARK} {DELETED_NAME}"
PUNCTUATION = " .-_'’@+"
# Persian and Indic spellings need these between letters, but they show nothing themselves.
JOINERS = "\u200c\u200d"
# Letters and marks by Unicode's categories, yet blank on a screen.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_BOT_NAME = re.compile(rf"{re.escape(BOT_MARK)} (?P<name>[^()]+?)(?: \((?P<owner>[^()]+)\))?")
_GUEST_NAME = re.compile(r"guest[ ._-]?(\d+)")
# Digits, and Latin, Cyrillic and Greek letters, that pass for the letters of `DELETED_NAME`.
_LOOKALIKES = {
    "a": "4\u0251\u0430\u03b1\u1d00",
    "d": "\u0111\u0501\u1d05",
    "e": "3\u0435\u03b5\u1d07",
    "l": "1i\u0131\u0142\u01c0\u029f\u0456\u04cf\u03b9",
    "p": "\u0440\u03c1\u1d18",
    "r": "\u0433\u0280",
    "t": "7\u0442\u03c4\u1d1b",
    "y": "\u0443\u04af\u03b3\u03c5\u028f",
}
_PLAIN_LETTERS = {other: letter for letter, others in _LOOKALIKES.items() for other in others}


def tidy(name: str) -> str:
    """Normalise a name for storage: Unicode NFKC, with no stray spaces."""
    return " ".join(_BLANKS.sub("", unicodedata.normalize("NFKC", name)).split())


def key(name: str) -> str:
    """Return a comparison key that ignores case, spacing and Unicode form."""
    visible = "".join(character for character in tidy(name) if character not in JOINERS)
    return unicodedata.normalize("NFKC", visible.casefold()).replace("’", "'")


def bot_name(name: str, owner_name: str) -> str:
    """Return a bot account's display name, which is the same in every language."""
    return f"{BOT_MARK} {name} ({owner_name})"


def bot_parts(shown: str) -> tuple[str, str] | None:
    """Return the name and the owner in a bot's display name, or None for any other name."""
    found = _BOT_NAME.fullmatch(shown)
    return (found["name"], found["owner"] or "") if found else None


def own_name(shown: str) -> str:
    """Return a display name without a bot's mark and owner."""
    return parts[0] if (parts := bot_parts(shown)) else shown


def guest_number(name_key: str) -> int | None:
    """Return the number in a default guest name (1234 for "guest 1234"), or else None."""
    found = _GUEST_NAME.fullmatch(name_key)
    return int(found[1]) if found and len(found[1]) == 4 else None


def validate_name(name: str) -> None:
    for character in name:
        is_letter_or_digit = unicodedata.category(character)[0] in "LMN"
        if not is_letter_or_digit and character not in PUNCTUATION + JOINERS:
            if character.isprintable():
                why = gettext("A name cannot contain “%(character)s”.") % {"character": character}
            else:
                why = gettext("A name cannot contain an invisible character.")
            allowed = gettext("Use letters, digits, spaces and . - _ ' @ +")
            raise ValidationError(f"{why} {allowed}", code="invalid")
    if not any(character.isalnum() for character in name):
        raise ValidationError(gettext("A name needs a letter or a digit."), code="invalid")
    if _GUEST_NAME.fullmatch(key(name)):
        raise ValidationError(gettext("Names like that are kept for guests."), code="reserved")
    if _bare_letters(name) == _bare_letters(DELETED_NAME):
        raise ValidationError(gettext("That name is kept for deleted accounts."), code="reserved")


def _bare_letters(name: str) -> str:
    """Strip accents, spaces and punctuation, and replace lookalike letters."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", key(name)))
    return "".join(_PLAIN_LETTERS.get(letter, letter) for letter in letters)
