"""Online status: who may see it, which friends are here or playing, and live updates of both."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.db import transaction

from accounts.models import User
from games.models import Friendship, Game, Presence, Seat, Status
from games.models.clubs import Membership
from games.services.core import access, presence
from games.services.core.announce import Commit
from games.services.core.relations import blocked_ids

from .friendships import friends_of, refresh_pages


class Playing(NamedTuple):
    game: Game
    may_watch: bool


def may_see_presence(viewer: User | None, players: Iterable[User]) -> set[int]:
    """The ids of those of `players` whose online status the viewer may see.

    They are the viewer's friends and clubmates, less any who hide it or are blocked either way.
    """
    if viewer is None:
        return set()
    shown = {each.pk for each in players if each.is_active and not each.hides_presence}
    clubmates = Membership.objects.filter(club__memberships__player=viewer, club__closed_at=None)
    close = {
        *viewer.friendships.values_list("friend", flat=True),
        *clubmates.filter(player__in=shown).values_list("player", flat=True),
    }
    return shown & close - blocked_ids(viewer.pk)


def seen_here(viewer: User | None, players: Iterable[User]) -> set[int]:
    """The ids of those of `players` whom the viewer may see to be online."""
    return presence.here(may_see_presence(viewer, players))


def friends_here(player: User) -> list[User]:
    """The player's friends who are online and show it, in alphabetical order."""
    friends = friends_of(player)
    here = seen_here(player, friends)
    return [each for each in friends if each.pk in here]


def games_on_screen(viewer: User, player_ids: Collection[int]) -> dict[int, Playing]:
    """Map the id of each of these players to the running game of theirs that they have open."""
    prefix = presence.game_topic("")
    pages = Presence.objects.filter(player__in=player_ids, topic__startswith=prefix)
    opened = {(each.player_id, each.topic.removeprefix(prefix)) for each in pages}
    seats = Seat.objects.filter(
        game__token__in={token for _, token in opened}, game__status=Status.PLAYING
    ).select_related("game")
    return {
        seat.player_id: Playing(seat.game, may_offer_watching(seat.game, viewer))
        for seat in sorted(seats, key=lambda each: each.game.updated_at)
        if seat.player_id and (seat.player_id, seat.game.token) in opened
    }


@transaction.atomic
def set_hidden(*, player: User, hidden: bool) -> None:
    player.hides_presence = hidden
    player.save(update_fields=["hides_presence"])
    on_profile_change(player)


def on_profile_change(user: User, **_: Any) -> None:
    refresh_pages(*user.friendships.values_list("friend", flat=True))


def on_pages_change(player_ids: Collection[int], **_: Any) -> None:
    # Even the timing of an update would show that a hidden player had come or gone.
    shown = Friendship.objects.filter(player__in=player_ids, player__hides_presence=False)
    refresh_pages(*set(shown.values_list("friend", flat=True)))


def on_table_commit(commit: Commit, **_: Any) -> None:
    if commit.before.game.status != commit.after.game.status:
        on_pages_change([seat.player_id for seat in commit.after.seats if seat.player_id])


def may_offer_watching(game: Game, viewer: User) -> bool:
    """Whether to offer the viewer a link to watch a game: they have access, and no ban or block."""
    if viewer.pk in game.barred or game.seats.filter(player__in=blocked_ids(viewer.pk)).exists():
        return False
    return access.may_open_table(game, viewer.pk)
