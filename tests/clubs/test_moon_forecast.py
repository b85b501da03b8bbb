"""The winners that the moon's choice foretells, when seats are forfeited."""

from games.models import Chooser, Move
from games.rules import Moon, Passing, Rules
from games.services.play import seating
from tests.support.pages import TablePage
from tests.support.tables import ONE_SUIT_EACH, move, play_until

from .steps import seated


def test_the_forecast_names_those_who_then_win(group, monkeypatch):
    rules = Rules(max_rounds=1, passing=Passing.NONE, moon=Moon.SHOOTER_CHOOSES)
    group.set(house_rules=rules.to_dict())
    group.sit(*group.people[:4])
    monkeypatch.setattr(Rules, "deal", lambda *_: ONE_SUIT_EACH)
    (game,) = group.start()
    shooter, *leavers, stayer = seated(game)
    play_until(game.token, lambda table: len(table.round.hands[0]) == 1)
    Move.objects.filter(seat=0).update(chooser=Chooser.CLOCK)
    play_until(game.token, lambda table: table.phase == "moon")
    assert TablePage(game.token, shooter).text("sheet").count(f"{stayer.name} win the game.") == 2
    for each in leavers:
        seating.leave_table(token=game.token, player_id=each.pk)
    assert TablePage(game.token, shooter).text("sheet").count(f"{stayer.name} wins the game.") == 2
    move(game.token, shooter)
    assert game.seats.get(place=1).player == stayer
