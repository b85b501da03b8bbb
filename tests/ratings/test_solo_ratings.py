"""The rating against the computers."""

import csv
import re
from random import Random
from statistics import mean

import pytest

from accounts.services.deletion import delete_account
from games.models import Cause, Game, Rating, SoloRating
from games.rules import Rules, Variant
from games.services.core.deadlines import RATED_LIFE, Task, next_deadline
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.modes import coach, rematch, solo
from games.services.play import hints, seating
from games.services.results.anchors import ANCHORS, Skill, fitting_level, skill_after
from games.services.results.ending import abandon_game
from tests.history.games import one_suit_each, play, solo_game
from tests.support.pages import TablePage
from tests.support.people import PASSWORD, person
from tests.support.tables import do_duty, play_until, turn_of
from tests.support.text import download, text_of

ONE_MOON = Rules.from_dict({"target": 25, "passing": "none"})


def rated(player, *, wins, level="medium"):
    deals = {1: one_suit_each(0 if wins else 1)}
    return solo_game(player, ONE_MOON, level, deals=deals, rated=True)


def points(player):
    return SoloRating.objects.get(player=player).points


def test_a_win_counts_for_more_against_a_stronger_level(ann, bob, ann_client):
    game = play(rated(ann, wins=True, level="expert"))
    play(rated(bob, wins=True, level="easy"))
    assert points(ann) > points(bob) > 1500
    assert not Rating.objects.exists()
    change = f"{points(ann)} (+{points(ann) - 1500})"
    assert f"Rating {change}" in text_of(ann_client.get(f"/games/{game.token}/summary/"))
    assert (
        f"</b> (+{points(ann) - 1500})" in ann_client.get(f"/games/{game.token}/review/sheet/").text
    )
    assert f"Rating against computers {points(ann)}" in text_of(ann_client.get("/players/Ann/"))
    (row,) = csv.DictReader(download(ann_client, "/history/games.csv").splitlines())
    assert (row["rating_after"], row["solo_rating_after"]) == ("", str(points(ann)))


def test_leaving_or_waiting_is_worse_than_any_finish_but_the_last_place(ann, bob, cy):
    play(rated(ann, wins=False))  # it shares second place
    given_up = rated(bob, wins=False)
    assert "It counts as last place" in TablePage(given_up.token, bob).text("leaving")
    seating.leave_table(token=given_up.token, player_id=bob.pk)
    token = rated(cy, wins=False).token
    table = play_until(token, turn_of(0))
    assert next_deadline(table)[:2] == (table.game.turn_from + RATED_LIFE, Task.EXPIRE)
    do_duty(token)
    assert points(bob) == points(cy) < points(ann) < 1500


def test_only_an_unaided_game_of_black_lady_that_asked_for_it_is_rated(ann):
    play(solo_game(ann))
    play(solo_game(ann, Rules(Variant.TRADITIONAL, max_rounds=1), rated=True))
    token = solo_game(ann, rated=True, coach_on=True).token
    who, table = {"token": token, "player_id": ann.pk}, read_table(token)
    assert not table.game.used_coach
    for aid in (
        lambda: solo.show_counter(**who),
        lambda: solo.take_back(**who, turn=table.turn),
        lambda: coach.set_coach(**who, on=True),
        lambda: hints.view_to_advise(table, ann.pk, table.turn),
    ):
        with pytest.raises(RefusedError):
            aid()
    with edit_table(token) as draft:
        abandon_game(draft, Cause.ADMIN)
    assert not SoloRating.objects.exists()


def test_there_is_one_rated_game_at_a_time_and_the_next_is_rated_too(ann, ann_client):
    game = rated(ann, wins=True)
    response = ann_client.post("/play/", follow=True)
    assert response.redirect_chain[-1][0] == game.get_absolute_url()
    assert "Finish this rated game" in response.text
    play(game)
    assert rematch.play_again(token=game.token, player_id=ann.pk).rated
    assert Game.objects.count() == 2


def test_new_fixed_ratings_count_only_for_the_games_that_end_later(ann, ann_client, monkeypatch):
    def shown():
        summary = text_of(ann_client.get(f"/games/{first.token}/summary/"))
        profile = text_of(ann_client.get("/players/Ann/"))
        return (
            re.search(r"Rating \d+ \(\+\d+\)", summary)[0],
            re.search(r"Rating against computers \d+", profile)[0],
            download(ann_client, "/history/games.csv"),
        )

    first = play(rated(ann, wins=True, level="hard"))
    under_way = rated(ann, wins=True, level="hard")
    stored, before = SoloRating.objects.get(), shown()
    history = list(stored.changes.values_list("before", "after"))
    monkeypatch.setitem(ANCHORS, "hard", ANCHORS["hard"] + 200)
    assert shown() == before

    play(under_way)
    one_game = skill_after(Skill(stored.mu, stored.sigma), level="hard", rules=ONE_MOON, share=1)
    history.append((stored.points, round(one_game.mu)))
    assert list(stored.changes.order_by("pk").values_list("before", "after")) == history


def test_the_home_page_suggests_the_level_that_fits(ann, ann_client):
    assert "so try" not in text_of(ann_client.get("/"))
    SoloRating.objects.create(player=ann, mu=ANCHORS["hard"] + 20)
    assert "so try Hard." in text_of(ann_client.get("/"))


def test_a_guests_rating_goes_to_their_account_and_with_it(db, client):
    client.post("/play/")
    game = play(rated(Game.objects.get().host, wins=True))
    earned, ann = SoloRating.objects.get().points, person("Ann")
    client.post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    assert (points(ann), game.participants.get().rating_moved.after) == (earned, earned)
    delete_account(user=ann)
    assert not SoloRating.objects.exists()


@pytest.mark.parametrize("level", ANCHORS)
def test_a_player_as_good_as_a_level_is_rated_near_it_whoever_they_play(level):
    rng, ends = Random(1), []
    for _ in range(30):
        skill = Skill(1500, 250)
        for _ in range(40):
            against = fitting_level(skill.mu)
            odds = 10 ** ((ANCHORS[level] - ANCHORS[against]) / 400)
            share = mean(rng.random() < odds / (1 + odds) for _ in range(3))
            skill = skill_after(skill, level=against, rules=Rules(), share=share)
        ends.append(skill.mu)
    assert mean(ends) == pytest.approx(ANCHORS[level], abs=30)
