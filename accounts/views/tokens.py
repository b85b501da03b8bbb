"""A person's own API tokens, which only read."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.forms import TokenForm
from accounts.links import link_to_share, return_url
from accounts.models import User
from accounts.services import tokens

P = ParamSpec("P")


def account_required(
    view: Callable[Concatenate[HttpRequest, User, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Pass the signed-in account to a view. Guests and visitors are sent to sign in."""

    @wraps(view)
    def wrapped(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not isinstance(request.user, User) or request.user.is_guest:
            return redirect_to_login(return_url(request))
        return view(request, request.user, *args, **kwargs)

    return wrapped


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@account_required
def page(request: HttpRequest, user: User) -> HttpResponse:
    """List the tokens, or make one. A redirect would have to store its secret, so there is none."""
    form, secret = TokenForm(request.POST if request.method == "POST" else None), ""
    if form.is_valid():
        try:
            secret, form = tokens.issue(user=user, name=form.cleaned_data["name"]), TokenForm()
        except ValidationError as refusal:
            form.add_error("name", refusal)
    context = {
        "form": form,
        "secret": secret,
        "tokens": user.api_tokens.order_by("pk"),
        "most": tokens.MOST_TOKENS,
        "site_address": link_to_share(request, reverse("home")),
    }
    return render(request, "accounts/tokens.html", context)


@require_POST
@account_required
def revoke(request: HttpRequest, user: User, token_id: int) -> HttpResponse:
    if token := user.api_tokens.filter(pk=token_id).first():
        tokens.revoke(token=token)
        messages.success(request, gettext("The token is revoked."))
    return redirect("accounts:tokens")
