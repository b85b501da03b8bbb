"""Detection of a resubmitted sign-up form."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from accounts.models import User


def browser_mark(request: HttpRequest) -> str:
    """Return a hash of the CSRF cookie, which identifies a browser that has no session yet."""
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return salted_hmac(__name__, cookie, algorithm="sha256").hexdigest() if cookie else ""


def account_already_made(request: HttpRequest) -> User | None:
    """Return the account that this browser created with the same name and password."""
    name = request.POST.get("username", "")[:1000]
    user = User.objects.named(name).filter(is_active=True).first() if "\0" not in name else None
    if user is None:
        return None
    is_theirs = user == request.user or user.sign_up_mark == browser_mark(request) != ""
    return user if is_theirs and user.check_password(request.POST.get("password1")) else None
