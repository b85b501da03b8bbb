"""What a player may be called, and when two names count as the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NAME = 24
PUNCTUATION = " .-_'’@+"
# Persian and Indic spellings need these between letters, but they show nothing themselves.
JOINERS = "\u200c\u200d"
# Letters and marks by Unicode's categories, yet blank on a screen.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_GUEST_NAME = re.compile(r"guest[ ._-]?(\d+)")


def tidy(name: str) -> str:
    """The name as it is stored and shown: one form of each letter, and no stray spaces."""
    return " ".join(_BLANKS.sub("", unicodedata.normalize("NFKC", name)).split())


def key(name: str) -> str:
    """Equal for names that differ only in case, spacing or the way that they were typed."""
    visible = "".join(character for character in tidy(name) if character not in JOINERS)
    return unicodedata.normalize("NFKC", visible.casefold()).replace("’", "'")


def guest_number(name_key: str) -> int | None:
    """1234 for "guest 1234", which is what a guest without a name is called."""
    found = _GUEST_NAME.fullmatch(name_key)
    return int(found[1]) if found and len(found[1]) == 4 else None


def validate_name(name: str) -> None:
    for character in name:
        is_letter_or_digit = unicodedata.category(character)[0] in "LMN"
        if not is_letter_or_digit and character not in PUNCTUATION + JOINERS:
            shown = f"“{character}”" if character.isprintable() else "an invisible character"
            raise ValidationError(
                "A name cannot contain %(shown)s. Use letters, digits, spaces and . - _ ' @ +",
                code="invalid",
                params={"shown": shown},
            )
    if not any(character.isalnum() for character in name):
        raise ValidationError("A name needs a letter or a digit.", code="invalid")
    if _GUEST_NAME.fullmatch(key(name)):
        raise ValidationError("Names like that are kept for guests.", code="reserved")
