"""The 400 and 413 error pages."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return defaults.bad_request(request, exception)
    too_long = isinstance(exception, RequestDataTooBig)
    context = {"longest_text": settings.DATA_UPLOAD_MAX_MEMORY_SIZE if too_long else None}
    return HttpResponse(render_to_string("413.html", context), status=413)
