"""Running a club night: members join a list to play, and are then assigned to tables."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import combinations
from math import ceil
from secrets import SystemRandom

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Cause, Club, Game, Kind, Participant, PresetDeal, Seat, write_hands
from games.models.club_seasons import season_score
from games.models.clubs import Membership, Seating, Sitting
from games.rules.keys import RANGES
from games.services.core import presence
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.presence import records
from games.services.modes.rooms import TURNS_ROUNDS
from games.services.play.dealing import start_game
from games.services.play.opening import create_table
from games.services.play.seating import occupy
from games.services.results.club_seasons import current_season
from games.services.results.ending import abandon_game

from . import partners, tables
from .members import locked
from .presence import KEPT_WHILE_GONE, table_call

LONGEST_NIGHT = timedelta(hours=12)
"""After so long a member stops sitting, so that a forgotten tab is not dealt in next week."""
IDLE_TABLE = timedelta(minutes=30)
"""A seat at a table that has stood still for so long keeps nobody from the next game."""
SITTINGS_REMEMBERED = 8
EVENT_ROUNDS = 8
MOST_EVENT_ROUNDS = 40

_rng = SystemRandom()


def sitting_down(club: Club | None = None) -> QuerySet[Membership]:
    """Return the members who have said on the club's page that they want to play, earliest first.

    Each is annotated with `playing` (is in one of the club's live games) and `is_here` (is online).
    """
    now = timezone.now()
    at_a_table = Seat.objects.filter(
        player=OuterRef("player"),
        game__club=OuterRef("club__slug"),
        game__ended_at=None,
        game__move_hours=None,
        game__updated_at__gt=now - IDLE_TABLE,
    )
    members = club.memberships.all() if club else Membership.objects.all()
    seated = members.filter(seated_at__gt=now - LONGEST_NIGHT)
    present = seated.filter(presence.is_here() | Q(gone_since__gt=now - KEPT_WHILE_GONE))
    marked = present.annotate(  # type: ignore[no-redef]
        playing=Exists(at_a_table), is_here=presence.is_here()
    )
    return marked.select_related("player").order_by("seated_at")


def sit_down(*, club: Club, player_id: int) -> None:
    with locked(club) as fresh:
        records.mark_page_loading(player_id)
        if not sitting_down(fresh).filter(player=player_id).exists():
            own = fresh.memberships.filter(player=player_id)
            own.update(seated_at=timezone.now(), gone_since=None)


def stand_up(*, club: Club, by: int, player_id: int) -> None:
    """Take a member off the club's list of those waiting to play. Organisers may remove others."""
    with locked(club, organiser=None if by == player_id else by) as fresh:
        fresh.memberships.filter(player=player_id).update(seated_at=None)


def table_dealt_since(member: Membership, sittings: int) -> Game | None:
    """Return the member's unfinished club game from a sitting later than number `sittings`."""
    if member.club.sittings_held <= sittings:
        return None
    later = Game.objects.open().filter(club=member.club, sitting__number__gt=sittings)
    return later.seating(member.player).order_by("pk").last()


def start(
    *, club: Club, by: int, after: int, event: bool = False, absentees: Collection[int] = ()
) -> None:
    """Assign the club's waiting members to tables, and start their games (one sitting).

    Members who are offline are left out unless their ids are in `absentees`. `after` is the number
    of sittings that the page showed, so that a double click starts only one.
    """
    with locked(club, organiser=by if event or absentees else None) as fresh:
        check_may_start(fresh, by)
        if fresh.sittings_held != after:
            return
        chosen = {by, *absentees}
        present = [e for e in sitting_down(fresh) if e.is_here or e.player_id in chosen]
        people = {each.player_id: each.player for each in present if not each.playing}
        if len(people) < 1 + event:
            nobody = "everyone_playing" if present and not people else "nobody_sitting"
            raise RefusedError("event_needs_two" if people else nobody)
        for game, group in deal_sitting(fresh, people, event=event):
            presence.call(group, table_call(game, fresh.name))


def check_may_start(club: Club, player_id: int) -> None:
    allowed = club.memberships.all() if club.anyone_starts else club.memberships.organisers()
    if not allowed.filter(player=player_id).exists():
        raise RefusedError("organisers_only")


def deal_sitting(
    club: Club, people: Mapping[int, User], *, event: bool = False, move_hours: int | None = None
) -> list[tuple[Game, list[int]]]:
    """Assign these people to tables and start the games. Return each with its players' ids.

    Call it while holding the club's lock.
    """
    sizes = table_sizes(club, len(people), event=event)
    groups = [_rng.sample(group, len(group)) for group in _groups(club, list(people), sizes)]
    if club.rules.partners:
        mix = club.seating == Seating.MIXED
        groups = partners.pair_off(groups, sizes, partners.recent_sides(club), mix=mix)
    club.sittings_held += 1
    club.save(update_fields=["sittings_held"])
    sitting = Sitting.objects.create(club=club, number=club.sittings_held, is_event=event)
    games = [_open_table(sitting, size.seats, move_hours) for size in sizes]
    if event:
        _share_deals(games)
    dealt = list(zip(games, groups, strict=True))
    for game, group in dealt:
        _deal(game, [people[each] for each in group])
    return dealt


def table_sizes(club: Club, people: int, *, event: bool = False) -> list[tables.Size]:
    fours, possible = club.prefers_fours, club.rules.possible_seats
    if event:
        return tables.event_sizes(people, fours=fours, possible=possible)
    return tables.sizes(people, fours=fours, sixes=club.prefers_sixes, possible=possible)


def _groups(club: Club, players: list[int], sizes: Sequence[tables.Size]) -> list[list[int]]:
    if club.seating == Seating.STANDING:
        lines = current_season(club).lines.filter(player__in=players)
        scores = defaultdict(lambda: season_score(0, 0), {e.player_id: e.score for e in lines})
        shuffled = _rng.sample(players, len(players))
        return tables.in_order(sorted(shuffled, key=lambda each: -scores[each]), sizes)
    recent = Participant.objects.filter(
        game__sitting__club=club,
        game__sitting__number__gt=club.sittings_held - SITTINGS_REMEMBERED,
    )
    by_game = defaultdict(list)
    for game, player in recent.values_list("game", "player"):
        by_game[game].append(player)
    met = Counter(frozenset(pair) for each in by_game.values() for pair in combinations(each, 2))
    return tables.mixed(players, sizes, met, _rng)


def _open_table(sitting: Sitting, seats: int, move_hours: int | None) -> Game:
    club = sitting.club
    house = club.rules.with_seats(seats)
    if sitting.is_event:
        rounds = min(house.max_rounds or EVENT_ROUNDS, MOST_EVENT_ROUNDS)
        # No table may stop sooner than another because of its totals.
        if "target" in house.definition.own_rules:
            house = replace(house, target=RANGES["target"][-1])
            rounds = min(rounds, ceil(house.target / (house.moon_points * (1 + house.sun))))
        house = replace(house, max_rounds=rounds)
    if move_hours:
        house = replace(house, max_rounds=house.max_rounds or TURNS_ROUNDS)
    kind = Kind.EVENT if sitting.is_event else Kind.CLUB
    settings = club.table_settings | {"move_hours": move_hours}
    return create_table(kind, house, club=club, sitting=sitting, **settings)


def _share_deals(games: Sequence[Game]) -> None:
    house = games[0].rules
    deals = [write_hands(house.deal(_rng)) for _ in range(house.max_rounds or 0)]
    PresetDeal.objects.bulk_create(
        PresetDeal(game=game, number=number, hands=hands)
        for game in games
        for number, hands in enumerate(deals, start=1)
    )
    Game.objects.filter(pk__in=[game.pk for game in games]).update(deals_from=games[0])


def _deal(game: Game, people: Sequence[User]) -> None:
    """Seat these people at a club's table and start its game.

    People get the lowest seat numbers, so that in a duplicate event they hold the same cards as the
    people at the other tables.
    """
    with edit_table(game.token) as draft:
        draft.game.host_id = people[0].pk
        for seat, person in zip(draft.seats, people, strict=False):
            occupy(draft, seat, person, among_namesakes=True)
        start_game(draft)


def end_table(*, club: Club, by: int, game_id: int) -> None:
    """End one of the club's games without a result, as an organiser."""
    with locked(club, organiser=by, closed_too=True) as fresh:
        if (game := fresh.games.filter(pk=game_id).first()) is None:
            raise RefusedError("game_ended")
        with edit_table(game.token, salvage=True) as draft:
            abandon_game(draft, Cause.ORGANISER)
