"""What a worker process runs when its work needs the database."""

from functools import cache
from io import BytesIO
from typing import Any

import django
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import connections
from django.http import HttpResponse
from django.utils.module_loading import import_string

from games.live.runtime.identity import build_id
from hearts_site.serving.page_handler import respond


def with_django(function: str, *arguments: object) -> None:
    """The function is named, since its module cannot be imported before Django is set up."""
    django.setup(set_prefix=False)
    try:
        import_string(function)(*arguments)
    finally:
        connections.close_all()


@cache
def _handler() -> BaseHandler:
    django.setup(set_prefix=False)
    handler = BaseHandler()
    handler.load_middleware()
    return handler


def prepare_for_pages(lan_origin: str | None) -> str:
    """Gives the build that this process has loaded."""
    _handler()
    settings.HEARTS_LAN_ORIGIN = lan_origin
    return build_id()


def make_page(scope: dict[str, Any]) -> HttpResponse:
    made = respond(_handler(), ASGIRequest(scope, BytesIO()))
    assert isinstance(made, HttpResponse)
    page = HttpResponse(made.content, status=made.status_code, headers=made.headers)
    page.cookies = made.cookies  # The original holds its request, which cannot be sent.
    return page
