"""The languages that the site offers: English, and each one that has a translation catalogue."""

from pathlib import Path

from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured

from hearts_site.config import environment

LOCALE_PATH = Path(__file__).resolve().parents[1] / "locale"
SOURCE = "en"


def available() -> list[tuple[str, str]]:
    """Return each language's code and native name."""
    folders = (path.parents[1].name for path in LOCALE_PATH.glob("*/LC_MESSAGES/django.mo"))
    codes = (SOURCE, *sorted(folder.lower().replace("_", "-") for folder in folders))
    return [(code, str(LANG_INFO[code]["name_local"]).capitalize()) for code in codes]


def from_environment(name: str) -> str:
    """Read a language code. `DE`, `de-AT`, `de_DE.UTF-8`, `German` and `Deutsch` give `de`."""
    given = environment.text(name, SOURCE)
    spelt = given.casefold().partition(".")[0].replace("_", "-")
    known = dict(available())
    for wanted in (spelt, spelt.partition("-")[0]):
        for code, own_name in known.items():
            if wanted in (code, own_name.casefold(), str(LANG_INFO[code]["name"]).casefold()):
                return code
    raise ImproperlyConfigured(f"{name} must be one of {', '.join(known)}, not {given!r}.")
