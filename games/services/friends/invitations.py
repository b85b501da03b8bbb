"""Invitations to a waiting room: sending, answering and closing them, and their pop-up notices."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.limits import RateLimit
from accounts.models import User
from games.models import Status, TableInvitation
from games.rules.messages.message import Message
from games.services.core import presence
from games.services.core.announce import Commit
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.relations import blocked_ids
from games.services.core.table import Table
from games.services.modes import rooms, waitlist
from games.services.notifications import NotificationKind, notify, withdraw

from .friendships import refresh_pages

INVITATIONS = RateLimit("invitations", count=60, seconds=3600)
INVITATIONS_TO_ONE = RateLimit("invitations-to-one", count=5, seconds=3600)
CARD_SHOWN_FOR = timedelta(minutes=15)
INVITATION_KEPT = timedelta(days=30)


def standing() -> QuerySet[TableInvitation]:
    """The invitations that can still be accepted, newest first."""
    found = TableInvitation.objects.filter(
        closed_at=None, game__status=Status.WAITING, sender__is_active=True
    )
    return found.select_related("game", "sender").order_by("-sent_at", "-pk")


def invitations_for(player: User) -> list[TableInvitation]:
    return list(standing().filter(recipient=player))


def invite_friend(*, token: str, player: User, friend: User) -> None:
    if not player.friendships.filter(friend=friend).exists():
        raise RefusedError("friends_only")
    invite(token=token, player=player, other=friend)


def invite(*, token: str, player: User, other: User) -> None:
    """Invite someone to a waiting room in which the player sits. Repeating it changes nothing."""
    with edit_table(token) as draft:
        game = draft.game
        draft.own_seat(player.pk)
        draft.require(Status.WAITING)
        is_unwelcome = other.pk in game.barred or other.pk in blocked_ids(player.pk)
        if is_unwelcome or other.is_bot or not (game.policy.by_code and other.is_active):
            raise RefusedError("cannot_invite", name=other.name)
        earlier = TableInvitation.objects.filter(game=game, recipient=other)
        if draft.seat_of(other.pk) or earlier.filter(closed_at=None).exists():
            return
        if earlier.exclude(declined_at=None).exists():
            raise RefusedError("invitation_declined", name=other.name)
        if not has_room(draft, other.pk):
            raise RefusedError("room_full")
        if not INVITATIONS_TO_ONE.allow((player.pk, other.pk)):
            raise RefusedError("invited_too_often", name=other.name, most=INVITATIONS_TO_ONE.count)
        if not INVITATIONS.allow(player.pk):
            raise RefusedError("too_many_invitations", most=INVITATIONS.count)
        earlier.delete()
        invitation = TableInvitation.objects.create(game=game, sender=player, recipient=other)
        wording = "invited_by_turns" if game.by_turns else "invited"
        _notify(invitation, NotificationKind.INVITATION, wording)
        presence.call([other.pk], _card(invitation))
        refresh_pages(player.pk, other.pk)


def has_room(table: Table, player_id: int) -> bool:
    """True if this player can join a waiting room: it has a free seat, or could grow by one."""
    return len(table.people) < len(table.seats) or waitlist.may_join_waitlist(table, player_id)


def accept(*, invitation: TableInvitation, player: User) -> None:
    """Accept an invitation: seat the player, or put them on the waiting list of a full room."""
    token = invitation.game.token
    with edit_table(token) as draft:
        if not standing().filter(pk=invitation.pk).exists():
            raise RefusedError("invitation_closed")
        if _free_seats(draft):
            rooms.join_room(token=token, player=player)
        else:
            waitlist.join_waitlist(token=token, player=player)


def decline(*, invitation: TableInvitation) -> None:
    with edit_table(invitation.game.token) as draft:  # A game is locked before its invitations.
        if close(standing().filter(pk=invitation.pk)):
            TableInvitation.objects.filter(pk=invitation.pk).update(declined_at=timezone.now())
            draft.note("person_declined", name=invitation.recipient.name)


def close(invitations: QuerySet[TableInvitation]) -> bool:
    """Close the open ones of `invitations` and remove their notices. True if any was open."""
    found = list(invitations.filter(closed_at=None))
    if not found:
        return False
    with transaction.atomic():
        for each in found:
            each.closed_at = timezone.now()
            each.save(update_fields=["closed_at"])
            withdraw(key=_notification_key(each), player_ids=[each.recipient_id])
            presence.withdraw_call([each.recipient_id], each.get_absolute_url())
            refresh_pages(each.sender_id, each.recipient_id)
    return True


def on_table_commit(commit: Commit, **_: Any) -> None:
    """After a room changes, close obsolete invitations, and tell invitees if one seat is left."""
    before, game = commit.before, commit.after.game
    if before.game.status != Status.WAITING or not game.policy.by_code:
        return
    invitations = TableInvitation.objects.filter(game=game.pk, closed_at=None)
    if game.status != Status.WAITING:
        close(invitations)
    elif "player_id" in commit.seats_changed and invitations.exists():
        with edit_table(game.token) as draft:  # Another commit may have come since.
            seated = [seat.player_id for seat in draft.people]
            close(invitations.filter(Q(recipient__in=seated) | ~Q(sender__in=seated)))
            if _free_seats(before) != _free_seats(commit.after):
                _update_one_more(draft)


def pending_calls(player_ids: Collection[int], **_: Any) -> list[tuple[int, presence.Call]]:
    recent = standing().filter(sent_at__gt=timezone.now() - CARD_SHOWN_FOR)
    return [(each.recipient_id, _card(each)) for each in recent.filter(recipient__in=player_ids)]


def stale_invitations() -> QuerySet[TableInvitation]:
    old = TableInvitation.objects.filter(sent_at__lt=timezone.now() - INVITATION_KEPT)
    return old.exclude(game__status=Status.WAITING)


def _update_one_more(table: Table) -> None:
    """Notify each invitee once when only one seat is free. Remove the notice if that changes."""
    for each in standing().filter(game=table.game.pk):
        if _free_seats(table) != 1:
            if each.asked_for_one_more:
                withdraw(key=_notification_key(each), player_ids=[each.recipient_id])
        elif not each.asked_for_one_more:
            each.asked_for_one_more = True
            each.save(update_fields=["asked_for_one_more"])
            _notify(each, NotificationKind.ONE_MORE, "one_more")


def _free_seats(table: Table) -> int:
    return len(table.seats) - len(table.people)


def _card(invitation: TableInvitation) -> presence.Call:
    sender, by_turns = invitation.sender, "yes" if invitation.game.by_turns else ""
    context = {"sender": str(sender.name), "face": sender.face, "by_turns": by_turns}
    return presence.Call("friends/call.html", invitation.get_absolute_url(), context)


def _notification_key(invitation: TableInvitation) -> str:
    return f"invitation.{invitation.game_id}"


def _notify(invitation: TableInvitation, kind: NotificationKind, code: str) -> None:
    notify(
        player_ids=[invitation.recipient_id],
        kind=kind,
        key=_notification_key(invitation),
        message=Message(code),
        url=invitation.get_absolute_url(),
        topic=presence.game_topic(invitation.game.token),
        sender_id=invitation.sender_id,
        is_follow_up=kind == NotificationKind.ONE_MORE,
    )
