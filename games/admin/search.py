"""Finding tables by whatever an administrator was told: a name, a room code or a link."""

import re

from django.db.models import QuerySet

from accounts.models import User
from games.models import Game, Participant, Seat
from games.services.rooms import clean_code

_LINK = re.compile(r"/(?:games|join)/([^/?#]+)")


def search_games(games: QuerySet[Game], typed: str) -> QuerySet[Game]:
    """A union of lookups that each have an index. An OR over joins would read every game."""
    if link := _LINK.search(typed):
        typed = link[1]
    players = User.objects.matching(typed).values("pk")
    found = (
        Game.objects.filter(token=typed.removeprefix("Table "))
        .values("pk")
        .union(
            Game.objects.filter(code=clean_code(typed)).values("pk"),
            Seat.objects.filter(player__in=players).order_by().values("game"),
            Participant.objects.filter(player__in=players).values("game"),
            all=True,
        )
    )
    return games.filter(pk__in=found)


def games_of(games: QuerySet[Game], player_id: int) -> QuerySet[Game]:
    seated = Seat.objects.filter(player=player_id).order_by().values("game")
    played = Participant.objects.filter(player=player_id).values("game")
    return games.filter(pk__in=seated.union(played, all=True))
