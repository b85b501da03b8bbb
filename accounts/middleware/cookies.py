"""Cookie names that are unique to a site.

Browsers share cookies between all ports of a host name, so two sites there would overwrite each
other's sessions. Each cookie is therefore sent as NAME_KEY_DATABASE_PORT, where KEY and DATABASE
are short hashes. The middleware translates, and all code behind it uses the plain NAME.
It also limits cookies to the site's prefix, so other programs on the host are not sent them.
"""

from collections.abc import Callable, Mapping
from http.cookies import SimpleCookie

from django.conf import settings
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils import timezone
from django.utils.cache import has_vary_header
from django.utils.crypto import salted_hmac

from accounts import preferences


def session_key(cookies: Mapping[str, str], host: str) -> str:
    """Return the session key in a socket's cookies, without a database query."""
    name = settings.SESSION_COOKIE_NAME
    return cookies.get(name + _suffix(host), next(iter(_earlier_values(cookies, name)), ""))


class SiteCookiesMiddleware:
    """Adds this site's suffix to cookie names.

    It also adopts cookies that were set under an earlier name, before the site was upgraded or
    moved.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        sent, suffix = request.COOKIES, _suffix(request.headers.get("Host", ""))
        own = {name.removesuffix(suffix): sent[name] for name in sent if name.endswith(suffix)}
        inherited = _inherit(sent, own)
        request.COOKIES = inherited | own
        request.cookie_suffix = suffix  # type: ignore[attr-defined]  # For static/js/csrf.js.

        response = self.get_response(request)

        if has_vary_header(response, "Cookie"):  # Otherwise a shared cache may keep it.
            for name in inherited.keys() - response.cookies.keys():
                _set_lasting(response, name, inherited[name])
        session = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if session is not None and not session.value and _earlier_values(sent, session.key):
            # Without a cookie of its own, whoever signs out could inherit an earlier session.
            _set_lasting(response, session.key, "")
        renamed = SimpleCookie()
        for name, cookie in response.cookies.items():
            cookie.set(name + suffix, cookie.value, cookie.coded_value)
            if cookie["path"] == "/":
                cookie["path"] = settings.HEARTS_PREFIX or "/"
            renamed[cookie.key] = cookie
        response.cookies = renamed
        return response


def _hash(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()[:6]


def _suffix(host: str) -> str:
    """Return this site's suffix for cookie names: hashes of its key and database, and the port.

    The database and the port distinguish copies of a site that have the same secret key. The
    prefix is hashed too: after a move, a cookie for the old path would hide one of the same name.
    """
    _, port = split_domain_port(host)
    place = f"{settings.DATABASES['default']['NAME']}{settings.HEARTS_PREFIX}"
    return f"_{_hash('')}_{_hash(place)}_{port[:5] or 0}"


def _earlier_values(cookies: Mapping[str, str], name: str) -> list[str]:
    """Return the values that cookie `name` has under names that this site may have used before.

    Those are `name` itself, and `name` followed by a hash of this site's secret key and then any
    database and port, since both of those change when a site is moved.
    """
    prefix = f"{name}_{_hash('')}_"
    names = sorted(each for each in cookies if each == name or each.startswith(prefix))
    return [cookies[each] for each in names if cookies[each]]


def _inherit(sent: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
    """Return values for the cookies that the request lacks, from their earlier names.

    The cookies with those names are not deleted, as they may belong to another site on this host.
    """
    inherited = {}
    for name in (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME, preferences.COOKIE):
        values = [] if name in own else _earlier_values(sent, name)
        if values and name == settings.SESSION_COOKIE_NAME:
            values = _live_sessions(values)
        if values:
            inherited[name] = values[0]
    return inherited


def _live_sessions(keys: list[str]) -> list[str]:
    """Return the keys of unexpired sessions in this site's database, the latest first."""
    keys = [key for key in keys if key.isascii() and key.isalnum()][:50]
    live = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    return list(live.order_by("-expire_date").values_list("pk", flat=True))


def _set_lasting(response: HttpResponse, name: str, value: str) -> None:
    response.cookies.pop(name, None)
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=name != settings.CSRF_COOKIE_NAME,
        samesite="Lax",
    )
