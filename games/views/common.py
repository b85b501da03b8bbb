"""Helpers shared by several views."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.services.guests import GuestRefusedError, MembersOnlyError
from games.models import Game
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.core.table import Table

P = ParamSpec("P")
View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def read_only_page(view: View) -> View:
    """Decorate a view that takes GET and HEAD, and whose response is never cached."""
    return require_safe(never_cache(view))


def form_page(view: View) -> View:
    """Decorate a view that also takes POST, and whose response is never cached."""
    return require_http_methods(["GET", "HEAD", "POST"])(never_cache(view))


def posted_data(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to. Unlike `request.POST or None`, an empty POST binds it too."""
    return request.POST if request.method == "POST" else None


def viewer(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def table_or_404(token: str) -> Table:
    try:
        return read_table(token)
    except Game.DoesNotExist:
        raise Http404("There is no such game") from None


def redirect_on_refusal(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Decorate a view so that a service's refusal redirects to the home page with its reason."""

    @wraps(view)
    def wrapped(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except MembersOnlyError:
            invited = request.resolver_match and request.resolver_match.url_name == "join"
            return redirect_to_login(request.path if invited else reverse("home"))
        except (RefusedError, GuestRefusedError) as refusal:
            messages.error(request, str(refusal))
            return redirect("home")

    return wrapped
