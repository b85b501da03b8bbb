"""Views to save a set of game rules under a name, and to list, rename and delete saved ones."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.services.guests import GuestRefusedError, player_for
from games.forms.rules import RulesForm
from games.forms.saved_rules import RenameForm
from games.models.saved_rules import MOST_SAVED, SavedRules
from games.presenters import presenter_for
from games.rules import NAMED_GAMES, Rules
from games.services.core.errors import RefusedError
from games.services.modes import saved_rules
from games.views.common import form_page, posted_data, read_only_page, viewer
from games.views.downloads import json_download
from games.words import alphabetical


def is_confirmed(request: HttpRequest, form: RulesForm) -> bool:
    """Return whether a rules form is valid. If it gives a name to save the rules as, save them."""
    asks = form.is_valid() or (form.preview == "save" and form.has_rules)
    if asks and (name := form.cleaned_data.get("save_as")):
        csrf_secret = request.META.get("CSRF_COOKIE")
        try:
            saved = saved_rules.save(owner=player_for(request), name=name, rules=form.rules)
        except (RefusedError, GuestRefusedError) as refusal:
            form.add_error("save_as", str(refusal))
        else:
            form.show_as_saved(saved)
        if csrf_secret:  # Signing a guest in rotates it, and the page's other forms would fail.
            request.META["CSRF_COOKIE"] = csrf_secret
    return form.is_valid()


def asked_rules(request: HttpRequest) -> Rules | None:
    """Return the rules that `?game=NAME` or the player's own `?saved=ID` asks for, or None."""
    if saved_id := request.GET.get("saved"):
        own = SavedRules.objects.filter(owner_id=request.user.pk or 0)
        return next((each.rules for each in own if str(each.pk) == saved_id), None)
    return NAMED_GAMES.get(request.GET.get("game", ""))


@read_only_page
def listing(request: HttpRequest) -> HttpResponse:
    own = alphabetical(SavedRules.objects.filter(owner_id=request.user.pk or 0))
    context = {"own": [(each, presenter_for(each.rules)) for each in own], "most": MOST_SAVED}
    return render(request, "saved_rules/list.html", context)


@form_page
def rename(request: HttpRequest, saved_id: int) -> HttpResponse:
    saved = get_object_or_404(SavedRules, pk=saved_id, owner_id=request.user.pk or 0)
    form = RenameForm(posted_data(request), initial={"name": saved.name})
    if form.is_valid():
        try:
            saved_rules.rename(owner=saved.owner, saved_id=saved.pk, **form.cleaned_data)
            return redirect("saved_rules")
        except RefusedError as refusal:
            form.add_error("name", str(refusal))
    return render(request, "saved_rules/rename.html", {"form": form})


@require_POST
def delete(request: HttpRequest, saved_id: int) -> HttpResponse:
    if saved := SavedRules.objects.filter(pk=saved_id, owner_id=request.user.pk or 0).first():
        saved.delete()
        messages.success(request, gettext("“%(name)s” is deleted.") % {"name": saved.name})
    return redirect("saved_rules")


@read_only_page
def download(request: HttpRequest) -> HttpResponse:
    if (player := viewer(request)) is None:
        return redirect("saved_rules")
    return json_download("hearts-rules.json", {"saved_rules": saved_rules.export(player)})
