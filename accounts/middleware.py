from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse


class SessionMiddleware(middleware.SessionMiddleware):
    """Merely looking never deletes the session's cookie.

    Signing up or in replaces a session. A request that another tab had already sent names the old
    one, and Django would answer it by deleting the cookie, which by then is the new one.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value and request.method in ("GET", "HEAD"):
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response
