"""Middleware that enforces suspensions and the private-site setting."""

from collections.abc import Callable
from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRefresh

from accounts.links import return_url
from accounts.services.access import Denial, denial_for
from accounts.services.moderation import suspended_player, suspension_message

# A route that is in neither set is guarded, so a new one is private by default.
PUBLIC_ROUTES = {
    "healthz",
    "metrics",
    "doctor",
    "favicon",
    "manifest",
    "script_words",
    "club_feed",  # it checks the owner of its key
    "service_worker",
    "unsubscribe",
    "accounts:logout",
    "accounts:language",
}
SIGN_IN_ROUTES = {
    "accounts:login",
    "accounts:invitation",
    "accounts:confirm_address",
    "accounts:password_reset",
    "accounts:password_reset_done",
    "accounts:password_reset_confirm",
    "admin_sign_in",
    "first_administrator",
}


class SiteAccessMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *arguments: object
    ) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        denial = None if route in PUBLIC_ROUTES else denial_for(request)
        if denial is None or (denial is Denial.PRIVATE and route in SIGN_IN_ROUTES):
            return None
        if getattr(request, "htmx", False):
            return HttpResponseClientRefresh()  # Or htmx would swap the reply into the old page.
        if player := suspended_player(request):
            context = {"player": player, "why": suspension_message(player)}
            return render(request, "accounts/suspended.html", context, status=HTTPStatus.FORBIDDEN)
        return redirect_to_login(return_url(request))
