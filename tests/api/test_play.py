"""Playing through the API, and how a bot's seat behaves at a table."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.services.deletion import delete_account
from games.bots.engine.protocol import read_request
from games.models import Attendance, BotIncident, Chooser, Move, Status
from games.rules import Rules
from games.services.bot_accounts import playing, turns
from games.services.core.deadlines import Task, next_deadline
from games.services.core.editing import edit_table
from games.services.core.reading import read_table
from games.services.modes import rooms, solo
from games.services.ops import outages
from games.services.play import bot_incidents, moves
from games.services.play.seating import occupy
from tests.support.api import Api, refusal
from tests.support.api_bot import first_choice
from tests.support.bot_accounts import bot_of, token_of
from tests.support.people import client_of
from tests.support.tables import ONE_SUIT_EACH, do_duty, move, play_until, room, turn_of

NO_CLOCKS = {"card_seconds": None, "pass_seconds": None}


@pytest.fixture
def bot(ann):
    return bot_of(ann)


@pytest.fixture
def api(bot):
    return Api(bot.secret)


def start(api, **body):
    response = api.post("games", body)
    assert response.status_code == 201, response.content
    return response.json()["id"]


def owed(api):
    return api.get("turns").json()["turns"]


def answer(api, turn, cards=None):
    cards = first_choice(turn["request"]) if cards is None else cards
    return api.post(f"games/{turn['game']}/moves", {"turn": turn["turn"], "cards": cards})


def beside(host, bot, **settings):
    """A room in play, with the host in seat 0 and the bot in seat 1."""
    token = room(host, start=False, **settings)
    with edit_table(token) as draft:
        occupy(draft, draft.seats[1], bot)
    rooms.start_now(token=token, player_id=host.pk)
    return token


def until_away(token, bot):
    return play_until(token, lambda table: not table.own_seat(bot.pk).played_by_person, [bot])


@pytest.mark.parametrize(
    ("rules", "rounds"), [({"variant": "traditional"}, 1), ({"partners": True, "seats": 6}, 2)]
)
def test_a_bot_finishes_a_game_with_no_pause_or_continue(api, rules, rounds, settings):
    settings.HEARTS_PACE = 1
    game = start(api, rules=rules | {"max_rounds": rounds}, level=" Easy")
    while (table := read_table(game)).game.is_open:
        if not (asked := owed(api)):
            assert do_duty(game).at <= timezone.now()
            continue
        view = read_request(asked[0]["request"])
        assert (view.hand, view.legal) == (table.view(0).hand, table.view(0).legal)
        assert answer(api, asked[0]).status_code == 200
    state = api.get(f"games/{game}").json()
    assert (state["finished"], state["status"], state["round"]) == (True, "finished", rounds)
    assert state["totals"] == list(table.latest_standing.totals)
    assert state["winners"]
    assert not BotIncident.objects.exists()


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"rules": {"target": "x"}}, "target"),
        ({"rules": {"tarjet": 50}}, "tarjet"),
        ({"rules": [1]}, "rules"),
        ({"level": "godlike"}, "godlike"),
    ],
)
def test_bad_settings_name_their_cause(api, body, named):
    response = api.post("games", body)
    assert refusal(response)[0] == 422
    assert named in response.json()["message"]


def test_a_bot_at_its_limit_of_games_can_leave_one(api, monkeypatch):
    monkeypatch.setattr(playing, "MOST_OPEN_GAMES", 2)
    games = [start(api), start(api)]
    assert [turn["game"] for turn in owed(api)] == games
    refused = api.post("games", {})
    assert (refusal(refused), refused["Retry-After"]) == ((429, "too_many_bot_games"), "5")
    assert api.post(f"games/{games[0]}/leave").json()["status"] == "abandoned"
    start(api)


def test_only_a_seated_bot_plays(api, ann):
    start(api)
    (turn,) = owed(api)
    person, other = Api(token_of(ann)), Api(bot_of(ann).secret)
    for response in (person.post("games", {}), person.get("turns"), answer(person, turn)):
        assert refusal(response) == (403, "read_only")
    assert owed(other) == []
    assert refusal(answer(other, turn)) == (404, "no_such_game")
    assert refusal(api.get("games/nothing")) == (404, "no_such_game")
    assert owed(api)[0]["turn"] == turn["turn"]


def test_illegal_answers_are_logged_and_late_ones_are_not(api, bot, monkeypatch):
    monkeypatch.setattr(bot_incidents, "KEPT", 3)
    start(api)
    (turn,) = owed(api)
    assert refusal(answer(api, turn, "ZZ")) == (422, "not_a_card")
    assert refusal(answer(api, turn, "")) == (422, "pick_three")
    typed = [card.replace("T", "10").lower() for card in turn["request"]["hand"].split()[:3]]
    assert answer(api, turn, typed).status_code == 200
    assert refusal(answer(api, turn)) == (409, "late")
    (turn,) = owed(api)
    assert refusal(answer(api, turn, turn["request"]["hand"])) == (422, "play_one_card")
    assert refusal(answer(api, turn, typed[0])) == (422, "not_held")
    assert answer(api, turn).status_code == 200
    newest, _, oldest = (each.sentence for each in bot.incidents.all())
    assert newest.startswith(f"Its answer '{typed[0]}' was refused: ")
    assert oldest == "Its answer '' was refused: Pick three different cards to pass"


def test_a_moon_is_chosen_for_a_bot(api, bot):
    rules = Rules.from_dict({"moon": "shooter_chooses", "passing": "none", "max_rounds": 1})
    deals = {1: ONE_SUIT_EACH}
    game = solo.start_solo_game(player=bot, game_rules=rules, level="easy", deals=deals).token
    while read_table(game).game.is_open:
        answer(api, asked[0]) if (asked := owed(api)) else do_duty(game)
    assert api.get(f"games/{game}").json()["winners"] == [0]
    assert Move.objects.get(kind="moon").chooser == Chooser.COMPUTER
    assert not bot.incidents.exists()


@pytest.mark.parametrize(
    ("room_settings", "seconds"), [({}, 45), (NO_CLOCKS, 10), ({"move_hours": 24}, 10)]
)
def test_a_silent_bot_is_timed_in_any_room_and_gets_its_seat_back(
    api, bot, bob, room_settings, seconds
):
    token = beside(bob, bot, **room_settings)
    assert not read_table(token).seats[1].absence
    assert seconds - 5 < owed(api)[0]["seconds"] <= seconds
    until_away(token, bot)
    assert [each.kind for each in bot.incidents.all()] == ["stand_in", "timeout", "timeout"]
    assert f"within {seconds} s" in bot.incidents.last().sentence
    assert turns.next_needed([bot.pk])[bot.pk]
    owed(api)
    acted_at = play_until(token, turn_of(1), [bot]).game.acted_at
    assert answer(api, owed(api)[0]).status_code == 200
    table = read_table(token)
    assert (table.seats[1].timeouts_in_a_row, table.game.acted_at) == (0, acted_at)


def test_a_bot_that_asks_and_never_answers_costs_one_clock_a_round(api, bot, bob):
    token = beside(bob, bot, **NO_CLOCKS)
    until_away(token, bot)
    owed(api)
    until_away(token, bot)
    owed(api)
    assert read_table(token).seats[1].attendance == Attendance.AWAY
    assert turns.next_needed([bot.pk]) == {bot.pk: None}
    play_until(token, lambda table: table.game.round_number == 2, [bot])
    assert owed(api)[0]["seconds"] <= 5


def test_nobody_waits_for_a_bots_continue(bot, bob):
    token = beside(bob, bot, **NO_CLOCKS)
    table = play_until(token, lambda table: table.phase == "score")
    moves.press_continue(token=token, player_id=bob.pk, turn=table.turn)
    assert do_duty(token).task is Task.NEXT_ROUND


def test_beside_people_a_bot_is_asked_once_they_have_seen_the_last_move(api, bot, bob, settings):
    settings.HEARTS_PACE = 100
    token = beside(bob, bot)
    assert owed(api) == []
    asked_at = turns.next_needed([bot.pk])[bot.pk]
    assert asked_at == read_table(token).game.turn_from > timezone.now()


def test_a_restart_gives_a_bot_its_whole_time_again(api, bot, bob):
    token = beside(bob, bot, **NO_CLOCKS)
    move(token, bob)
    with edit_table(token) as draft:
        draft.game.turn_from -= timedelta(seconds=9)
    outages.heartbeat(restarted=True, running_at=timezone.now())
    assert owed(api)[0]["seconds"] > 5


def test_a_game_that_its_bot_has_left_waits_and_then_ends(api, bot):
    kept, dropped = start(api), start(api)
    assert until_away(dropped, bot).game.status == Status.PAUSED
    assert next_deadline(read_table(dropped)).at <= timezone.now() + timedelta(minutes=30)
    assert do_duty(dropped).task is Task.EXPIRE
    until_away(kept, bot)
    owed(api)
    states = [api.get(f"games/{each}").json() for each in (kept, dropped)]
    assert [(s["status"], s["finished"]) for s in states] == [
        ("playing", False),
        ("abandoned", True),
    ]


def test_the_owner_reads_and_downloads_what_went_wrong(api, ann_client, bob):
    start(api)
    answer(api, owed(api)[0], "<b>")
    page = ann_client.get(reverse("bot_accounts")).text
    assert "Its answer &#x27;&lt;b&gt;&#x27; was refused" in page
    (exported,) = ann_client.get(reverse("bot_accounts_download")).json()["bots"][0]["incidents"]
    assert (exported["kind"], exported["round"]) == ("illegal", 1)
    assert "was refused" not in client_of(bob).get(reverse("bot_accounts")).text


def test_fast_computers_reply_within_the_bots_request(api):
    start(api, level="medium")
    for _ in range(4):
        (turn,) = owed(api)
        assert answer(api, turn).status_code == 200


def test_an_administrator_reads_a_refused_answer_only_after_the_game(api, bot, ann, staff):
    game = start(api)
    answer(api, owed(api)[0], "QS")
    page = reverse("admin:games_botincident_change", args=[bot.incidents.get().pk])
    assert "was refused" not in staff.get(page).text
    api.post(f"games/{game}/leave")
    assert "was refused" in staff.get(page).text
    delete_account(user=bot)
    assert not BotIncident.objects.exists()
