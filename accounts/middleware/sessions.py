"""Session middleware that keeps players, and especially guests, signed in."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from accounts.services.guests import guest_of

RENEWED_EVERY = timedelta(days=1)


class SessionMiddleware(middleware.SessionMiddleware):
    """Django's session middleware, except that a GET never deletes the session cookie.

    Signing up or in replaces a session. A request that another tab had already sent names the old
    one, and Django would answer it by deleting the cookie, which by then is the new one.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value and request.method in ("GET", "HEAD"):
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


class GuestRenewalMiddleware(MiddlewareMixin):
    """Extends a guest's session, at most once a day, as they have no password to sign in with."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.session.accessed and (guest := guest_of(request)):
            now = timezone.now()
            fresh_until = now + timedelta(seconds=settings.SESSION_COOKIE_AGE) - RENEWED_EVERY
            session = Session.objects.filter(pk=request.session.session_key)
            if session.filter(expire_date__lt=fresh_until).exists():
                request.session.modified = True
                User.objects.filter(pk=guest.pk).update(last_login=now)  # For housekeeping.
        return response
