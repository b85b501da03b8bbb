"""Views for device links: single-use links that sign a guest in on another browser."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import slugify
from django.utils.translation import gettext

from accounts.limits import RateLimit
from accounts.services import devices
from accounts.services.guests import guest_of

from .common import form_page
from .idempotency import idempotent
from .links import shared_link

NEW_LINKS = RateLimit("device-links", count=20, seconds=3600)
LONGEST_DESTINATION = 200


@form_page
def new_link(request: HttpRequest) -> HttpResponse:
    """Create a device link for the guest, and show it as a page or in the table's dialog."""
    guest = guest_of(request)
    if guest is None or request.method != "POST":
        return redirect("accounts:account")
    destination, link = _destination(request.POST.get("next", "")), None
    if NEW_LINKS.allow(guest.pk):
        secret = devices.create_link(guest=guest, destination=destination)
        link = shared_link(request, reverse("use_device_link", args=[secret]))
    in_dialog = request.htmx  # type: ignore[attr-defined]
    template = "accounts/_device_link.html" if in_dialog else "accounts/device_link.html"
    return render(request, template, {"link": link, "destination": destination})


def _destination(path: str) -> str:
    home = reverse("home")
    is_local = path.startswith(home) and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    fits = path.isprintable() and len(path) <= LONGEST_DESTINATION
    return path if is_local and fits else home


@form_page
@idempotent()
def use_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Sign this browser in as the link's guest. It needs a POST, as chat apps preview links."""
    link = devices.find_link(slugify(secret))  # drops a full stop that was copied with the link
    if link and (request.method != "POST" or request.user == link.guest):
        return render(request, "accounts/device_continue.html", {"guest": link.guest})
    if link is None or not devices.use_link(request, link=link):
        return render(request, "accounts/device_link_closed.html", status=HTTPStatus.GONE)
    messages.success(request, gettext("You are %(name)s here too.") % {"name": link.guest.name})
    return redirect(link.destination)
