"""The HTTP API. This module has what the site needs of it without loading django-ninja."""

from collections.abc import Mapping

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse

ROOT = "/api/v1/"


def is_for_api(request: HttpRequest) -> bool:
    return f"{request.path}/".startswith(settings.HEARTS_PREFIX + ROOT)


def error_response(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> HttpResponse:
    """Return an error in the API's one form."""
    return JsonResponse({"error": code, "message": message}, status=status, headers=headers)
