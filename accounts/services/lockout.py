"""How django-axes counts failed sign-ins, and what it says when there have been too many."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import names


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None = None) -> str:
    """Every spelling of a name shares one count."""
    typed = (credentials or request.POST).get("username") or ""
    return names.key(str(typed))[:255]


def too_many_attempts(request: HttpRequest, *_: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    response = render(request, "accounts/locked_out.html", {"minutes": seconds // 60}, status=429)
    response["Retry-After"] = seconds
    return response
