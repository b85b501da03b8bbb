"""The API's own URLconf. Its paths are relative to /api/v1/."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_safe
from django.views.generic import RedirectView
from ninja import NinjaAPI
from ninja.operation import Operation
from ninja.parser import Parser

from accounts.models import Admission
from games.api import account, clubs, daily, history, play
from games.api.auth import reader
from games.api.description import INTRODUCTION, describe
from games.api.errors import handle_errors


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__  # A generated client names its methods by it.


class ObjectParser(Parser):
    """Refuses JSON that is no object. A schema would read a list's attributes as its fields."""

    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        body: object = super().parse_body(request)
        if not isinstance(body, dict):
            raise ValueError("It must begin with {")
        return body


api = Api(
    title="Hearts API",
    version="1",
    description=INTRODUCTION,
    auth=reader,
    parser=ObjectParser(),
    openapi_url=None,
    urls_namespace="api",
)
handle_errors(api)
for module in (account, play, history, clubs, daily):
    api.add_router("", module.router)


@require_safe
def openapi(request: HttpRequest) -> HttpResponse:
    if Admission.current().is_private:
        reader(request)
    return JsonResponse(describe(api))


to_page = require_safe(RedirectView.as_view(pattern_name="api_description"))
urlpatterns = [
    path("", to_page),
    path("docs", to_page),  # Where django-ninja's users look for it.
    path("openapi.json", openapi),
    path("", api.urls),
]
