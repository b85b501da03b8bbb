"""Signal receivers that move a merged guest's friends, and erase a deleted account's."""

from typing import Any

from django.db.models import Q

from accounts.models import User
from games.models import FriendRequest, Friendship, Notification, TableInvitation
from games.services.core.relations import blocked_ids
from games.services.notifications import withdraw

from . import blocking, friendships, invitations, online


def merge_guest(guest: User, user: User, **_: Any) -> None:
    """Move a guest's friends, requests, links and invitations to the account they signed in to.

    Any with a person who is blocked by or has blocked either of the two are removed.
    """
    friendships.lock()
    blocked = (blocked_ids(guest.pk) | blocked_ids(user.pk)) - {guest.pk, user.pk}
    blocking.cut_ties(guest.pk, user.pk)
    for other_id in blocked:
        blocking.cut_ties(guest.pk, other_id)
        blocking.cut_ties(user.pk, other_id)
    FriendRequest.objects.filter(sender__in=(guest, user), recipient__in=(guest, user)).delete()
    _move(Friendship, "player", "friend", guest, user)
    _move(Friendship, "friend", "player", guest, user)
    _move(FriendRequest, "sender", "recipient", guest, user)
    _move(FriendRequest, "recipient", "sender", guest, user)
    _move(TableInvitation, "recipient", "game", guest, user)
    TableInvitation.objects.filter(sender=guest).update(sender=user)
    friends = user.friendships.values("friend")
    FriendRequest.objects.filter(
        Q(sender=user, recipient__in=friends) | Q(recipient=user, sender__in=friends)
    ).delete()
    _rekey_requests(guest, user)
    guest.friend_links.update(player=user)
    user.face = user.face or guest.face
    user.hides_presence |= guest.hides_presence
    user.save(update_fields=["face", "hides_presence"])
    online.on_profile_change(user)


def erase_player(user: User, **_: Any) -> None:
    friendships.lock()
    online.on_profile_change(user)
    either_end = Q(sender=user) | Q(recipient=user)
    invitations.close(TableInvitation.objects.filter(either_end))
    TableInvitation.objects.filter(either_end).delete()
    FriendRequest.objects.filter(either_end).delete()
    Friendship.objects.filter(Q(player=user) | Q(friend=user)).delete()
    user.friend_links.all().delete()
    user.face, user.hides_presence = "", False
    user.save(update_fields=["face", "hides_presence"])


def _rekey_requests(guest: User, user: User) -> None:
    """Change the key of a merged guest's friend request notifications to the account's key.

    Answering the request removes its notification by that key.
    """
    old, new = (friendships.notification_key(each.pk) for each in (guest, user))
    asked = friendships.open_requests().filter(sender=user).values("recipient")
    told = Notification.objects.filter(key=new).values("player")
    Notification.objects.filter(key=old, player__in=asked).exclude(player__in=told).update(key=new)
    withdraw(key=old)


def _move(model: Any, end: str, unique_with: str, guest: User, user: User) -> None:
    """Change the foreign key `end` from the guest to the user, unless that makes a duplicate row.

    The rows that are left are deleted with the guest.
    """
    taken = model.objects.filter(**{end: user}).values(unique_with)
    moving = model.objects.filter(**{end: guest}).exclude(**{f"{unique_with}__in": taken})
    moving.update(**{end: user})
