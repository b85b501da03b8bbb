"""Views for confirming an e-mail address."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.limits import client_address
from accounts.links import return_url
from accounts.models import EmailState, User
from accounts.services import addresses


def ask_to_confirm(request: HttpRequest, user: User) -> None:
    """Queue a confirmation link if the user's e-mail address needs one, and show a message."""
    if not addresses.needs_confirming(user):
        return
    if addresses.ask_to_confirm(user=user, network=client_address(request)):
        words = gettext("Open the link that we are sending to %(address)s, to confirm it.")
        messages.info(request, words % {"address": user.email})
    else:
        words = gettext("Too many confirmation links have been asked for. Try again tomorrow.")
        messages.warning(request, words)


@require_POST
@login_required
def send_link(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    ask_to_confirm(request, request.user)
    return redirect(return_url(request))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    """Confirm the e-mail address that a mailed link is for.

    This takes a POST unless its owner is signed in, so a mail scanner's GET confirms nothing.
    """
    owner = addresses.owner_of(token, addresses.CONFIRM, max_age=addresses.CONFIRM_WITHIN)
    if owner is None:
        return render(request, "accounts/confirm_address.html", status=410)
    if request.method == "POST" or request.user == owner:
        addresses.confirm(user=owner)
        owner.refresh_from_db()
    context = {"owner": owner, "is_confirmed": owner.email_state == EmailState.CONFIRMED}
    return render(request, "accounts/confirm_address.html", context)
