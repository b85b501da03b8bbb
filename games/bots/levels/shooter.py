"""A test opponent that tries to shoot the moon in every round, and plays as Medium if stopped."""

from random import Random

from games.bots.knowledge.counting import Sight
from games.rules import Cards, SeatView

from . import medium
from .medium import shooting


def choose(view: SeatView, rng: Random) -> Cards:
    sight = Sight(view)
    if view.board is None:
        return shooting.pick_pass(sight)
    if sight.could_shoot(view.seat):
        return (shooting.pick_card(sight),)
    return medium.choose(view, rng)
