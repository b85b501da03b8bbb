"""One's own clubs, with their standings and next nights."""

from datetime import datetime

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from games.api.auth import caller
from games.api.errors import ApiError, errors
from games.api.paging import Paged, Paging, page_of
from games.models import Club
from games.models.club_nights import Reply
from games.services.clubs import answers
from games.services.clubs.standings import MOST_SEASONS, ranking
from games.services.results.club_seasons import current_season

router = Router(tags=["Clubs"])


class OwnClub(Schema):
    slug: str = Field(description="The `club` of the other routes.")
    name: str
    organiser: bool = Field(description="Whether you are one.")
    closed: bool


class Clubs(Paged):
    items: list[OwnClub]


@router.get("clubs", response={200: Clubs, **errors()}, summary="Your clubs")
def clubs(request: HttpRequest, paging: Query[Paging]) -> Clubs:
    """In the order in which you joined them."""
    own, after = page_of(caller(request).memberships.select_related("club").order_by("pk"), paging)
    items = [
        OwnClub(
            slug=each.club.slug,
            name=each.club.name,
            organiser=each.is_organiser,
            closed=each.club.closed_at is not None,
        )
        for each in own
    ]
    return Clubs(items=items, next=after)


class StandingsQuery(Paging):
    season: int | None = Field(None, ge=1, le=MOST_SEASONS, description="By default the latest.")


class Standing(Schema):
    place: int
    name: str
    games: int
    wins: int
    moons: int
    score: float = Field(description="From 0 to 100, where 50 is average.")


class Standings(Paged):
    season: int = Field(description="Its number, from 1.")
    name: str = Field(description="The season's.")
    started: datetime
    ended: datetime | None
    items: list[Standing]


@router.get(
    "clubs/{club}/standings", response={200: Standings, **errors()}, summary="A club's standings"
)
def standings(
    request: HttpRequest,
    club: str,
    query: Query[StandingsQuery],
) -> Standings:
    """A season's players, best first. For the club's members."""
    own, season = _own_club(request, club), query.season
    found = own.seasons.filter(number=season).first() if season else current_season(own)
    if found is None:
        raise ApiError(404, "no_such_season", "The club has had no such season.")
    ranked, after = page_of(ranking(found), query)
    items = [
        Standing(
            place=place,
            name=str(line.player.name),
            games=line.games,
            wins=line.wins,
            moons=line.moons,
            score=round(line.score, 1),
        )
        for place, line in ranked
    ]
    return Standings(
        season=found.number,
        name=str(found),
        started=found.started_at,
        ended=found.ended_at,
        items=items,
        next=after,
    )


class Night(Schema):
    starts: datetime
    yes: list[str] = Field(description="The members who are coming.")
    maybe: list[str]
    no: list[str]
    answer: Reply | None = Field(description="Your own.")


class NextNight(Schema):
    night: Night | None = Field(description="Null if none is planned.")


@router.get(
    "clubs/{club}/night", response={200: NextNight, **errors()}, summary="A club's next night"
)
def next_night(request: HttpRequest, club: str) -> NextNight:
    """The soonest night that is not cancelled, or one under way. For the club's members."""
    coming = _own_club(request, club).nights.coming()[:1]
    if not (turnouts := answers.turnouts(coming, caller(request).pk)):
        return NextNight(night=None)
    (turnout,) = turnouts
    night = Night(
        starts=turnout.night.starts_at,
        yes=[str(each.name) for each in turnout.yes],
        maybe=[str(each.name) for each in turnout.maybe],
        no=[str(each.name) for each in turnout.no],
        answer=Reply(turnout.own) if turnout.own else None,
    )
    return NextNight(night=night)


def _own_club(request: HttpRequest, slug: str) -> Club:
    """As on the pages, an unknown club is refused like one that the caller is not in."""
    club = Club.objects.filter(slug=slug, memberships__player=caller(request)).first()
    if club is None:
        raise ApiError(403, "members_only", "You are not a member of a club with that slug.")
    return club
