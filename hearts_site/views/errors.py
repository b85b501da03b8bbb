"""The 400, 413 and 500 error pages, and what the API answers in their place."""

import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from games.api import error_response, is_for_api


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_for_api(request):
        too_many = isinstance(exception, TooManyFieldsSent)
        why = "The query has too many fields." if too_many else "The request is malformed."
        return error_response(400, "bad_request", why)
    if not isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return defaults.bad_request(request, exception)
    too_long = isinstance(exception, RequestDataTooBig)
    context = {"longest_text": settings.DATA_UPLOAD_MAX_MEMORY_SIZE if too_long else None}
    return HttpResponse(render_to_string("413.html", context), status=413)


def server_error(request: HttpRequest) -> HttpResponse:
    if not is_for_api(request):
        return defaults.server_error(request)
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        why = "The site cannot reach its database. Try again shortly."
        return error_response(503, "unavailable", why, {"Retry-After": "2"})
    return error_response(500, "server_error", "The site failed. Its log has the cause.")
