from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare

from games.views.common import read_only_page


@read_only_page
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.HEARTS_METRICS_TOKEN
    if not token:
        raise Http404
    if not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}"):
        return HttpResponse(
            "Send HEARTS_METRICS_TOKEN as a bearer token.\n",
            content_type="text/plain",
            status=401,
            headers={"WWW-Authenticate": "Bearer"},
        )
    from games.live.jobs.metrics import exposition  # noqa: PLC0415 (most sites never load Prometheus)

    return HttpResponse(exposition(), content_type="text/plain; version=0.0.4; charset=utf-8")
