"""Responses that a browser saves as a file."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.utils.http import content_disposition_header


def attachment(name: str) -> dict[str, str]:
    """Return the header that names the file."""
    return {"Content-Disposition": str(content_disposition_header(True, name))}


def csv_download(name: str, text: str) -> HttpResponse:
    return HttpResponse(text, "text/csv; charset=utf-8", headers=attachment(name))


def json_download(name: str, data: dict[str, Any]) -> HttpResponse:
    readable = {"ensure_ascii": False, "indent": 2}
    return JsonResponse(data, json_dumps_params=readable, headers=attachment(name))
