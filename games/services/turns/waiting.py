"""The games by turns that wait for a player's move."""

from accounts.models import User
from games.models import Game, PrivateSeat


def waiting_for(player: User) -> list[Game]:
    """The games in which it is this player's move, soonest `move_due_at` first.

    A move that will play itself is not waited for. Seats and their players are prefetched.
    """
    awaited = PrivateSeat.objects.filter(player=player).exclude(awaited_turn="")
    games = Game.objects.filter(pk__in=awaited.values("game")).prefetch_related("seats__player")
    return sorted(games, key=lambda game: (game.move_due_at, game.pk))


def next_game(player: User, after: Game | None = None) -> Game | None:
    """Return the next game after `after` that awaits this player's move, cycling through all."""
    games = waiting_for(player)
    if after in games:
        place = games.index(after)
        games = games[place + 1 :] + games[:place]
    return games[0] if games else None
