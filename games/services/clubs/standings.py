"""Club standings, and organisers' changes to a season."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from games.models import Club, Season
from games.models.club_seasons import SeasonGame, SeasonLine, SeasonResult, season_score
from games.models.pad import Pad
from games.rules.places import share_beaten
from games.services.archive.exports import csv_file
from games.services.core.errors import RefusedError
from games.services.pad import result_of
from games.services.results import club_seasons

from .members import locked

MOST_SEASONS = 1000
CHARTED_GAMES = 40
COLUMNS = ("place", "name", "games", "wins", "moons", "score")


class Ranked(NamedTuple):
    place: int
    line: SeasonLine


def ranking(season: Season) -> list[Ranked]:
    """The season's players, ranked by score. Scores equal to one decimal share a place."""
    lines = season.lines.filter(games__gt=0).select_related("player")
    ranked: list[Ranked] = []
    for line in sorted(lines, key=lambda each: (-round(each.score, 1), -each.games, each.pk)):
        is_tied = ranked and round(ranked[-1].line.score, 1) == round(line.score, 1)
        ranked.append(Ranked(ranked[-1].place if is_tied else len(ranked) + 1, line))
    return ranked


def ranking_csv(season: Season) -> str:
    rows = (
        (place, line.player.name, line.games, line.wins, line.moons, round(line.score, 1))
        for place, line in ranking(season)
    )
    return csv_file(COLUMNS, rows)


def games_of(season: Season) -> QuerySet[SeasonGame]:
    results = Prefetch("results", SeasonResult.objects.select_related("player"))
    return (
        season.games.select_related("game__sitting", "struck_by")
        .prefetch_related(results)
        .order_by("-pk")
    )


def score_history(season: Season, lines: Sequence[SeasonLine]) -> list[list[float]]:
    """Each player's season score before the latest games and after each of them, for a chart."""
    latest = season.games.filter(struck_at=None).order_by("-pk")[:CHARTED_GAMES]
    keys = list(latest.values_list("pk", flat=True))
    shares = {
        (r.entry_id, r.player_id): r.share for r in SeasonResult.objects.filter(entry__in=keys)
    }
    courses = []
    for line in lines:
        total, games, course = line.shares, line.games, [line.score]
        for key in keys:
            if (share := shares.get((key, line.player_id))) is not None:
                total, games = total - share, games - 1
            course.append(season_score(total, games))
        courses.append(course[::-1])
    return courses


def start_season(*, club: Club, by: int, after: int, name: str) -> None:
    """End a club's season number `after` and start the next. A repeated request does nothing."""
    with locked(club, organiser=by) as fresh:
        old = _current_locked(fresh)
        if old.number != after:
            return
        if old.number >= MOST_SEASONS:
            raise RefusedError("too_many_seasons", most=MOST_SEASONS)
        old.ended_at = timezone.now()
        old.save(update_fields=["ended_at"])
        Season.objects.create(club=fresh, number=after + 1, name=name)


def set_struck(*, club: Club, by: int, entry_id: int, struck: bool) -> None:
    """Exclude a game from its season's standings, or restore it. It stays in the list of games."""
    with locked(club, organiser=by) as fresh:
        entry = SeasonGame.objects.filter(pk=entry_id, season__club=fresh).first()
        if entry is None or bool(entry.struck_at) == struck:
            return
        if entry.pad and not struck:
            _check_not_counted(fresh, entry.pad)
        Season.objects.select_for_update().get(pk=entry.season_id)
        entry.struck_at, entry.struck_by_id = (timezone.now(), by) if struck else (None, None)
        entry.save(update_fields=["struck_at", "struck_by"])
        club_seasons.count(entry, -1 if struck else +1)


def count_pad(*, club: Club, by: int, pad: Pad, members: Mapping[int, int]) -> None:
    """Copy a finished score pad's result into the season. `members` maps seats to player ids."""
    with locked(club, organiser=by) as fresh:
        if (result := result_of(pad)) is None:
            raise RefusedError("pad_not_over")
        _check_not_counted(fresh, pad.token)
        known = fresh.memberships.filter(player__in=members.values())
        if not members or known.count() < len(members):
            raise RefusedError("pad_needs_members")
        finishes = [
            club_seasons.Finish(
                player,
                result.places[seat],
                share_beaten(result.places, seat, result.rules.sides),
                result.totals[seat],
                result.moons[seat] * result.rules.definition.has_moon,
                result.rules.side_number(seat),
            )
            for seat, player in members.items()
        ]
        season, seats = _current_locked(fresh), result.rules.seats
        club_seasons.record_game(
            season, finishes, pad=pad.token, seats=seats, finished_at=result.finished_at
        )


def _check_not_counted(club: Club, pad_token: str) -> None:
    """Refuse a score pad that already counts in any of the club's seasons."""
    if SeasonGame.objects.filter(season__club=club, pad=pad_token, struck_at=None).exists():
        raise RefusedError("pad_counted")


def _current_locked(club: Club) -> Season:
    return club.seasons.select_for_update()[0]
