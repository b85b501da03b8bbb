"""An organiser ending one of the club's tables."""

from games.models import Cause, Club
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.results.ending import abandon_game

from .members import locked


def end_table(*, club: Club, by: int, game_id: int) -> None:
    """The game gets no result. An event goes on without it."""
    with locked(club, organiser=by, closed_too=True) as fresh:
        if (game := fresh.games.filter(pk=game_id).first()) is None:
            raise RefusedError("game_ended")
        with edit_table(game.token, salvage=True) as draft:
            abandon_game(draft, Cause.ORGANISER)
