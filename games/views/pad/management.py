"""Views to create, list, download and delete one's score pads."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.limits import RateLimit, client_address
from accounts.models import Admission
from accounts.services.access import has_account
from accounts.services.guests import GuestRefusedError, player_for
from games.forms.pad import PadForm
from games.models.pad import Pad
from games.rules import Rules
from games.services import pad as pads
from games.services.core.errors import RefusedError
from games.services.core.text import printable
from games.views.common import form_page, posted_data, read_only_page
from games.views.downloads import json_download
from games.views.history.data import DOWNLOADS
from games.views.idempotency import idempotent
from games.views.tables.saved_rules import is_confirmed

from . import display

NEW_PADS = RateLimit("new-pads", count=300, seconds=3600)
PADS_ON_A_PAGE = 5


@form_page
@idempotent()
def start(request: HttpRequest) -> HttpResponse:
    own = pads.pads_of(request.user.pk)
    like = Pad.objects.filter(token=printable(request.GET.get("like", ""))).first()
    last = like or own.first()
    form = PadForm(
        posted_data(request),
        rules=last.rules if last else Rules(),
        names=like.names if like else (),
        player_id=request.user.pk,
    )
    if is_confirmed(request, form) and (pad := _start(request, form)):
        return redirect("pad", pad.key)
    page = Paginator(own, PADS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "form_first": form.is_bound or like,
        "page_obj": page,
        "own": [display.summary(each) for each in page],
        "must_sign_in": not (has_account(request) or Admission.current().takes_guests),
        "limits": {"pads": pads.MOST_PADS, "rounds": pads.MOST_ROUNDS, "days": pads.KEPT.days},
    }
    return render(request, "pad/start.html", context)


def _start(request: HttpRequest, form: PadForm) -> Pad | None:
    if not NEW_PADS.allow(client_address(request)):
        form.add_error(None, gettext("Too many pads have come from your network. Try in an hour."))
        return None
    try:
        return pads.start_pad(owner=player_for(request), rules=form.rules, names=form.names)
    except (RefusedError, GuestRefusedError) as refusal:
        form.add_error(None, str(refusal))
        return None


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    if pad := Pad.objects.filter(key=key).first():
        if pad.owner_id != request.user.pk:
            raise PermissionDenied("Only whoever started a pad can delete it.")
        pad.delete()
    messages.success(request, gettext("This score pad has been deleted."))
    return redirect("pads")


@read_only_page
def download(request: HttpRequest) -> HttpResponse:
    if request.user.pk is None:
        return redirect("pads")
    if not DOWNLOADS.allow(request.user.pk):
        messages.error(request, gettext("That is a lot of downloads. Try again in ten minutes."))
        return redirect("pads")
    exported = [pads.export(each) for each in pads.pads_of(request.user.pk).iterator(50)]
    return json_download("hearts-pads.json", {"pads": exported})
