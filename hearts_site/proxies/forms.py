"""The CSRF failure page, with the cause if a proxy may be to blame."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.views import errors
from hearts_site.proxies import log
from hearts_site.proxies.log import Symptom


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    response = errors.csrf_failure(request, reason)
    if response.status_code != HTTPStatus.FORBIDDEN or not (symptom := _symptom(request)):
        return response
    log.warn(symptom, request)
    context = {"cure": symptom.value[1], "has_cookie": _has_cookie(request)}
    return render(request, "site/form_refused.html", context, status=HTTPStatus.FORBIDDEN)


def _has_cookie(request: HttpRequest) -> bool:
    return settings.CSRF_COOKIE_NAME in request.COOKIES


def _symptom(request: HttpRequest) -> Symptom | None:
    """Return a proxy's likely fault, but never for a form on another site, which could plant it.

    A browser marks such a form in Sec-Fetch-Site, or at least sends it without the cookie.
    """
    origin, site = request.META.get("HTTP_ORIGIN"), request.headers.get("Sec-Fetch-Site")
    if not _has_cookie(request):
        is_proxied = "X-Forwarded-For" in request.headers
        return Symptom.BLOCKED if site == "same-origin" and is_proxied else None
    if site not in {None, "same-origin"}:
        return None
    if origin == "null":
        return Symptom.BLOCKED
    if settings.HEARTS_ORIGIN or origin in {None, f"{request.scheme}://{request.get_host()}"}:
        return None
    return Symptom.OTHER_ORIGIN
