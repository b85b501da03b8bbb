"""`hearts review` and `hearts engine --explain` at other seats, decks, card values and sides."""

import json
from dataclasses import replace
from random import Random

import pytest
from django.core.management import call_command

from games.bots.engine.answering import answer
from games.bots.engine.protocol import write_request
from games.rules import NAMED_GAMES, SeatView, parse_card, write_record
from tests.rules.tables import random_game


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize(("name", "seats"), [("partners", 6), ("spot", 5), ("black_maria", 3)])
def test_a_named_game_is_reviewed_and_explained(tmp_path, capsys, name, seats):
    rules = replace(NAMED_GAMES[name].with_seats(seats), max_rounds=1)
    ((standing, round_, _),) = random_game(rules, Random(2))
    path = tmp_path / "game.json"
    path.write_text(json.dumps(write_record(rules, "abcdef"[:seats], [round_])))
    call_command("review", str(path), "--json", "--seat=2")
    report = json.loads(capsys.readouterr().out)
    assert (report["player"], report["seats"]) == ("c", seats)
    assert 1 < report["decisions"] <= rules.hand_size
    assert 0 <= report["accuracy"] <= 100

    early = round_.rewound(1)
    view = SeatView.of(early, standing, early.to_act[0])
    reply = answer(json.dumps(write_request(view)).encode(), "medium", seed=1, say=repr)
    assert {parse_card(each["cards"]) for each in reply["choices"]} == set(view.legal)
