"""Knowing Sign up or Sign in when the same form comes again."""

from django.conf import settings
from django.contrib.auth.views import RedirectURLMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.views import csrf

from accounts import names
from accounts.models import User

# The forms that sign someone in, and where each leads.
SIGNING_IN = {
    "accounts:signup": "home",
    "accounts:invitation": "home",
    "accounts:login": "home",
    "admin_sign_in": "admin:index",
}


def browser_mark(request: HttpRequest) -> str:
    """The same for two requests from one browser, when the first one's answer never reached it."""
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return salted_hmac(__name__, cookie, algorithm="sha256").hexdigest() if cookie else ""


def account_already_made(request: HttpRequest) -> User | None:
    """The account that this very sign-up has made. No other browser can try a password here."""
    name = request.POST.get("username", "")[:1000]
    user = User.objects.named(name).filter(is_active=True).first() if "\0" not in name else None
    if user is None:
        return None
    is_theirs = user == request.user or user.sign_up_mark == browser_mark(request) != ""
    return user if is_theirs and user.check_password(request.POST.get("password1")) else None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in changes the CSRF token, so the form's second copy fails the check.
    What it asks for is already so, and sending it on changes nothing."""
    route = request.resolver_match.view_name if request.resolver_match else ""
    if route in SIGNING_IN and isinstance(request.user, User):
        name = request.POST.get("username", "")[:1000]
        if request.user.username_key == names.key(name):
            return redirect(_Onward(request).get_redirect_url() or SIGNING_IN[route])
    return csrf.csrf_failure(request, reason)


class _Onward(RedirectURLMixin):
    """Django's reading of `next`, which keeps within the site."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
