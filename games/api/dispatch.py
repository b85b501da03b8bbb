"""Finds the route of an API request and runs it."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from games.api.errors import ApiError

URLCONF = "games.api.urls"


def dispatch(request: HttpRequest, route: str) -> HttpResponse:
    try:
        match = resolve(f"/{route.removesuffix('/')}", URLCONF)
    except Resolver404:
        return ApiError(404, "no_such_route", "The API has no such route.").response()
    request.resolver_match = match
    response: HttpResponse = match.func(request, **match.kwargs)
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        allowed = response["Allow"]
        why = f"This route takes only {allowed}."
        return ApiError(405, "wrong_method", why, {"Allow": allowed}).response()
    return response
