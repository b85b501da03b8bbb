"""Club creation and membership. An open club always has an organiser."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import chain, count
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.text import slugify

from accounts.models import User
from accounts.signals import session_ended
from games.models import Club, EndReason, Game, Season
from games.models.club_seasons import SeasonGame, SeasonResult
from games.models.clubs import Membership, new_invitation
from games.rules import Rules
from games.services.core import presence
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.refreshing import tokens_of
from games.services.modes.rooms import RoomSettings
from games.services.play.naming import ensure_unique_name
from games.services.play.seating import vacate
from games.services.results import club_seasons

MOST_CLUBS = 50
MOST_MEMBERS = 500
_ROUTES = ("new", "join")


@contextmanager
def locked(club: Club, *, organiser: int | None = None, closed_too: bool = False) -> Iterator[Club]:
    """Lock the club for a transaction and yield a fresh copy. Take it before any table's lock."""
    with transaction.atomic():
        fresh = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
        if organiser is not None and not fresh.memberships.organisers().filter(player=organiser):
            raise RefusedError("organisers_only")
        if fresh.closed_at and not closed_too:
            raise RefusedError("club_closed")
        yield fresh
        presence.changed(presence.club_topic(fresh.slug))


@transaction.atomic
def create_club(*, founder: User, name: str) -> Club:
    if founder.is_guest:
        raise RefusedError("club_needs_account")
    _check_club_limit(founder)
    stem = slugify(name)[:50].strip("-_") or "club"
    settings = {"house_rules": Rules().to_dict(), "table_settings": asdict(RoomSettings.default())}
    taken = {*_ROUTES, *Club.objects.filter(slug__startswith=stem).values_list("slug", flat=True)}
    for slug in chain([stem], (f"{stem}-{number}" for number in count(2))):
        if slug not in taken:
            club, is_new = Club.objects.get_or_create(
                slug=slug, defaults={"name": name, **settings}
            )
            if is_new:  # or another club took it just now
                break
    Membership.objects.create(club=club, player=founder, is_organiser=True)
    Season.objects.create(club=club, number=1)
    return club


def join(*, club: Club, player: User) -> None:
    with locked(club) as fresh:
        if fresh.invitation != club.invitation:
            raise RefusedError("invitation_replaced")
        if fresh.removed.contains(player):
            raise RefusedError("removed_from_club")
        _admit(fresh, player, may_refuse_name=True)


def _admit(club: Club, player: User, *, may_refuse_name: bool = False) -> None:
    if club.memberships.filter(player=player).exists():
        return
    if club.memberships.count() >= MOST_MEMBERS:
        raise RefusedError("club_full", most=MOST_MEMBERS)
    _check_club_limit(player)
    company = User.objects.filter(memberships__club=club)
    ensure_unique_name(player, company, may_refuse=may_refuse_name)
    Membership.objects.create(club=club, player=player)


def _check_club_limit(player: User) -> None:
    User.objects.select_for_update(no_key=True).filter(pk=player.pk).exists()
    if player.memberships.filter(club__closed_at=None).count() >= MOST_CLUBS:
        raise RefusedError("too_many_clubs", most=MOST_CLUBS)


def leave(*, club: Club, player_id: int) -> None:
    """Remove the player's own membership. The club closes when its last member leaves."""
    with locked(club, closed_too=True) as fresh:
        others = fresh.memberships.exclude(player=player_id)
        if others.exists() and not (fresh.closed_at or others.organisers().exists()):
            raise RefusedError("last_organiser")
        fresh.memberships.filter(player=player_id).delete()
        ensure_organiser(fresh)
        session_ended.send(User, user_id=player_id, session_key=None)  # as in `remove`


def remove(*, club: Club, by: int, player_id: int) -> None:
    """Expel a member: they lose their seats and cannot rejoin, but their results stay."""
    with locked(club, organiser=by, closed_too=True) as fresh:
        if player_id == by:
            raise RefusedError("not_oneself")
        if not fresh.memberships.filter(player=player_id).delete()[0]:
            return
        fresh.removed.add(player_id)
        for token in tokens_of(Game.objects.open().filter(club=fresh, seats__player=player_id)):
            with edit_table(token) as draft:
                if (seat := draft.seat_of(player_id)) and draft.game.is_open:
                    draft.game.barred = [*draft.game.barred, player_id]
                    draft.note("person_removed", name=seat.name)
                    vacate(draft, seat, EndReason.REMOVED)
        # Their pages load again, and so stop watching the club's tables.
        session_ended.send(User, user_id=player_id, session_key=None)


def undo_removal(*, club: Club, by: int, player_id: int) -> None:
    """Readmit an expelled player as an ordinary member."""
    with locked(club, organiser=by, closed_too=True) as fresh:
        if player := fresh.removed.filter(pk=player_id).first():
            fresh.removed.remove(player)
            _admit(fresh, player)


def set_organiser(*, club: Club, by: int, player_id: int, is_organiser: bool) -> None:
    with locked(club, organiser=by) as fresh:
        member = fresh.memberships.filter(player=player_id).select_related("player").first()
        if member is None:
            raise RefusedError("not_a_member")
        if is_organiser and member.player.is_guest:
            raise RefusedError("organiser_needs_account", name=member.player.name)
        if not is_organiser and not fresh.memberships.organisers().exclude(pk=member.pk).exists():
            raise RefusedError("last_organiser")
        member.is_organiser = is_organiser
        member.save(update_fields=["is_organiser"])


def replace_invitation(*, club: Club, by: int, old: str) -> None:
    """Replace a club's invitation code, if it is still `old`, so a double click acts once."""
    with locked(club, organiser=by) as fresh:
        Club.objects.filter(pk=fresh.pk, invitation=old).update(invitation=new_invitation())


def replace_calendar_key(member: Membership) -> None:
    same = Membership.objects.filter(pk=member.pk, calendar_key=member.calendar_key)
    same.update(calendar_key=get_random_string(32))


def configure(*, club: Club, by: int, **fields: Any) -> None:
    with locked(club, organiser=by) as fresh:
        Club.objects.filter(pk=fresh.pk).update(**fields)
        if fields.get("name", fresh.name) != fresh.name:
            fresh.nights.revise()
        if not fields.get("move_hours", fresh.move_hours):
            fresh.memberships.update(signed_up_at=None)


def set_closed(*, club: Club, by: int, closed: bool) -> None:
    """Close or reopen the club. A closed club is read-only, though games in play go on."""
    with locked(club, organiser=by, closed_too=True) as fresh:
        if closed != bool(fresh.closed_at):
            fresh.nights.revise()
        fresh.closed_at = (fresh.closed_at or timezone.now()) if closed else None
        fresh.save(update_fields=["closed_at"])
        fresh.memberships.update(seated_at=None, signed_up_at=None)


def ensure_organiser(club: Club) -> None:
    """If the club has no organiser, promote its earliest member; with no members, close it."""
    if club.memberships.organisers().exists():
        return
    members = club.memberships.filter(player__is_active=True)
    if heir := members.order_by("player__is_guest", "pk").first():
        members.filter(pk=heir.pk).update(is_organiser=True)
    else:
        Club.objects.filter(pk=club.pk, closed_at=None).update(closed_at=timezone.now())


def replace_organiser(user: User, **_: Any) -> None:
    """For a suspended or deleted user: make sure that each of their clubs has an organiser."""
    for club in Club.objects.filter(memberships__player=user).order_by("pk"):
        with locked(club, closed_too=True) as fresh:
            fresh.memberships.filter(player=user).update(seated_at=None)
            ensure_organiser(fresh)


def delete_memberships(user: User, **_: Any) -> None:
    replace_organiser(user)
    user.memberships.all().delete()
    user.removed_from.clear()


def merge_guest(guest: User, user: User, **_: Any) -> None:
    """Move a guest's memberships and season results to the account that they signed in to."""
    # A removal follows the person in both directions, unless the account is itself a member.
    user.removed_from.add(*guest.removed_from.exclude(memberships__player=user))
    for member in guest.memberships.exclude(club__removed=user):
        if own := user.memberships.filter(club=member.club_id).first():
            member.answers.exclude(night__answers__member=own).update(member=own)
            Membership.objects.filter(pk=member.pk).update(calendar_key=None)
            own.is_organiser |= member.is_organiser
            own.signed_up_at = own.signed_up_at or member.signed_up_at
            own.calendar_key = own.calendar_key or member.calendar_key
            own.save(update_fields=["is_organiser", "signed_up_at", "calendar_key"])
        else:
            Membership.objects.filter(pk=member.pk).update(player=user)
    results = SeasonResult.objects.filter(player=guest)
    touched = set(results.values_list("entry__season", flat=True))
    results.filter(entry__results__player=user).delete()
    results.update(player=user)
    SeasonGame.objects.filter(struck_by=guest).update(struck_by=user)
    for season in Season.objects.select_for_update().filter(pk__in=touched).order_by("pk"):
        club_seasons.recount(season)
