"""Players' preferences, stored on the user, or in a cookie for an anonymous visitor."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User

COOKIE = "preferences"


@dataclass(frozen=True)
class Preference:
    name: str
    label: StrOrPromise
    default: str
    choices: Mapping[str, StrOrPromise]
    help_text: StrOrPromise = ""

    @property
    def is_switch(self) -> bool:
        return self.choices is _SWITCH


_SWITCH = {"on": _("On"), "off": _("Off")}
_ALL = (
    Preference(
        "language", _("Language"), "auto", {"auto": _("Automatic"), **dict(settings.LANGUAGES)}
    ),
    Preference(
        "theme",
        _("Theme"),
        "system",
        {"system": _("System"), "light": _("Light"), "dark": _("Dark")},
    ),
    Preference(
        "felt",
        _("Table colour"),
        "green",
        {
            "green": _("Green"),
            "blue": _("Blue"),
            "wine": _("Wine"),
            "plum": _("Plum"),
            "slate": _("Slate"),
        },
    ),
    Preference("size", _("Cards and text"), "normal", {"normal": _("Normal"), "large": _("Large")}),
    Preference("deck", _("Deck"), "two", {"two": _("Two colours"), "four": _("Four colours")}),
    Preference(
        "order",
        _("Order of your hand"),
        "ascending",
        {
            "ascending": _("Low to high"),
            "descending": _("High to low"),
            "suits-reversed": _("Suits reversed"),
        },
    ),
    Preference(
        "pace",
        _("Pace against computers"),
        "normal",
        {"relaxed": _("Relaxed"), "normal": _("Normal"), "quick": _("Quick")},
    ),
    Preference(
        "sound", _("Sound"), "on", _SWITCH, _("Quiet sounds for cards, your turn and the queen.")
    ),
    Preference(
        "confirm",
        _("Tap twice to play"),
        "off",
        _SWITCH,
        _("One tap lifts a card, a second plays it."),
    ),
    Preference(
        "autoplay",
        _("Play forced cards for me"),
        "off",
        _SWITCH,
        _("When only one card is allowed, it plays itself."),
    ),
    Preference(
        "counter",
        _("Card counter"),
        "off",
        _SWITCH,
        _("Against computers, shows what is still out. Such games stay out of your statistics."),
    ),
    Preference(
        "coach",
        _("Coach"),
        "off",
        _SWITCH,
        _(
            "Against computers, answers “why not this card?” and speaks up after a mistake. "
            "Such games stay out of your statistics."
        ),
    ),
)
PREFERENCES = {preference.name: preference for preference in _ALL}
DEFAULTS = {preference.name: preference.default for preference in _ALL}


def preferences_of(user: object) -> dict[str, str]:
    """Return all of a user's preferences, or the defaults for an anonymous visitor."""
    return DEFAULTS | _known(user.preferences if isinstance(user, User) else None)


def preferences_for(request: HttpRequest) -> dict[str, str]:
    user = getattr(request, "user", None)  # An error page can come before authentication.
    return preferences_of(user) if isinstance(user, User) else DEFAULTS | _from_cookie(request)


def save_preferences(
    request: HttpRequest, response: HttpResponse, changes: Mapping[str, str]
) -> None:
    """Save changes to a visitor's preferences, on their user or else in a cookie."""
    if isinstance(request.user, User):
        with transaction.atomic():
            user = User.objects.select_for_update().get(pk=request.user.pk)
            user.preferences = {**user.preferences, **changes}
            user.save(update_fields=["preferences"])
        return
    chosen = _from_cookie(request) | dict(changes)
    response.set_cookie(
        COOKIE,
        "|".join(f"{name}:{value}" for name, value in chosen.items()),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


@receiver(user_logged_in)
def _carry_over_from_cookie(request: HttpRequest, user: User, **kwargs: Any) -> None:
    chosen, own = _from_cookie(request), _known(user.preferences)
    if own:  # Whoever had to switch the language to sign in needs it afterwards too.
        chosen = {name: chosen[name] for name in {"language"} & chosen.keys() - own.keys()}
    if chosen:
        user.preferences = {**user.preferences, **chosen}
        user.save(update_fields=["preferences"])


def _from_cookie(request: HttpRequest) -> dict[str, str]:
    pairs = (pair.partition(":") for pair in request.COOKIES.get(COOKIE, "").split("|"))
    return _known({name: value for name, _colon, value in pairs})


def _known(stored: object) -> dict[str, str]:
    """Return the stored preferences without unknown names and values.

    Preferences become HTML attributes, so they must be safe.
    """
    if not isinstance(stored, dict):
        return {}
    return {
        name: value
        for name, value in stored.items()
        if name in PREFERENCES and isinstance(value, str) and value in PREFERENCES[name].choices
    }
