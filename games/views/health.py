from http import HTTPStatus

from django.db import Error
from django.http import HttpRequest, HttpResponse

from games.live.jobs import scheduler
from games.models import NamedLock
from games.views.common import read_only_page


@read_only_page
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        NamedLock.objects.exists()
    except Error:
        fault = "the database cannot be reached"
    else:
        fault = "" if scheduler.is_healthy() else "the scheduler is not running"
    status = HTTPStatus.SERVICE_UNAVAILABLE if fault else HTTPStatus.OK
    return HttpResponse(f"{fault or 'ok'}\n", content_type="text/plain", status=status)
