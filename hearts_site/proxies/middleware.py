"""Middleware that explains a request for the wrong address, and notices an unconfigured proxy."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import add_never_cache_headers

from accounts.middleware import language
from games.api import error_response, is_for_api
from hearts_site.doctor import address, cures
from hearts_site.proxies import log
from hearts_site.proxies.log import Symptom


class ProxyMiddleware:
    """It comes first, since the others fail on a host name that is not allowed."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            host = request.get_host()
        except DisallowedHost:
            if not settings.HEARTS_ORIGIN:
                return HttpResponseBadRequest("Malformed Host header.", content_type="text/plain")
            log.warn_of_other_name()
            response = _address_page(request, cures.OTHER_NAME)
            response[address.WRONG_HOST_HEADER] = "1"
            return response

        if "HTTP_X_FORWARDED_FOR" in request.META and not settings.HEARTS_PROXIES:
            request.has_shared_address = True  # type: ignore[attr-defined]  # For the templates.
            log.warn(Symptom.FORWARDED, request)
        if "HTTP_SEC_WEBSOCKET_KEY" in request.META:  # A socket's request, without its Upgrade.
            log.warn(Symptom.NO_WEBSOCKET, request)
        if request.META.get("HTTP_ORIGIN") == f"https://{host}" and not request.is_secure():
            # This site's own page, behind HTTPS. The form still needs its CSRF token.
            request.META["HTTP_ORIGIN"] = f"http://{host}"
            if not settings.SECURE_SSL_REDIRECT:
                log.warn(Symptom.HTTPS_FORM, request)

        response = self.get_response(request)

        if _is_endless_redirect(request, response):
            if "HTTP_X_FORWARDED_FOR" in request.META:
                log.warn(Symptom.NO_PROTO, request)
            return _address_page(request, cures.FORWARDED_PROTO)
        return response


def _is_endless_redirect(request: HttpRequest, response: HttpResponse) -> bool:
    """Whether a browser is being sent to HTTPS though it is there already, or is on localhost.

    Browsers send Sec-Fetch-Site to no other address.
    """
    return (
        response.status_code == HTTPStatus.MOVED_PERMANENTLY
        and settings.SECURE_SSL_REDIRECT
        and not request.is_secure()
        and "HTTP_SEC_FETCH_SITE" in request.META
    )


def _address_page(request: HttpRequest, cure: object) -> HttpResponse:
    if is_for_api(request):
        return error_response(400, "wrong_address", f"This site is at {address.site_address()}")
    chosen = language.choose("", request.headers.get("Accept-Language", ""))
    context = {"language": chosen, "address": address.site_address(), "cure": cure}
    with translation.override(chosen):
        response = HttpResponseBadRequest(render_to_string("site/wrong_address.html", context))
    add_never_cache_headers(response)
    return response
