"""Which games earn milestones, where they are shown, and what becomes of them."""

import csv
import re
from random import Random

import pytest
from django.test import Client

from accounts.models import User
from accounts.services.deletion import delete_account
from accounts.signals import guest_merged
from games import bots
from games.models import Chooser, Game, Kind, Milestone, Move, MoveKind, Performance, Round
from games.rules import Phase, Rules, format_cards
from games.services.core.editing import edit_table
from games.services.modes import rooms
from games.services.play import seating
from games.services.play.dealing import deal_round
from games.services.play.moves import make_move
from games.services.results.milestones import conditions, past_games
from tests.history.games import friends_game, one_suit_each, solo_game
from tests.support.people import client_of, guest
from tests.support.text import download, text_of

ONE_ROUND = Rules.from_dict({"passing": "none", "max_rounds": 1})
WON_BY_A_MOON = {"first_game", "first_win", "beat_easy", "moon"}


def play(game, rounds=None, stand_in=lambda played: None):
    """Play on, with people's seats played by `stand_in(cards played)`, or else in person."""
    with edit_table(game.token) as draft:
        goal = rounds and len(draft.results) + rounds
        while draft.game.is_open and len(draft.results) != goal:
            if draft.phase == Phase.SCORE:
                deal_round(draft)
            seat = draft.to_act[0]
            own = stand_in(draft.round.board.cards_played) or Chooser.PERSON
            chooser = own if draft.seats[seat].player_id else Chooser.COMPUTER
            card = format_cards(bots.choose("easy", draft.view(seat), Random(0)))
            make_move(draft, seat, MoveKind.PLAY, card, chooser)
    return game


def moon_game(player, rules=ONE_ROUND, shooter=0, **options):
    deals = dict.fromkeys(range(1, 5), one_suit_each(shooter))
    return solo_game(player, rules, deals=deals, **options)


@pytest.fixture
def seat_0_shoots(monkeypatch):
    monkeypatch.setattr(Rules, "deal", lambda *_: tuple(one_suit_each(0)))


def earned(player):
    return {each.key: each.performance.game for each in Milestone.objects.filter(player=player)}


def sheet(client, game):
    return text_of(client.post(f"/games/{game.token}/milestones/"))


def as_before_the_upgrade():
    Milestone.objects.all().delete()
    Performance.objects.update(played_through=None)


def work_out_past_games():
    while found := past_games.next_game():
        past_games.store(earned=found)


def test_new_milestones_are_named_once_and_only_to_their_player(ann, bob, ann_client):
    game = play(moon_game(ann))
    assert earned(ann) == dict.fromkeys(WON_BY_A_MOON, game)
    assert sheet(Client(), game) == sheet(client_of(bob), game) == ""
    named = "Milestones: First game · First win · Easy beaten · First moon"
    assert (sheet(ann_client, game), sheet(ann_client, game)) == (named, "")
    assert sheet(ann_client, play(moon_game(ann))) == ""
    assert sheet(ann_client, play(moon_game(ann, level="medium"))) == "Milestone: Medium beaten"
    assert earned(ann)["moon"] == game


@pytest.mark.parametrize("aid", ["used_counter", "used_take_back", "used_coach"])
def test_a_game_with_an_aid_earns_nothing(ann, aid):
    game = moon_game(ann)
    with edit_table(game.token) as draft:
        setattr(draft.game, aid, True)
    play(game)
    assert earned(ann) == {}


def test_practice_a_lesson_an_upload_and_a_game_given_up_earn_nothing(ann, bob, ann_client):
    for kind in (Kind.PRACTICE, Kind.GUIDED):
        play(moon_game(ann, kind=kind))
    record = Client().get(f"/games/{play(moon_game(bob, shooter=1)).token}/record.json").text
    ann_client.post("/history/data/", {"text": record})
    assert Game.objects.filter(kind=Kind.IMPORTED).exists()
    unfinished = play(moon_game(ann, Rules.from_dict({"passing": "none"})), rounds=1)
    seating.leave_table(token=unfinished.token, player_id=ann.pk)
    work_out_past_games()
    assert earned(ann) == {}


@pytest.mark.parametrize("chooser", [Chooser.COMPUTER, Chooser.CLOCK, Chooser.OVERDUE])
def test_a_round_that_was_mostly_played_for_someone_earns_nothing(ann, seat_0_shoots, chooser):
    game = friends_game(ann, game_rules=Rules.from_dict({"passing": "none", "max_rounds": 3}))
    play(game, rounds=1, stand_in=lambda played: chooser if played < 32 else None)
    play(game)
    assert ann.milestones.get(key="moon").round_number == 2
    assert "first_win" in earned(ann)


def test_forced_cards_do_not_make_a_game_someones_own(ann):
    game = moon_game(ann)
    play(game, stand_in=lambda played: Chooser.OVERDUE if 0 < played < 28 else None)
    # Six choices were made for her and five by her. Her first and last cards were forced.
    assert Move.objects.filter(seat=0, chooser=Chooser.PERSON).count() == 7
    assert earned(ann) == {}


def test_a_seats_earlier_play_is_not_its_new_holders(ann, bob, cy, seat_0_shoots):
    rules = Rules.from_dict({"passing": "none", "max_rounds": 3})
    game = play(friends_game(ann, bob, game_rules=rules), rounds=2)
    seating.leave_table(token=game.token, player_id=ann.pk)
    rooms.join_room(token=game.token, player=cy)
    play(game)
    assert game.participants.get(player=cy).place == 1
    rounds = [dict(each.milestones.values_list("key", "round_number")) for each in (ann, cy)]
    assert rounds == [{"moon": 1}, {"moon": 3}]


def test_a_win_against_people_needs_one_who_stayed_and_beats_no_level(ann, bob, seat_0_shoots):
    left = friends_game(ann, bob, game_rules=ONE_ROUND)
    seating.leave_table(token=left.token, player_id=bob.pk)
    play(left)
    assert (earned(ann).keys(), earned(bob)) == ({"first_game", "first_win", "moon"}, {})
    stayed = play(friends_game(ann, bob, game_rules=ONE_ROUND))
    assert (earned(ann)["win_against_people"], earned(bob)) == (stayed, {"first_game": stayed})


def test_past_games_earn_the_same_and_are_not_announced(ann, ann_client, monkeypatch):
    monkeypatch.setitem(conditions.GAME_COUNTS, "ten_games", 3)
    lost, won = play(moon_game(ann, shooter=1)), play(moon_game(ann))
    as_before_the_upgrade()
    latest = play(moon_game(ann))
    assert sheet(ann_client, latest) == ""  # It cannot yet be known to be her first moon.
    assert "still being checked" in text_of(ann_client.get("/history/statistics/"))
    work_out_past_games()
    wanted = dict.fromkeys(WON_BY_A_MOON, won) | {"first_game": lost, "ten_games": latest}
    assert earned(ann) == wanted
    assert sheet(ann_client, won) == ""
    assert "still being checked" not in text_of(ann_client.get("/history/statistics/"))


def test_a_damaged_past_game_holds_up_no_other(ann):
    damaged, sound = play(moon_game(ann)), play(moon_game(ann))
    as_before_the_upgrade()
    Round.objects.filter(game=damaged).update(hands="2C")
    work_out_past_games()
    assert earned(ann) == dict.fromkeys(WON_BY_A_MOON, sound)


def test_only_their_owner_sees_when_and_where_milestones_were_earned(ann, bob, ann_client):
    game = play(moon_game(ann))
    own = ann_client.get("/players/Ann/").text
    assert f"/games/{game.token}/summary/" in own
    assert "Expert beaten" in own.partition("Not yet earned")[2]
    for client in (Client(), client_of(bob)):
        page = client.get("/players/Ann/").text
        assert set(re.findall(r'data-milestone="(\w+)"', page)) == WON_BY_A_MOON
        assert not [part for part in (game.token, "<time", "Not yet earned") if part in page]


def test_an_account_gets_its_guests_milestones_and_the_games_add_up(ann, monkeypatch):
    monkeypatch.setitem(conditions.GAME_COUNTS, "ten_games", 2)
    visitor = guest()
    first, second = play(moon_game(visitor)), play(moon_game(ann))
    guest_merged.send(User, guest=visitor, user=ann)
    visitor.delete()
    assert earned(ann) == dict.fromkeys(WON_BY_A_MOON, first) | {"ten_games": second}


def test_a_game_against_ones_own_guest_counts_once(ann, seat_0_shoots):
    visitor = guest("Vi")
    both = play(friends_game(visitor, ann, game_rules=ONE_ROUND))
    alone = play(moon_game(visitor))
    guest_merged.send(User, guest=visitor, user=ann)
    visitor.delete()
    work_out_past_games()
    assert earned(ann) == dict.fromkeys(WON_BY_A_MOON, alone) | {"first_game": both}


def test_milestones_are_downloaded_administered_and_erased(ann, root):
    game, client = play(moon_game(ann)), client_of(ann)
    assert "/history/milestones.csv" in client.get("/history/data/").text
    rows = csv.DictReader(download(client, "/history/milestones.csv").splitlines())
    assert [(row["milestone"], row["game"], row["round"]) for row in rows][-2:] == [
        ("beat_easy", game.token, ""),
        ("moon", game.token, "1"),
    ]
    admin = client_of(root)
    assert "4 milestones" in admin.get("/admin/games/milestone/?q=ann").text
    moon = ann.milestones.get(key="moon")
    assert game.token in admin.get(f"/admin/games/milestone/{moon.pk}/change/").text
    delete_account(user=ann)
    assert earned(ann) == {}
    as_before_the_upgrade()
    work_out_past_games()
    assert earned(ann) == {}
