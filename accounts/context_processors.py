"""Template context for preferences and site access. It is lazy: unused values cost no query."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts import mail
from accounts.models import Admission
from accounts.preferences import PREFERENCES, preferences_for
from accounts.services.access import denial_for


def context(request: HttpRequest) -> dict[str, object]:
    values: dict[str, object] = {
        "preferences": SimpleLazyObject(lambda: preferences_for(request)),
        "site_sends_mail": lambda: not mail.goes_to_console(),
        "languages": settings.LANGUAGES,  # Django's own tag would translate their names.
        "preference_fields": lambda: [
            (PREFERENCES[name], value) for name, value in preferences_for(request).items()
        ],
    }
    if hasattr(request, "user"):  # An error page can come before authentication.
        values["admission"] = SimpleLazyObject(Admission.current)
        values["kept_out"] = lambda: denial_for(request) is not None
    return values
