"""Creation of new games, and the limits on them."""

from typing import Any

from accounts.limits import RateLimit
from accounts.models import User
from games import rules
from games.models import Game, Seat
from games.services.core.errors import RefusedError

MAX_OPEN_TABLES = 30
MAX_GAMES_BY_TURNS = 20
NEW_SEATS = RateLimit("new-seats", count=600, seconds=3600)

# Never translated. Each has a face in static/faces/faces.svg.
COMPUTER_NAMES = ("Remi", "Milo", "Luna", "Otto", "Yuki", "Nico")


def create_table(kind: str, game_rules: rules.Rules, *, bottom: int = 0, **settings: Any) -> Game:
    """Create a waiting game with empty seats. Call it in the transaction that seats someone."""
    game = Game(kind=kind, **settings)
    game.hints_allowed &= game.policy.hints
    game.set_rules(game_rules)
    game.save()
    Seat.objects.bulk_create(
        Seat(
            game=game,
            index=index,
            label=COMPUTER_NAMES[(index - bottom) % game_rules.seats],
            total=rules.opening_standing(game_rules).totals[index],
        )
        for index in range(game_rules.seats)
    )
    return game


def check_game_limits(player: User) -> None:
    # Two presses at once, on two processes, must not both find the last free place.
    User.objects.select_for_update(no_key=True).filter(pk=player.pk).exists()
    if Game.objects.open().seating(player).count() >= MAX_OPEN_TABLES:
        raise RefusedError("too_many_games", count=MAX_OPEN_TABLES)
    if not NEW_SEATS.allow(player.pk):
        raise RefusedError("too_many_new_games", most=NEW_SEATS.count)


def check_turns_limit(player_id: int) -> None:
    """Raise `RefusedError` if the player already has the most open correspondence games allowed.

    Those games last for weeks, so they must not use up the player's overall limit of open games.
    """
    games = Game.objects.open().filter(seats__player=player_id, move_hours__isnull=False)
    if games.count() >= MAX_GAMES_BY_TURNS:
        raise RefusedError("too_many_by_turns", most=MAX_GAMES_BY_TURNS)
