"""The games whose puzzles a player gets first: those that they play, or Black Lady for four."""

from collections import Counter

from games.bots.puzzles import collection
from games.bots.puzzles.collection import GameType
from games.models import Participant
from games.rules import Rules

DEFAULT = GameType("black_lady", 4)
LATEST_GAMES = 20
LEAST_SHARE = 0.2
"""A game is one that the player plays if it has this share of their latest games."""


def games_played(player_id: int | None) -> set[GameType]:
    own = Participant.objects.filter(player=player_id or 0).select_related("game")
    latest = own.order_by("-joined_at", "-id")[:LATEST_GAMES]
    shipped = {each.game_type for each in collection.shipped().values()}
    counts = Counter(_nearest(each.game.rules, shipped) for each in latest)
    return {game for game, count in counts.items() if count / counts.total() >= LEAST_SHARE}


def rank(game: GameType, played: set[GameType]) -> int:
    """A sort key: the player's own games, then the default, then others for four, then the rest."""
    if game in played:
        return 0
    return 1 if game == DEFAULT else 2 if game.seats == DEFAULT.seats else 3


def _nearest(rules: Rules, shipped: set[GameType]) -> GameType:
    """Return the game with puzzles that is most like these rules."""
    names = (GameType.of(rules).name, "partners" if rules.partners else "", str(rules.variant))
    similar = (GameType(name, seats) for name in names for seats in (rules.seats, DEFAULT.seats))
    return next((each for each in similar if each in shipped), DEFAULT)
