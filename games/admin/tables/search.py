"""The admin search for games, by a player's name, a room code or a link."""

import re

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Game, Participant, Seat
from games.services.modes.rooms import clean_code

MANY_PLAYERS = 1_000
_LINK = re.compile(r"/(?:games|join)/([^/?#]+)")


def search_games(games: QuerySet[Game], typed: str) -> QuerySet[Game]:
    if link := _LINK.search(typed):
        typed = link[1]
    named = Q(token=typed.removeprefix("Table ")) | Q(code=clean_code(typed))
    players = User.objects.matching(typed).values("pk")
    seated = Seat.objects.filter(player__in=players).order_by()
    played = Participant.objects.filter(player__in=players)
    if players[:MANY_PLAYERS].count() == MANY_PLAYERS:
        # So many games match that going back from the newest soon fills a page.
        here = {"game": OuterRef("pk"), "player_key__in": players}
        # The sum keeps SQLite from trying each of the players in turn on each game.
        return games.filter(
            named
            | Exists(Participant.objects.alias(player_key=F("player") + 0).filter(**here))
            | Exists(Seat.objects.alias(player_key=F("player") + 0).filter(**here))
        )
    # A union of lookups that each have an index. An OR over joins would read every game.
    found = Game.objects.filter(named).values("pk")
    return games.filter(pk__in=found.union(seated.values("game"), played.values("game"), all=True))


def games_of(games: QuerySet[Game], player_id: int) -> QuerySet[Game]:
    seated = Seat.objects.filter(player=player_id).order_by().values("game")
    played = Participant.objects.filter(player=player_id).values("game")
    return games.filter(pk__in=seated.union(played, all=True))
