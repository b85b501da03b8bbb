"""One line on a card or a pass, for hints and reviews. It claims only what the seat can prove."""

from collections.abc import Sequence

from games.bots.sight import Sight
from games.rules import Cards, SeatView

from .drawbacks import play_drawback
from .passes import pass_drawback, pass_reason
from .play import Play
from .plays import play_reason


def reason(view: SeatView, cards: Cards, names: Sequence[str]) -> str:
    """What a legal card, or a pass, does. `names` are by seat."""
    sight = Sight(view)
    return play_reason(Play(sight, cards[0], names)) if view.board else pass_reason(sight, cards)


def drawback(view: SeatView, played: Cards, better: Cards, names: Sequence[str]) -> str:
    """What was wrong with one legal choice, next to another."""
    if set(played) == set(better):
        return "Nothing better was found"
    sight = Sight(view)
    if view.board is None:
        return pass_drawback(sight, played, better)
    return play_drawback(Play(sight, played[0], names), Play(sight, better[0], names))
