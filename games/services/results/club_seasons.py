"""Recording games in a club's season, and updating its running totals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import permutations
from typing import Any, NamedTuple

from django.db.models import F, Model

from games.models import Club, EndReason, Participant, Season, Status
from games.models.club_seasons import HeadToHead, SeasonGame, SeasonLine, SeasonResult
from games.rules.places import share_beaten
from games.services.core.reading import replay_rounds
from games.services.core.table import Draft

from .statistics import rounds_seated

FEWEST_PEOPLE = 2  # or a season could be won alone, against Easy


class Finish(NamedTuple):
    player_id: int
    place: int
    share: float
    total: int | None
    moons: int
    side: int | None = None


def current_season(club: Club) -> Season:
    return club.seasons.all()[0]


def record_club_game(draft: Draft) -> None:
    """Add a finished club game to the current season. A player who forfeited scores 0."""
    game = draft.game
    if not game.policy.seasonal or game.status != Status.FINISHED:
        return
    people = list(Participant.objects.filter(game_id=game.pk, place__isnull=False))
    if len(people) < FEWEST_PEOPLE:
        return
    places = [seat.place or 0 for seat in draft.seats]
    rounds, finishes = replay_rounds(game), []
    for person in people:
        assert person.place
        boards = (played.round.board for played in rounds_seated(person, rounds))
        shooters = game.rules.moon_side(person.seat)
        moons = sum(board is not None and board.shooter in shooters for board in boards)
        stayed = person.ending == EndReason.FINISHED
        finishes.append(
            Finish(
                person.player_id,
                person.place,
                share_beaten(places, person.seat, game.rules.sides) if stayed else 0,
                person.total if stayed else None,
                moons * game.rules.definition.has_moon,
                person.side,
            )
        )
    # Every change to a season's sums is made under the season's lock.
    season = Season.objects.select_for_update(of=["self"]).filter(club__slug=game.club_id)[0]
    record_game(season, finishes, game_id=game.pk, seats=game.rules.seats, finished_at=draft.now)


def record_game(
    season: Season, finishes: Iterable[Finish], *, finished_at: datetime, **game: Any
) -> None:
    entry = SeasonGame.objects.create(season=season, finished_at=finished_at, **game)
    SeasonResult.objects.bulk_create(
        SeasonResult(entry=entry, **each._asdict()) for each in finishes
    )
    count(entry, +1)


def count(entry: SeasonGame, sign: int) -> None:
    """Add a game's results to its club season's totals, or with `sign` -1 subtract them."""
    for model, rows in _sums([list(entry.results.all())]).items():
        for who, figures in rows.items():
            key = dict(who, season_id=entry.season_id)
            changes = {name: F(name) + sign * value for name, value in figures.items()}
            if not model._default_manager.filter(**key).update(**changes):
                model._default_manager.create(**key, **figures)


def recount(season: Season) -> None:
    """Rebuild a season's totals from its results."""
    games = defaultdict(list)
    for result in SeasonResult.objects.filter(entry__season=season, entry__struck_at=None):
        games[result.entry_id].append(result)
    for model, rows in _sums(games.values()).items():
        model._default_manager.filter(season=season).delete()
        model._default_manager.bulk_create(
            model(season=season, **dict(who), **figures) for who, figures in rows.items()
        )


Sums = dict[tuple[tuple[str, int], ...], Counter[str]]


def _sums(games: Iterable[Sequence[SeasonResult]]) -> dict[type[Model], Sums]:
    lines: Sums = defaultdict(Counter)
    meetings: Sums = defaultdict(Counter)
    for results in games:
        for each in results:
            line: dict[str, Any] = {"games": 1, "wins": int(each.place == 1), "moons": each.moons}
            lines[("player_id", each.player_id),].update(line | {"shares": each.share})
        for own, other in permutations(results, 2):
            pair = (("player_id", own.player_id), ("other_id", other.player_id))
            meetings[pair].update(_meeting(own, other))
    return {SeasonLine: lines, HeadToHead: meetings}


def _meeting(own: SeasonResult, other: SeasonResult) -> dict[str, Any]:
    """Return the `HeadToHead` counts to add for one game, given the two players' results in it."""
    if own.side is not None and own.side == other.side:
        won = int(own.place == 1)
        return {"games_together": 1, "wins_together": won, "shares_together": own.share}
    if own.place == other.place:
        return {"level": 1}
    return {"ahead" if own.place < other.place else "behind": 1}
