"""Who is kept out of the whole site. Pages and sockets both ask here."""

from collections.abc import Callable
from enum import Enum, auto
from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import Admission, User
from accounts.services.moderation import explanation, suspended_player

# A route that is in neither list is guarded, so a new one is private without a thought.
OPEN_TO_ALL = {
    "healthz",
    "metrics",
    "favicon",
    "manifest",
    "script_words",
    "accounts:logout",
    "accounts:language",
}
WAYS_IN = {
    "accounts:login",
    "accounts:invitation",
    "accounts:password_reset",
    "accounts:password_reset_done",
    "accounts:password_reset_confirm",
    "admin_sign_in",
}


class Barrier(Enum):
    SUSPENDED = auto()
    PRIVATE = auto()


def has_account(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and not request.user.is_guest


def barrier_for(request: HttpRequest) -> Barrier | None:
    if has_account(request):
        return None
    if suspended_player(request):
        return Barrier.SUSPENDED
    return Barrier.PRIVATE if Admission.current().is_private else None


class GateMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *arguments: object
    ) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        barrier = None if route in OPEN_TO_ALL else barrier_for(request)
        if barrier is None or (barrier is Barrier.PRIVATE and route in WAYS_IN):
            return None
        if getattr(request, "htmx", False):
            return HttpResponseClientRefresh()  # Or the answer would land inside the old page.
        if player := suspended_player(request):
            context = {"player": player, "why": explanation(player)}
            return render(request, "accounts/suspended.html", context, status=HTTPStatus.FORBIDDEN)
        return redirect_to_login(way_back(request))


def way_back(request: HttpRequest) -> str:
    """A press cannot be repeated, so it leads to the page that had the button."""
    if request.method in ("GET", "HEAD"):
        return request.get_full_path()
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else reverse("home")
