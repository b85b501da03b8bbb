"""The correspondence games in which it is a player's move."""

from accounts.models import User
from games.models import Game, PrivateSeat


def waiting_for(player: User) -> list[Game]:
    """Return the correspondence games in which it is this player's move, soonest deadline first.

    A move that will be played automatically does not count. Seats and players are prefetched.
    """
    awaited = PrivateSeat.objects.filter(player=player).exclude(awaited_turn="")
    games = Game.objects.filter(pk__in=awaited.values("game")).prefetch_related("seats__player")
    return sorted(games, key=lambda game: (game.move_due_at, game.pk))


def next_game(player: User, after: Game | None = None) -> Game | None:
    """Return the next correspondence game after `after` that awaits this player, wrapping round."""
    games = waiting_for(player)
    if after in games:
        place = games.index(after)
        games = games[place + 1 :] + games[:place]
    return games[0] if games else None
