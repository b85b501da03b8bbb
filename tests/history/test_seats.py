"""What is kept and shown of games for three and five, and of the house rules that acted."""

import csv

import pytest

from games.management.score_sheet import score_sheet
from games.presenters import presenter_for
from games.rules import Moon, Rules, Scoreboard, read_record
from games.services.core.reading import game_record
from games.words import Voice
from tests.support.people import become, person
from tests.support.text import download, text_of

from .games import one_suit_each, play, solo_game


@pytest.fixture
def by_seats(ann):
    return {seats: play(solo_game(ann, Rules(seats=seats, max_rounds=1))) for seats in (3, 4, 5, 6)}


def test_the_history_filters_by_the_number_of_players(ann_client, by_seats):
    for seats, game in by_seats.items():
        page = ann_client.get("/history/", {"seats": seats})
        assert [entry.game for entry in page.context["entries"]] == [game]
        assert f"{seats - 1} Easy computers" in text_of(page)
    assert "Put right what is marked" in text_of(ann_client.get("/history/", {"seats": 7}))


def test_places_are_counted_apart_for_each_number_of_seats(ann_client, by_seats):
    page = ann_client.get("/history/statistics/")
    for seats, section in zip((4, 3, 5, 6), page.context["sections"], strict=True):
        assert (section.total.games, len(section.total.by_place)) == (1, seats)
        assert section.total.average_place == by_seats[seats].seats.get(index=0).place
        assert section.trend is None
    assert "Black Lady, for five" in text_of(page)


def test_the_csv_names_every_opponent_once_by_where_they_sat(ann_client, by_seats):
    rows = csv.DictReader(download(ann_client, "/history/games.csv").splitlines())
    assert rows.fieldnames[16:20] == ["used_take_back", "seats", "second_left", "second_right"]
    clockwise = ("left", "second_left", "across", "second_right", "right")
    for seats, row in zip((6, 5, 4, 3), rows, strict=True):
        others = [seat.name for seat in by_seats[seats].seats.all()][1:]
        assert [row[column] for column in clockwise if row[column]] == others
        assert (row["seats"], bool(row["across"])) == (str(seats), seats % 2 == 0)


def test_every_sheet_says_which_house_rules_acted(ann_client, ann):
    rules = Rules.from_dict(
        {"passing": "none", "target": 52, "sun": True, "exact_target": True, "ties": "play_on"}
    )
    # Totals: 0 26 26 26 once halved, and then 26 26 78 78.
    game = play(solo_game(ann, rules, deals={1: one_suit_each(0), 2: one_suit_each(1)}), rounds=2)
    second = game.seats.get(index=1).name
    said = [
        "Ann took every trick too: a sun",
        f"{second} landed exactly on 52, which halves the total to 26.",
        f"Ann and {second} are tied for first place",
    ]
    pages = [ann_client.get(game.get_absolute_url() + part) for part in ("", "summary/")]
    root = person("Root")
    root.is_staff = root.is_superuser = True
    root.save()
    become(ann_client, root)
    for page in (*pages, ann_client.get(f"/admin/games/game/{game.pk}/change/")):
        assert [each for each in said if each not in page.text] == [], page.request["PATH_INFO"]
    first_round, second_round = list(score_sheet(read_record(game_record(game))))[2:4]
    assert "a sun" in first_round
    assert f"{second} landed on the target" in first_round
    assert "tied" not in first_round
    assert f"Ann and {second} are tied for first" in second_round


@pytest.mark.parametrize(
    ("moon", "scores", "said"),
    [
        (Moon.OTHERS_ADD, [52, -10, 52], True),
        (Moon.SHOOTER_SUBTRACTS, [0, -62, 0], True),
        (Moon.SHOOTER_ADDS, [0, 42, 0], True),
        (Moon.SHOOTER_SUBTRACTS, [0, -36, 0], False),
        (Moon.OTHERS_ADD, [26, 0, 16], False),
    ],
)
def test_stored_scores_tell_a_sun_from_a_moon_with_the_jack(moon, scores, said):
    rules = Rules(seats=3, sun=True, jack_of_diamonds=True, moon=moon)
    before, stored = Scoreboard(rules, totals=(0, 0, 0)), {"scores": scores, "totals": scores}
    told = presenter_for(rules).house_rule_notes(before, stored, Voice(["Ann", "Bob", "Cy"]))
    sun = ("Bob shot the moon!", "Bob took every trick too: a sun, which counts the moon twice.")
    assert told == (sun if said else ())
