"""Idempotency keys: a form that is submitted twice takes effect once.

Two requests are duplicates if one browser posts the same fields to the same path. One of the fields
is `{% idempotency_key %}`, which is new each time that the page is shown.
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
from games.models import IdempotencyKey

from .common import viewer

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

# A double tap discards the first response, and with it a new guest's session cookie.
GUEST_HANDOVER = timedelta(minutes=2)


def idempotent(*, within: timedelta = timedelta(days=7)) -> Callable[[View[P]], View[P]]:
    """Decorate a view that creates something and redirects. A duplicate gets the same redirect."""

    def decorate(view: View[P]) -> View[P]:
        @wraps(view)
        def wrapped(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
            if not (request.POST.get("press") and settings.CSRF_COOKIE_NAME in request.COOKIES):
                return view(request, *args, **kwargs)
            csrf_secret = request.META["CSRF_COOKIE"]
            response = _run_once(request, lambda: view(request, *args, **kwargs), within)
            if isinstance(response, HttpResponseRedirect):
                # Signing a guest in rotates the secret, and a duplicate would fail the CSRF check.
                request.META["CSRF_COOKIE"] = csrf_secret
            return response

        return wrapped

    return decorate


def _run_once(
    request: HttpRequest, run: Callable[[], HttpResponse], within: timedelta
) -> HttpResponse:
    arrived, digest = timezone.now(), _fingerprint(request)
    while (key := IdempotencyKey.claim(digest, arrived=arrived)).answered_at:
        if _authenticate(request, key) and key.location:
            _merge_messages(request, key.messages)
            return HttpResponseRedirect(key.location)
        if key.reclaim():
            break
    key.guest_proof = "" if viewer(request) else _hash(request, client_address(request))
    try:
        response = run()
    except BaseException:
        key.delete()
        raise
    key.player = viewer(request)
    if key.player and isinstance(response, HttpResponseRedirect):
        key.messages = _merge_messages(request, [])
        if all(level != messages.ERROR for level, _ in key.messages):  # A refusal can be retried.
            key.location = response.url
    key.save_response(kept_for=within)
    return response


def _authenticate(request: HttpRequest, key: IdempotencyKey) -> bool:
    """Return whether this idempotency key belongs to the requester.

    If the original request with this key has just created a guest for them, sign them in as it.
    """
    if player := viewer(request):
        return player.pk == key.player_id
    guest, answered_at = key.player, key.answered_at
    if not (guest and guest.is_guest and guest.is_active and answered_at):
        return False
    is_recent = timezone.now() - answered_at <= GUEST_HANDOVER
    if not is_recent or key.guest_proof != _hash(request, client_address(request)):
        return False
    start_session(request, guest)
    return True


def _fingerprint(request: HttpRequest) -> str:
    fields = dict(request.POST.lists())
    fields.pop("csrfmiddlewaretoken", None)  # It is masked differently on every page.
    files = hashlib.sha256()
    for _, uploads in request.FILES.lists():
        for file in uploads:
            for chunk in file.chunks():
                files.update(chunk)
            file.seek(0)
    return _hash(request, request.path, fields, files.hexdigest())


def _hash(request: HttpRequest, *parts: object) -> str:
    """Hash `parts` with the CSRF cookie, which identifies a browser that has no session yet."""
    text = json.dumps([request.COOKIES[settings.CSRF_COOKIE_NAME], *parts], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def _merge_messages(request: HttpRequest, extra: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Add `extra` to the request's pending flash messages without duplicates, and return all."""
    pending = [(each.level, str(each.message)) for each in messages.get_messages(request)]
    merged = list(dict.fromkeys((level, text) for level, text in pending + extra))
    for level, text in merged:
        messages.add_message(request, level, text)
    return merged
