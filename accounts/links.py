"""URLs built from a request: links to share, and the page to return to."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme


def link_to_share(request: HttpRequest, path: str) -> str:
    """Return an absolute URL, with the LAN address in place of localhost if there is one."""
    origin = settings.HEARTS_ORIGIN or _origin_opened(request)
    if is_this_machine(origin):
        origin = settings.HEARTS_LAN_ORIGIN or origin
    return origin + path


def _origin_opened(request: HttpRequest) -> str:
    """Return the origin in the browser's address bar, which may be an HTTPS proxy's."""
    origin = f"{request.scheme}://{request.get_host()}"
    # Browsers send this header only to HTTPS and to localhost.
    if "Sec-Fetch-Site" in request.headers and not is_this_machine(origin):
        return f"https://{request.get_host()}"
    return origin


def is_this_machine(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def return_url(request: HttpRequest) -> str:
    """Return the URL that was requested, or for a POST the page that had the form."""
    if request.method in ("GET", "HEAD"):
        return request.get_full_path()
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else reverse("home")
