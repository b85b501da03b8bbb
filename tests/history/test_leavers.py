"""What the pages and the CSV say of someone who left, against what was stored."""

import csv

from django.test import Client

from games.models import Performance, RatingChange
from games.rules import Rules
from games.services.modes import rooms
from games.services.play import seating
from games.words import signed
from tests.support.text import download, text_of

from .games import friends_game, online_game, play, solo_game


def leave(game, player):
    seating.leave_table(token=game.token, player_id=player.pk)


def latest_row(client):
    return next(csv.DictReader(download(client, "/history/games.csv").splitlines()))


def summary_of(game):
    return text_of(Client().get(f"/games/{game.token}/summary/"))


def test_a_game_that_is_given_up_has_no_place(ann_client, ann):
    leave(solo_game(ann), ann)
    assert (latest_row(ann_client)["ending"], latest_row(ann_client)["place"]) == ("left", "")


def test_leaving_is_last_place_only_once_the_others_have_finished(ann_client, ann, bob):
    game = play(friends_game(bob, ann, game_rules=Rules(max_rounds=3)), rounds=2)
    leave(game, ann)
    assert latest_row(ann_client)["place"] == ""
    assert "will count as last place if" in summary_of(game)
    play(game)
    assert latest_row(ann_client)["place"] == "4"
    seat = game.seats.all()[game.participants.get(player=ann).seat].name
    assert (
        f"Ann left the game. They played rounds 1 to 2 in the seat shown as {seat}. "
        "That counts as last place."
    ) in summary_of(game)


def test_nobody_comes_last_in_a_game_that_everyone_left(ann_client, ann, bob):
    game = friends_game(ann, bob)
    for player in (ann, bob):
        leave(game, player)
    assert latest_row(ann_client)["place"] == ""
    assert "Ann left the game. They finished no round." in summary_of(game)
    assert "last place" not in summary_of(game)


def test_a_round_scored_before_someone_sat_down_is_not_theirs(ann, bob):
    game = play(friends_game(ann, game_rules=Rules(max_rounds=2)), rounds=1)
    rooms.join_room(token=game.token, player=bob)
    play(game)
    assert Performance.objects.get(player=bob).rounds == 1


def test_rounds_scored_between_leaving_and_coming_back_are_not_theirs(ann, bob):
    game = play(friends_game(ann, bob, game_rules=Rules(max_rounds=3)), rounds=1)
    leave(game, bob)
    play(game, rounds=1)
    rooms.join_room(token=game.token, player=bob)
    play(game)
    assert Performance.objects.get(player=bob).rounds == 2


def test_every_page_gives_the_rating_change_that_was_stored(ann_client, ann, bob, cy):
    game = play(online_game(ann, bob, cy), rounds=1)
    leave(game, ann)
    play(game)
    own = RatingChange.objects.get(rating__player=ann)
    assert own.gain < 0
    assert f"Their rating went from {own.before} to {own.after}." in summary_of(game)
    for other in RatingChange.objects.exclude(pk=own.pk):
        assert f"Rating {other.after} ({signed(other.gain)})" in summary_of(game)
    assert f"Rating {signed(own.gain)}" in text_of(ann_client.get("/history/"))
    assert f"Online rating {own.after}" in text_of(ann_client.get("/history/statistics/"))
    row = latest_row(ann_client)
    assert (row["rating_before"], row["rating_after"]) == (str(own.before), str(own.after))
