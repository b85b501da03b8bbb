from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.api import ROOT, is_for_api


class ApiMiddleware:
    """Answers the API's requests, which skip the middleware that follows it.

    So no cookie is read or set. The API is not in the site's URLconf, since the first `reverse`
    would then import django-ninja and pydantic.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not is_for_api(request):
            return self.get_response(request)
        from games.api.dispatch import dispatch  # noqa: PLC0415

        return dispatch(request, request.path[len(settings.HEARTS_PREFIX + ROOT) :])
