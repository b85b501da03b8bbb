"""Responses to a sign-in lockout and to a failed CSRF check."""

from django.conf import settings
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views import csrf

from accounts import names
from accounts.models import User

# The routes that sign someone in, and where each redirects by default.
SIGN_IN_REDIRECTS = {
    "accounts:signup": "home",
    "accounts:invitation": "home",
    "accounts:login": "home",
    "admin_sign_in": "admin:index",
}


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    """Render the 429 page that django-axes shows after too many failed sign-ins."""
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    response = render(request, "accounts/locked_out.html", {"minutes": seconds // 60}, status=429)
    response["Retry-After"] = seconds
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Show Django's CSRF error, but redirect a resubmitted sign-in form that has already worked.

    Signing in rotates the CSRF token, so the form's second copy always fails the check.
    """
    route = request.resolver_match.view_name if request.resolver_match else ""
    if route in SIGN_IN_REDIRECTS and isinstance(request.user, User):
        name = request.POST.get("username", "")[:1000]
        if request.user.username_key == names.key(name):
            safe_next = LoginView(request=request).get_redirect_url()
            return redirect(safe_next or SIGN_IN_REDIRECTS[route])
    return csrf.csrf_failure(request, reason)
