"""A new variant, and a new kind of game, need no change to any service, region or page."""

import pytest

from accounts.services.guests import BACKEND
from games.models import Tally
from games.rules import Rules, read_record
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.modes import solo
from games.services.ops.verifying import faults_of
from games.services.play import hints
from tests.support.pages import TablePage
from tests.support.tables import person, step


def play_and_look_back(client, **game):
    """Every region is drawn at every step. Gives the last table, and the pages about the game."""
    player = person("Ann")
    token = solo.start_solo_game(player=player, level="medium", **game).token
    while (page := TablePage(token, player)).table.game.is_open:
        step(token)
    assert not faults_of(page.table.game)
    client.force_login(player, BACKEND)
    paths = [f"/games/{token}/{part}" for part in ("", "summary/", "review/", "record.json")]
    answers = {path: client.get(path) for path in ["/history/", "/history/statistics/", *paths]}
    assert {answer.status_code for answer in answers.values()} == {200}
    assert read_record(answers[paths[-1]].json()).standing == page.table.latest_standing
    return page, answers["/history/"].text


def test_a_toy_variant_is_played_to_its_end(client):
    rules = Rules.from_dict({"variant": "No Kings", "target": 25})
    page, history = play_and_look_back(client, game_rules=rules)
    totals = page.table.latest_standing.totals
    assert max(totals) >= 25
    assert sum(totals) == 28 * len(page.table.results)
    assert "queen" not in page.text("sheet")
    assert "No Kings to 25" in history
    assert Tally.objects.get().variant == "no_kings"


def test_a_toy_kind_keeps_to_its_policy(client):
    player = person()
    token = solo.start_solo_game(player=player, game_rules=Rules(), level="easy", kind="exam").token
    with pytest.raises(RefusedError, match="no hints"):
        hints.view_to_advise(read_table(token), player.pk, read_table(token).turn)
    with pytest.raises(RefusedError, match="only for games against computers"):
        solo.show_counter(token=token, player_id=player.pk)

    _, history = play_and_look_back(client, game_rules=Rules(max_rounds=1), kind="exam")
    assert "Exam" in history
    assert Tally.objects.get().games == 1
