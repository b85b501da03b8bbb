"""A player's game history: filters and keyset pagination."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, prefetch_related_objects

from accounts.models import User
from accounts.names import own_name
from games.bots import LEVELS
from games.models import EndReason, Participant, Seat, Status

GAMES_ON_A_PAGE = 20
FEW_GAMES = 200

RESULTS = {
    "won": Q(place=1),
    "lost": Q(place__gt=1, ending=EndReason.FINISHED),
    "left": Q(ending=EndReason.LEFT),
    "away": Q(ending__in=(EndReason.AWAY, EndReason.ABSENT)),
    "no_result": Q(ending=EndReason.NO_RESULT),
    "open": Q(ending=""),
}


@dataclass(frozen=True)
class HistoryFilter:
    variant: str = ""  # a `named_game_key`
    kind: str = ""
    result: str = ""
    opponent: str = ""
    since: datetime | None = None
    until: datetime | None = None  # the first moment that is too late
    seats: int | None = None


class Page(NamedTuple):
    played: list[Participant]
    has_newer: bool
    has_older: bool


def games_of(player_id: int, wanted: HistoryFilter) -> QuerySet[Participant]:
    """Return the player's `Participant` rows for the games that match the filter, newest first."""
    conditions = {
        "named_game": wanted.variant,
        "kind": wanted.kind,
        "joined_at__gte": wanted.since,
        "joined_at__lt": wanted.until,
    }
    played = Participant.objects.filter(
        RESULTS.get(wanted.result, Q()),
        player_id=player_id,
        **{name: value for name, value in conditions.items() if value},
    )
    if wanted.seats:
        seats = Seat.objects.filter(game_id=OuterRef("game_id"))
        last, beyond = seats.filter(index=wanted.seats - 1), seats.filter(index=wanted.seats)
        played = played.filter(Exists(last), ~Exists(beyond))
    if level := _level_named(wanted.opponent):
        computers = Seat.objects.filter(game_id=OuterRef("game_id"), player=None)
        played = played.filter(Exists(computers), game__level=level)
    elif wanted.opponent:
        theirs = _participations_by_name(wanted.opponent).exclude(player_id=player_id)
        played = _against(played, theirs)
    return played.order_by("-joined_at", "-pk")


def page_of(
    played: QuerySet[Participant],
    *,
    before: Participant | None = None,
    after: Participant | None = None,
    size: int = GAMES_ON_A_PAGE,
) -> Page:
    """Return one page of a player's games, before or after a given one.

    It uses no offset, which would read all the rows that it skips.
    """
    if before:
        played = played.filter(joined_at__lte=before.joined_at)
        played = played.exclude(joined_at=before.joined_at, pk__gte=before.pk)
    elif after:
        played = played.filter(joined_at__gte=after.joined_at).reverse()
        played = played.exclude(joined_at=after.joined_at, pk__lte=after.pk)
    found = list(played.select_related("game", "rating_change", "solo_rating_change")[: size + 1])
    more, found = len(found) > size, found[:size]
    if after and not before:
        return Page(found[::-1], has_newer=more, has_older=True)
    return Page(found, has_newer=before is not None, has_older=more)


def load_people(played: list[Participant]) -> list[Participant]:
    """Prefetch the seats and participants of these games, in two queries."""
    prefetch_related_objects(
        played,
        Prefetch("game__seats", Seat.objects.select_related("player")),
        Prefetch("game__participants", Participant.objects.select_related("player")),
    )
    return played


def place_of(played: Participant) -> int | None:
    """Return the player's final place, or None until the game is finished.

    A leaver's place is stored early, and must not show before then.
    """
    return played.place if played.game.status == Status.FINISHED else None


def people_in(played: Participant, seats: Collection[int]) -> list[str]:
    """Return the names of the people who held these seats of a game, including any who left."""
    people = (each for each in played.game.participants.all() if each.ending != EndReason.MOVED)
    seated = (each for each in people if each.seat in seats)
    return [each.player.name for each in sorted(seated, key=lambda each: each.seat)]


def _level_named(name: str) -> str | None:
    """Return the computer level that a search such as "medium computers" names, if any.

    An account with that name takes precedence.
    """
    level = name.lower().removesuffix("s").removesuffix("computer").strip()
    return level if level in LEVELS and not User.objects.named(name).exists() else None


def _participations_by_name(name: str) -> QuerySet[Participant]:
    """The participations of the account with this name, or else of all names that match."""
    # Given the key itself, and not a subquery, PostgreSQL knows how many games to expect.
    if account := User.objects.named(own_name(name)).values_list("pk", flat=True).first():
        return Participant.objects.filter(player_id=account)
    return Participant.objects.filter(player__in=User.objects.matching(name))


def _against(played: QuerySet[Participant], theirs: QuerySet[Participant]) -> QuerySet[Participant]:
    """Filter the `Participant` rows `played` to the games that also have a row in `theirs`.

    For speed, the query starts from `theirs` if that has only a few games.
    """
    games = list(theirs.values_list("game_id", flat=True)[: FEW_GAMES + 1])
    if len(games) > FEW_GAMES:
        return played.filter(Exists(theirs.filter(game_id=OuterRef("game_id"))))
    shared = played.filter(game_id__in=games).values_list("pk", flat=True)
    return Participant.objects.filter(pk__in=list(shared))
