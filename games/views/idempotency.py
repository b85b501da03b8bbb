"""A press sent twice counts once: the second request gets the first one's answer.

Two requests are one press if the same browser sends the same fields to the same address. Among the
fields is `{% press_key %}`, which is new each time that a page is shown.
"""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Concatenate, ParamSpec

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from accounts.limits import client_address
from accounts.services.guests import start_session
from games.models.server.idempotency import Press

from .common import viewer

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

KEY_FIELD = "press"
TOKEN_FIELD = "csrfmiddlewaretoken"  # noqa: S105
A_MOMENT = timedelta(seconds=2)
A_WEEK = timedelta(days=7)
GUEST_WAITS = timedelta(minutes=2)  # for a browser that missed the answer with its session


def counts_once(*, within: timedelta = A_WEEK) -> Callable[[View[P]], View[P]]:
    """For a view whose POST makes something and then redirects. A refusal is not remembered."""

    def decorate(view: View[P]) -> View[P]:
        @wraps(view)
        def wrapped(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
            kept_for = _kept_for(request, within)
            if not kept_for:
                return view(request, *args, **kwargs)
            csrf_secret = request.META["CSRF_COOKIE"]
            response = _once(request, lambda: view(request, *args, **kwargs), kept_for)
            if isinstance(response, HttpResponseRedirect):
                # A new guest gets a new token, and the same form would be refused, not answered.
                request.META["CSRF_COOKIE"] = csrf_secret
            return response

        return wrapped

    return decorate


def _kept_for(request: HttpRequest, within: timedelta) -> timedelta | None:
    if request.method != "POST" or not _browser(request):
        return None
    if request.POST.get(KEY_FIELD):
        return within
    # Without a key, only time tells a doubled press from the next. A token taken from a page is
    # that page's alone. The cookie's is always the same, so a script that sends it is believed.
    from_a_page = request.POST.get(TOKEN_FIELD, _browser(request)) != _browser(request)
    return A_MOMENT if from_a_page else None


def _once(request: HttpRequest, act: Callable[[], HttpResponse], keep: timedelta) -> HttpResponse:
    arrived, digest, was_visitor = timezone.now(), _digest_of(request), viewer(request) is None
    while (press := Press.claim(digest, arrived=arrived)).answered_at:
        if _recognise(request, press) and press.location:
            _say(request, [*_take_messages(request), *map(tuple, press.messages)])
            return HttpResponseRedirect(press.location)
        if press.reclaim():
            break
    try:
        response = act()
    except BaseException:
        press.delete()
        raise
    _note(request, press, response, was_visitor)
    press.answer(kept_for=keep)
    return response


def _note(request: HttpRequest, press: Press, response: HttpResponse, was_visitor: bool) -> None:
    press.player = viewer(request)
    if press.player is None:
        return
    press.guest_proof = _guest_proof(request) if was_visitor else ""
    if isinstance(response, HttpResponseRedirect):
        said = _take_messages(request)
        _say(request, said)
        if all(level != messages.ERROR for level, _ in said):
            press.location, press.messages = response.url, said


def _recognise(request: HttpRequest, press: Press) -> bool:
    """Whether the press is this sender's. A visitor who just made a guest with it becomes that."""
    if player := viewer(request):
        return player.pk == press.player_id
    guest, answered_at = press.player, press.answered_at
    if not (guest and guest.is_guest and guest.is_active and answered_at):
        return False
    if press.guest_proof != _guest_proof(request) or timezone.now() - answered_at > GUEST_WAITS:
        return False
    start_session(request, guest)
    return True


def _browser(request: HttpRequest) -> str:
    """The one secret that a visitor has before there is a session."""
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")


def _guest_proof(request: HttpRequest) -> str:
    return _digest(_browser(request), client_address(request))


def _digest_of(request: HttpRequest) -> str:
    fields = dict(request.POST.lists())
    if request.POST.get(KEY_FIELD):
        fields.pop(TOKEN_FIELD, None)  # One token has many spellings.
    files = hashlib.sha256()
    for _, uploads in request.FILES.lists():
        for file in uploads:
            for chunk in file.chunks():
                files.update(chunk)
            file.seek(0)
    return _digest(_browser(request), request.path, fields, files.hexdigest())


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _take_messages(request: HttpRequest) -> list[tuple[int, str]]:
    return [(each.level, str(each.message)) for each in messages.get_messages(request)]


def _say(request: HttpRequest, said: list[tuple[int, str]]) -> None:
    for level, text in dict.fromkeys(said):
        messages.add_message(request, level, text)
