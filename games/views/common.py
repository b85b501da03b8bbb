"""What several views need."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.guests import GuestRefusedError
from accounts.models import User
from games.models import Game
from games.services import access
from games.services.errors import RefusedError
from games.services.reading import read_table
from games.services.table import Table

P = ParamSpec("P")


def viewer(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def table_or_404(token: str) -> Table:
    try:
        return read_table(token)
    except Game.DoesNotExist:
        raise Http404("There is no such game") from None


def closed(request: HttpRequest) -> HttpResponse:
    """The answer to someone whom `services.access` keeps out."""
    return render(request, "daily/closed.html", {"why": access.CLOSED}, status=403)


def refusals_go_home(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Show why a service refused, on the home page."""

    @wraps(view)
    def wrapped(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except (RefusedError, GuestRefusedError) as refusal:
            messages.error(request, str(refusal))
            return redirect("home")

    return wrapped
