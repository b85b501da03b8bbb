"""The name field that a guest is shown on joining a room, a club or a challenge."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy

from django.db import transaction
from django.http import HttpRequest

from accounts.forms import NicknameForm
from accounts.models import User
from accounts.services.guests import player_for
from games.services.play.naming import NameTakenError, namesakes, neighbours_of

from .common import viewer


def name_form(request: HttpRequest, *, submitted: bool) -> NicknameForm | None:
    """The nickname form for a guest or a visitor; None for an account."""
    player = viewer(request)
    if player and not player.is_guest:
        return None
    unchanged = {"nickname": player.nickname if player else ""}
    data = unchanged | request.POST.dict() if submitted else None
    # A copy, because validation alters the instance.
    return NicknameForm(data, instance=copy(player) or User(is_guest=True))


def name_is_free(form: NicknameForm | None, company: Iterable[User]) -> bool:
    """Return whether the nickname form is valid, and none of the users `company` has that name.

    A name that is taken adds an error to the form.
    """
    if form is None:
        return True
    if form.is_valid() and form.has_changed():
        guest = form.instance
        if namesakes(guest, [*company, *(neighbours_of(guest) if guest.pk else ())]):
            form.add_error("nickname", str(NameTakenError(guest.name)))
    return form.is_valid()


@contextmanager
def named_player(request: HttpRequest, form: NicknameForm | None) -> Iterator[User]:
    """Yield the request's player, renamed to the submitted nickname. An exception undoes that."""
    player = copy(player_for(request))
    with transaction.atomic():
        if form and (own := NicknameForm(form.data, instance=player)).is_valid():
            own.save()
        yield player
