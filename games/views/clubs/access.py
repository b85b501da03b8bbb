"""View decorators that restrict a club's pages to its members or organisers."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.models.clubs import Membership
from games.services.core.errors import RefusedError
from games.views.review.place import whole_number

View = Callable[..., HttpResponse]


def for_members(view: View) -> View:
    """Restrict a view to the club's members, and pass it the membership in place of the slug.

    A `RefusedError` is shown on the club's page. An unknown club gets the same 403 as one that the
    user is not in.
    """

    @never_cache
    @wraps(view)
    def wrapped(request: HttpRequest, slug: str, **more: Any) -> HttpResponse:
        own = Membership.objects.filter(club__slug=slug, player=request.user.pk or 0)
        if (member := own.select_related("club", "player").first()) is None:
            return render(request, "clubs/members_only.html", status=403)
        try:
            return view(request, member, **more)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
            return redirect(member.club)

    return wrapped


def for_organisers(view: View) -> View:
    @for_members
    @wraps(view)
    def wrapped(request: HttpRequest, member: Membership, **more: Any) -> HttpResponse:
        if not member.is_organiser:
            raise RefusedError("organisers_only")
        return view(request, member, **more)

    return wrapped


def number_in(request: HttpRequest, field: str) -> int:
    """Read a non-negative integer from a request field; -1 if it is missing or invalid."""
    number = whole_number((request.POST or request.GET).get(field))
    return number if number is not None and 0 <= number < 2**31 else -1
