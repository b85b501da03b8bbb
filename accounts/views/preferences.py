"""The preferences page. Its view also saves single changes that are posted by JavaScript."""

from collections.abc import Mapping

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from accounts.links import return_url
from accounts.preferences import PREFERENCES, save_preferences


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "preferences/page.html")

    changes = {name: str(request.POST[name]) for name in PREFERENCES if name in request.POST}
    if refusal := _reject_invalid(changes):
        return refusal

    if request.headers.get("X-Requested-With") == "fetch":
        response = HttpResponse(status=204)
    else:
        messages.success(request, gettext("Your preferences are saved."))
        response = redirect("accounts:preferences")
    save_preferences(request, response, changes)
    return response


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    """Save the visitor's language.

    It has a route of its own, which stays open on a private site.
    """
    changes = {"language": request.POST.get("language", "")}
    if refusal := _reject_invalid(changes):
        return refusal
    response = redirect(return_url(request))
    save_preferences(request, response, changes)
    return response


def _reject_invalid(changes: Mapping[str, str]) -> HttpResponse | None:
    for name, value in changes.items():
        if value not in (choices := PREFERENCES[name].choices):
            return HttpResponseBadRequest(
                f"Nothing was saved: {name} must be one of {', '.join(choices)}.",
                content_type="text/plain",
            )
    return None
