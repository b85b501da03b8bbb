"""Views to enter a score pad's rounds (by its secret key) and to watch it (by its public token)."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.forms.pad import NamesForm, RoundForm
from games.models.pad import Pad
from games.rules.messages.message import Message
from games.services import pad as pads
from games.services.core.errors import RefusedError
from games.views.common import form_page, posted_data, read_only_page
from games.views.idempotency import idempotent
from games.views.links import shared_link
from games.words import say

from . import display


@read_only_page
def follow(request: HttpRequest, pad_token: str) -> HttpResponse:
    pad = get_object_or_404(Pad, token=pad_token)
    if _is_up_to_date(request, pad):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "pad/follow.html", display.scores(pad))


@form_page
@idempotent()
def keep(request: HttpRequest, key: str) -> HttpResponse:
    pad = get_object_or_404(Pad, key=key)
    if _is_up_to_date(request, pad):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    form = RoundForm(posted_data(request), before=pad.score().standing, names=pad.names)
    seen = _version_seen(form, default=pad.rounds[-1].id if pad.entered else 0)
    if form.is_valid() and form.taken:
        try:
            return _redirect_with(
                request, key, pads.add_round(key=key, after=seen, taken=form.taken)
            )
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
            pad = get_object_or_404(Pad, key=key)
            seen = pad.rounds[-1].id if pad.entered else 0
    context = {
        **display.scores(pad),
        **_entry_context(pad, form, seen, len(pad.entered) + 1),
        "follow": shared_link(request, pad.get_absolute_url()),
        "write": shared_link(request, reverse("pad", args=[key])),
        "removed": pad.removed and display.listing(pad, pad.removed),
        "is_owner": pad.owner_id == request.user.pk,
    }
    return render(request, "pad/keep.html", context)


@form_page
@idempotent()
def correct(request: HttpRequest, key: str, round_id: int) -> HttpResponse:
    pad = get_object_or_404(Pad, key=key)
    old = next((each for each in pad.rounds if each.id == round_id), None)
    if old is None:
        messages.error(request, say(Message("pad_round_gone")))
        return redirect("pad", key)
    number, standings = pad.number_of(round_id), pad.score().standings
    before = standings[min(number, len(standings)) - 1]
    form = RoundForm(posted_data(request), before=before, names=pad.names, old=old.taken)
    seen = _version_seen(form, default=old.version)
    if form.is_valid() and form.taken:
        try:
            said = pads.correct_round(key=key, round_id=round_id, seen=seen, taken=form.taken)
            return _redirect_with(request, key, said)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
            seen = old.version
    context = {
        **_entry_context(pad, form, seen, number),
        "old": old,
        "round": display.listing(pad, old),
        "has_later": number < len(pad.entered),
    }
    return render(request, "pad/correct.html", context)


@require_POST
@idempotent()
def remove(request: HttpRequest, key: str, round_id: int) -> HttpResponse:
    get_object_or_404(Pad, key=key)
    seen = request.POST.get("seen", "")[:9]
    try:
        said = pads.remove_round(
            key=key, round_id=round_id, seen=int(seen) if seen.isdecimal() else 0
        )
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("pad_correct", key, round_id)
    return _redirect_with(request, key, said)


@require_POST
@idempotent()
def restore(request: HttpRequest, key: str, round_id: int) -> HttpResponse:
    get_object_or_404(Pad, key=key)
    try:
        return _redirect_with(request, key, pads.restore_round(key=key, round_id=round_id))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("pad", key)


@form_page
def rename(request: HttpRequest, key: str) -> HttpResponse:
    form = NamesForm(posted_data(request), names=get_object_or_404(Pad, key=key).names)
    if form.is_valid():
        try:
            pads.rename(key=key, names=form.names)
            return redirect("pad", key)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render(request, "pad/names.html", {"form": form, "key": key})


def _is_up_to_date(request: HttpRequest, pad: Pad) -> bool:
    """True if a polling page already shows the pad's current version."""
    return request.method == "GET" and request.GET.get("since") == str(pad.version)


def _version_seen(form: RoundForm, *, default: int) -> int:
    """Return the score pad's version that the submitted form was based on, or else `default`."""
    form.is_valid()
    seen: int = form.cleaned_data.get("seen", default) if form.is_bound else default
    return seen


def _entry_context(pad: Pad, form: RoundForm, seen: int, number: int) -> dict[str, Any]:
    receivers = display.receivers(pad.rules, pad.names, number)
    seats = zip(pad.names, form.hearts_fields, receivers, strict=True)
    return {"pad": pad, "form": form, "seen": seen, "number": number, "seats": list(seats)}


def _redirect_with(request: HttpRequest, key: str, said: list[Message]) -> HttpResponse:
    if said:
        sets_aside = any(each.code == "pad_set_aside" for each in said)
        level = messages.WARNING if sets_aside else messages.SUCCESS
        messages.add_message(request, level, " ".join(map(say, said)))
    return redirect("pad", key)
