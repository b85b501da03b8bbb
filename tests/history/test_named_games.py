"""History, statistics, the CSV, uploads and the admin panel keep the named games apart."""

import csv
from dataclasses import replace

import pytest

from games.models import Tally
from games.rules import NAMED_GAMES, Rules, read_record
from games.services.archive.uploads import store_record
from games.services.core.reading import game_record
from games.services.results.statistics import merge_guest
from tests.support.text import download, text_of

from .games import friends_game, play, solo_game

RULES = {
    "black_lady": Rules(jack_of_diamonds=True),
    "partners": NAMED_GAMES["partners"].with_seats(6),
    "spot": NAMED_GAMES["spot"],
    "house": Rules.from_dict({"values": {"QS": 50}}),
    "house_partners": Rules.from_dict({"values": {"TD": -10}, "partners": True}),
}


@pytest.fixture
def played(ann):
    return {key: play(solo_game(ann, replace(each, max_rounds=1))) for key, each in RULES.items()}


def test_history_and_its_csv_name_each_game(ann_client, played):
    for key, game in played.items():
        page = ann_client.get("/history/", {"variant": key})
        assert [entry.game for entry in page.context["entries"]] == [game]
    assert "With 1 Easy computer, against 2 Easy computers" in text_of(page)
    rows = list(csv.DictReader(download(ann_client, "/history/games.csv").splitlines()))[::-1]
    assert [row["named_game"] for row in rows] == list(played)
    assert [row["partner"] for row in rows] == ["", "Otto", "", "", "Luna"]
    assert {row["variant"] for row in rows} == {"black_lady"}


def test_each_game_has_statistics_of_its_own(ann_client, bob, ann, played):
    page = ann_client.get("/history/statistics/")
    sections = page.context["sections"]
    assert [each.total.points for each in sections] == [
        game.seats.get(index=0).total for game in played.values()
    ]
    assert [len(each.total.by_place) for each in sections] == [4, 3, 4, 4, 2]
    assert sections[1].title == "Partners, for six"
    assert text_of(page).count("Queen taken") == 2
    merge_guest(ann, bob)
    assert dict(Tally.objects.filter(player=bob).values_list("named_game", "games")) == (
        dict.fromkeys(played, 1)
    )


def test_an_upload_of_partners_at_six_keeps_its_places(ann, bob):
    game = play(solo_game(ann, replace(RULES["partners"], max_rounds=1)))
    copy = store_record(owner=bob, record=read_record(game_record(game))).game
    assert copy.named_game == "partners"
    assert [*copy.seats.values_list("total", "place")] == [
        *game.seats.values_list("total", "place")
    ]


def test_the_admin_panel_filters_by_game_and_shows_the_sides(staff, ann, bob, cy):
    solo_game(ann)
    game = friends_game(ann, bob, cy, game_rules=NAMED_GAMES["partners"])
    listed = staff.get("/admin/games/game/", {"named_game__exact": "partners"})
    assert list(listed.context["cl"].result_list) == [game]
    page = text_of(staff.get(f"/admin/games/game/{game.pk}/change/"))
    assert "Sides: Ann & Cy, Bob & Otto" in page


def test_history_names_ones_partner_apart_from_the_kind_of_table(ann_client, ann, bob, cy):
    friends_game(ann, bob, cy, game_rules=NAMED_GAMES["partners"])
    assert "With friends · With Cy, against Bob and" in text_of(ann_client.get("/history/"))
