"""Finds the route of an API request and runs it."""

import re
from http import HTTPStatus

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.cache import patch_cache_control

from games.api.errors import LARGEST_BODY, ApiError

URLCONF = "games.api.urls"
PATH = re.compile(r"[\w./-]*", re.ASCII)  # No view gets a NUL, which PostgreSQL would refuse.


def dispatch(request: HttpRequest, route: str) -> HttpResponse:
    try:
        response = _run(request, route.removesuffix("/"))
    except ApiError as error:
        response = error.response()
    patch_cache_control(response, no_store=True)
    response["Content-Length"] = len(response.content)
    return response


def _run(request: HttpRequest, route: str) -> HttpResponse:
    try:
        match = resolve(f"/{route}", URLCONF) if PATH.fullmatch(route) else None
    except Resolver404:
        match = None
    if match is None:
        raise ApiError(404, "no_such_route", "There is no such route. See openapi.json.")
    if request.method == "POST" and _is_too_large(request):
        raise ApiError(413, "too_large", f"A body may have {LARGEST_BODY // 1024} KB at most.")
    request.resolver_match = match
    response: HttpResponse = match.func(request, **match.kwargs)
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        allowed = response["Allow"]
        raise ApiError(405, "wrong_method", f"This route takes only {allowed}.", {"Allow": allowed})
    return response


def _is_too_large(request: HttpRequest) -> bool:
    try:
        return len(request.body) > LARGEST_BODY
    except RequestDataTooBig:
        return True
