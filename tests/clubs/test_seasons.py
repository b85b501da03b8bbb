"""Standings, striking a game, new seasons, and a pad's game."""

import csv
from dataclasses import replace

import pytest

from accounts.models import User
from games.models.club_seasons import SeasonGame
from games.rules import QUEEN_OF_SPADES, Rules
from games.rules.pad import Taken
from games.services.clubs import standings
from games.services.core.editing import edit_table
from games.services.pad import add_round, start_pad
from games.services.play import seating
from games.services.results import club_seasons
from tests.support.tables import play_until
from tests.support.text import text_of


def rows_of(group, **query):
    text = group.get(group.bob, "standings.csv", **query).content.decode("utf-8-sig")
    return {row["name"]: row for row in csv.DictReader(text.splitlines())}


def count_pad(group, names, hearts, queen, **keys):
    rules = Rules(max_rounds=1, seats=len(names), **keys)
    pad = start_pad(owner=group.bob, rules=rules, names=names)
    add_round(key=pad.key, after=0, taken=Taken(hearts, {QUEEN_OF_SPADES: queen}))
    link = f"http://site/pad/follow/{pad.token}/"
    form = group.get(group.ann, "standings/pad/", pad=link).context["form"]
    chosen = {each.name: each.value() for each in form}
    return lambda: group.post(group.ann, f"standings/pad/?pad={link}", **chosen)


def test_a_place_scores_the_same_share_at_any_size_of_table(group):
    count_pad(group, ["ann", "Bob", "A visitor"], (0, 5, 8), queen=2)()
    count_pad(group, ["Cy", "Dee", "Eve", "Fay", "Gus"], (0, 1, 2, 5, 5), queen=4)()
    rows = rows_of(group)
    assert [rows[name]["score"] for name in ("Ann", "Bob", "Cy", "Eve", "Gus")] == [
        *("62.5", "50.0", "62.5", "50.0", "37.5")
    ]
    assert [rows[name]["place"] for name in ("Ann", "Cy", "Dee")] == ["1", "1", "3"]
    assert "A visitor" not in rows
    assert "Head to head: Bob Against Ahead Tied Behind Ann 0 0 1" in text_of(
        group.get(group.bob, "standings/")
    )


def test_a_pads_game_of_partners_counts_by_side(group):
    count_pad(group, ["Ann", "Bob", "Cy", "Dee"], (0, 6, 0, 7), queen=1, partners=True)()
    rows = rows_of(group)
    assert [(rows[name]["score"], rows[name]["moons"]) for name in ("Ann", "Bob", "Cy", "Dee")] == [
        ("37.5", "0"),
        ("62.5", "1"),
    ] * 2
    assert "With Score Games Wins Dee 62.5 1 1" in text_of(group.get(group.bob, "standings/"))


def test_a_pads_game_counts_once_with_its_moon_and_is_marked(group):
    press = count_pad(group, ["Ann", "Bob", "Cy"], (0, 13, 0), queen=1)
    assert "Real cards" in text_of(press())
    assert "counted already" in text_of(press())
    assert [rows_of(group)["Bob"][name] for name in ("games", "wins", "moons")] == ["1", "1", "1"]


@pytest.mark.parametrize("new_season", [False, True])
def test_a_pads_game_that_was_counted_afresh_cannot_be_restored_too(group, new_season):
    press = count_pad(group, ["Ann", "Bob", "Cy"], (0, 13, 0), queen=1)
    press()
    first = SeasonGame.objects.get().pk
    group.post(group.ann, "standings/strike/", game=first)
    if new_season:
        group.post(group.ann, "standings/new/", after=1, name="Spring")
    press()
    restored = group.post(group.ann, "standings/strike/", game=first, restore="")
    assert "counted already" in text_of(restored)
    assert SeasonGame.objects.get(struck_at=None).pk != first
    assert rows_of(group)["Bob"]["games"] == "1"


def test_a_struck_game_is_seen_by_members_and_counts_for_nothing(group):
    group.play_a_game()
    before = rows_of(group)
    entries = [game.season_game.pk for game in group.play_a_game()]
    after = rows_of(group)
    for entry in entries * 2:
        group.post(group.ann, "standings/strike/", game=entry)
    assert rows_of(group) == before != after
    assert text_of(group.get(group.bob, "standings/")).count("Struck by Ann") == 2
    for entry in entries:
        group.post(group.ann, "standings/strike/", game=entry, restore="")
    assert rows_of(group) == after
    club_seasons.recount(club_seasons.current_season(group.club))
    assert rows_of(group) == after


def test_an_old_season_stays_and_a_doubled_press_begins_one_new_one(group):
    group.play_a_game()
    old = rows_of(group)
    for _ in range(2):
        group.post(group.ann, "standings/new/", after=1, name="Spring")
    assert [str(each) for each in group.club.seasons.all()] == ["Spring", "Season 1"]
    assert (rows_of(group), rows_of(group, season=1)) == ({}, old)
    assert {row["games"] for row in old.values()} == {"1"}


def test_the_chart_runs_from_the_even_start_to_the_standings(group):
    for _ in range(2):
        group.play_a_game(*group.people[:3])
    season = club_seasons.current_season(group.club)
    lines = [line for _, line in standings.ranking(season)]
    for line, course in zip(lines, standings.score_history(season, lines), strict=True):
        assert (course[0], course[2:]) == (pytest.approx(50), [line.score])
    assert group.get(group.bob, "standings/").context["chart"]


def test_a_name_stays_text_in_the_csv(group):
    group.play_a_game()
    User.objects.filter(pk=group.ann.pk).update(is_guest=True, nickname="=1+1")
    assert "'=1+1" in rows_of(group)


def test_a_game_alone_counts_for_nothing(group):
    group.play_a_game(group.ann)
    assert not SeasonGame.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_leavers_computer_takes_no_place_from_those_who_stay(group):
    group.sit(*group.people[:3])
    (game,) = group.start()
    seating.leave_table(token=game.token, player_id=group.bob.pk)
    with edit_table(game.token) as draft:  # so that the leaver's seat must win
        lead = [100 * bool(seat.player_id) for seat in draft.seats]
        draft.standing = replace(draft.standing, totals=tuple(lead))
        draft.tell("refreshed")
    play_until(game.token)
    results = {each.player_id: each for each in SeasonGame.objects.get().results.all()}
    assert (results[group.bob.pk].place, results.pop(group.bob.pk).share) == (3, 0)
    assert min(each.place for each in results.values()) == 1
    assert sum(each.share for each in results.values()) == 1.5
