"""Friend requests, friend links, and the start and end of a friendship."""

from datetime import timedelta
from enum import StrEnum, auto

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.limits import RateLimit
from accounts.models import User
from games.models import FriendLink, FriendRequest, Friendship, NamedLock, Participant, Seat
from games.models.clubs import Membership
from games.rules.messages.message import Message
from games.services.core import presence
from games.services.core.errors import RefusedError
from games.services.core.relations import blocked_ids
from games.services.notifications import NotificationKind, notify, withdraw
from games.words import alphabetical

MOST_FRIENDS = 200
MOST_OPEN_REQUESTS = 30  # sent by one person, and waiting for one person
ASK_AGAIN_AFTER = timedelta(days=7)
REQUEST_KEPT = timedelta(days=60)
REQUESTS = RateLimit("friend-requests", count=50, seconds=86_400)
REQUESTS_TO_ONE = RateLimit("friend-requests-to-one", count=3, seconds=86_400)


class Relation(StrEnum):
    """The state of friendship between a player and another person, such as friends or requested."""

    NONE = auto()
    FRIEND = auto()
    ASKED = auto()  # by the player
    ASKING = auto()
    UNAVAILABLE = auto()  # oneself, a bot, or someone blocked, suspended or deleted


def friends_of(player: User) -> list[User]:
    """The player's friends who are not suspended, in alphabetical order."""
    friends = User.objects.filter(pk__in=player.friendships.values("friend"), is_active=True)
    return alphabetical(friends.order_by("pk"), lambda each: each.name)


def open_requests() -> QuerySet[FriendRequest]:
    found = FriendRequest.objects.filter(sender__is_active=True, recipient__is_active=True)
    return found.filter(declined_at=None).select_related("sender", "recipient").order_by("-pk")


def requests_for(player: User) -> list[FriendRequest]:
    """The requests that wait for this player's answer, newest first."""
    return list(open_requests().filter(recipient=player))


def relations_to(player: User, people: list[User]) -> list[tuple[User, Relation]]:
    requests = open_requests().filter(Q(sender=player) | Q(recipient=player))
    known = {
        **{each.sender_id: Relation.ASKING for each in requests},
        **{each.recipient_id: Relation.ASKED for each in requests},
        **dict.fromkeys(player.friendships.values_list("friend", flat=True), Relation.FRIEND),
        **dict.fromkeys((player.pk, *blocked_ids(player.pk)), Relation.UNAVAILABLE),
        **{each.pk: Relation.UNAVAILABLE for each in people if each.is_bot or not each.is_active},
    }
    return [(each, known.get(each.pk, Relation.NONE)) for each in people]


def is_known_to(player: User, other: User) -> bool:
    """True if `other` has a public profile, or is a guest whom the player has met."""
    games = Participant.objects.filter(player=player, game__participants__player=other)
    rooms = Seat.objects.filter(player=player, game__seats__player=other)
    clubs = Membership.objects.filter(player=player, club__memberships__player=other)
    friendship, block = player.friendships.filter(friend=other), player.blocks.filter(blocked=other)
    met = (friendship, block, _requests_between(player.pk, other.pk), clubs, rooms, games)
    return not other.is_guest or any(rows.exists() for rows in met)


@transaction.atomic
def add_friend(*, player: User, other: User) -> Relation:
    """Send `other` a friend request, or accept theirs. Return the resulting `Relation`."""
    relation = _locked_relation(player, other)
    if relation is Relation.ASKING:
        _befriend(player, other)
        return Relation.FRIEND
    if relation is not Relation.NONE:
        return relation
    _check_may_ask(player, other)
    _check_room(player)
    if open_requests().filter(sender=player).count() >= MOST_OPEN_REQUESTS:
        raise RefusedError("too_many_open_requests", most=MOST_OPEN_REQUESTS)
    if open_requests().filter(recipient=other).count() >= MOST_OPEN_REQUESTS:
        raise RefusedError("too_many_requests_waiting", name=other.name)
    _count_request(player, other)
    FriendRequest.objects.filter(sender=player, recipient=other).delete()
    FriendRequest.objects.create(sender=player, recipient=other)
    _notify(player, other, "friend_request")
    refresh_pages(player.pk, other.pk)
    return Relation.ASKED


@transaction.atomic
def accept(*, player: User, other: User) -> None:
    relation = _locked_relation(player, other)
    if relation is Relation.ASKING:
        _befriend(player, other)
    elif relation is not Relation.FRIEND:
        raise RefusedError("request_withdrawn")


@transaction.atomic
def decline(*, player: User, other: User) -> None:
    lock()
    open_requests().filter(sender=other, recipient=player).update(declined_at=timezone.now())
    withdraw(key=notification_key(other.pk), player_ids=[player.pk])
    refresh_pages(player.pk, other.pk)


@transaction.atomic
def cancel_request(*, player: User, other: User) -> None:
    lock()
    if FriendRequest.objects.filter(sender=player, recipient=other, declined_at=None).delete()[0]:
        withdraw(key=notification_key(player.pk), player_ids=[other.pk])
        refresh_pages(player.pk, other.pk)


@transaction.atomic
def remove_friend(*, player: User, other: User) -> None:
    """End a friendship. `other` must wait to ask again, as after a declined request."""
    lock()
    if player.friendships.filter(friend=other).exists():
        separate(player.pk, other.pk)
        FriendRequest.objects.create(sender=other, recipient=player, declined_at=timezone.now())


def separate(first_id: int, second_id: int) -> None:
    """Delete two people's friendship, and their open friend requests and notices of those."""
    pair = (first_id, second_id)
    Friendship.objects.filter(player__in=pair, friend__in=pair).delete()
    _requests_between(*pair).filter(declined_at=None).delete()
    withdraw(key=notification_key(first_id), player_ids=[second_id])
    withdraw(key=notification_key(second_id), player_ids=[first_id])
    refresh_pages(*pair)


def link_of(player: User) -> FriendLink:
    return player.friend_links.order_by("pk").first() or player.friend_links.create()


@transaction.atomic
def replace_link(*, player: User) -> None:
    player.friend_links.all().delete()
    player.friend_links.create()


@transaction.atomic
def accept_link(*, player: User, link: FriendLink) -> None:
    relation = _locked_relation(player, link.player)
    if relation is Relation.FRIEND:
        return
    if relation is not Relation.ASKING:
        _check_may_ask(player, link.player)
        _count_request(player, link.player)
    _befriend(player, link.player)


def stale_requests() -> QuerySet[FriendRequest]:
    now = timezone.now()
    unanswered = Q(declined_at=None, sent_at__lt=now - REQUEST_KEPT)
    return FriendRequest.objects.filter(unanswered | Q(declined_at__lt=now - ASK_AGAIN_AFTER))


def lock() -> None:
    """Take the site-wide lock on friendships, so concurrent requests and blocks cannot conflict.

    Take it before locking any game.
    """
    NamedLock.lock("friends")


def refresh_pages(*player_ids: int) -> None:
    for each in player_ids:
        presence.changed(presence.friends_topic(each))


def notification_key(sender_id: int) -> str:
    return f"friend.{sender_id}"


def _requests_between(*pair: int) -> QuerySet[FriendRequest]:
    return FriendRequest.objects.filter(sender__in=pair, recipient__in=pair)


def _locked_relation(player: User, other: User) -> Relation:
    lock()
    [(_, relation)] = relations_to(player, [other])
    if relation is Relation.UNAVAILABLE:
        raise RefusedError("cannot_befriend", name=other.name)
    return relation


def _check_may_ask(player: User, other: User) -> None:
    recently = timezone.now() - ASK_AGAIN_AFTER
    if FriendRequest.objects.filter(sender=player, recipient=other, declined_at__gt=recently):
        raise RefusedError("ask_again_later", name=other.name, days=ASK_AGAIN_AFTER.days)


def _count_request(player: User, other: User) -> None:
    if not REQUESTS_TO_ONE.allow((player.pk, other.pk)):
        raise RefusedError("asked_too_often", name=other.name, most=REQUESTS_TO_ONE.count)
    if not REQUESTS.allow(player.pk):
        raise RefusedError("too_many_requests", most=REQUESTS.count)


def _check_room(*people: User) -> None:
    for each in people:
        if each.friendships.count() >= MOST_FRIENDS:
            raise RefusedError("too_many_friends", name=each.name, most=MOST_FRIENDS)


def _befriend(player: User, other: User) -> None:
    _check_room(player, other)
    _requests_between(player.pk, other.pk).delete()
    Friendship.objects.bulk_create(
        [Friendship(player=player, friend=other), Friendship(player=other, friend=player)]
    )
    withdraw(key=notification_key(other.pk), player_ids=[player.pk])
    _notify(player, other, "friend_accepted")
    refresh_pages(player.pk, other.pk)


def _notify(sender: User, recipient: User, code: str) -> None:
    notify(
        player_ids=[recipient.pk],
        kind=NotificationKind.FRIEND_REQUEST,
        key=notification_key(sender.pk),
        message=Message(code),
        url=reverse("friends"),
        topic=presence.friends_topic(recipient.pk),
        sender_id=sender.pk,
        expires_at=timezone.now() + REQUEST_KEPT,
    )
