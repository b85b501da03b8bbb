"""What pages need to know of who is let in. A template that does not ask costs no query."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import Admission
from accounts.services.access import barrier_for


def context(request: HttpRequest) -> dict[str, Any]:
    if not hasattr(request, "user"):  # An error page, from before the middleware has run.
        return {}
    return {
        "admission": SimpleLazyObject(Admission.current),
        "kept_out": lambda: barrier_for(request) is not None,
    }
