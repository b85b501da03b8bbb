"""The home page, the forms of rules, and the invitation."""

import pytest
from django.test import Client

from accounts.models import User
from accounts.services.guests import BACKEND
from games.models import Game
from games.rules import CHIP_PRESETS, Moon, Passing, Rules, Variant
from games.services.modes import rooms
from games.services.play import seating
from games.views.tables.rooms import WRONG_CODES
from tests.support.client import GAME_FORM, ROOM_FORM
from tests.support.people import person
from tests.support.tables import room

pytestmark = pytest.mark.django_db


def latest():
    return Game.objects.latest("pk")


def text(response):
    return response.content.decode()


def test_looking_makes_no_user(client):
    token = room(person(), start=False)
    for path in ("/", "/play/new/", "/lobby/", "/history/", f"/games/{token}/"):
        assert client.get(path, follow=True).status_code == 200
    assert client.get(f"/join/{latest().code}/").status_code == 200
    assert client.get("/play/").status_code == 405
    assert User.objects.count() == 1


def test_play_now_deals_at_once_and_then_with_the_last_settings(client):
    response = client.post("/play/")
    game = latest()
    assert response.url == f"/games/{game.token}/"
    assert (game.rules, game.level, game.round_number) == (Rules(), "medium", 1)
    client.post("/play/new/", GAME_FORM | {"variant": "traditional"})
    client.post("/play/")
    assert (latest().rules, latest().level) == (Rules(Variant.TRADITIONAL), "easy")
    assert all(game.get_absolute_url() in text(client.get("/")) for game in Game.objects.all())


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        (
            {
                "length": "other",
                "target": " 75 ",
                "passing": "no_hold",
                "moon": "no_score",
                "max_rounds": "9",
                "chips": "not used",
                **dict.fromkeys(("jack_of_diamonds", "queen_breaks_hearts"), "on"),
                **dict.fromkeys(("first_trick_points", "lead_hearts_any_time"), "on"),
            },
            Rules(
                first_trick_points=True,
                lead_hearts_any_time=True,
                max_rounds=9,
                target=75,
                passing=Passing.NO_HOLD,
                moon=Moon.NO_SCORE,
                jack_of_diamonds=True,
                queen_breaks_hearts=True,
            ),
        ),
        ({"length": "100", "target": "3"}, Rules()),
        (
            {"variant": "traditional", "preset": "Eight rounds, nobody goes out", "ante": "0"},
            CHIP_PRESETS["Eight rounds, nobody goes out"],
        ),
        (
            {
                "variant": "traditional",
                "preset": "other",
                "chips": "1,000",
                "ante": "2",
                "ante_doubles_every": "0",
                "jack_of_diamonds": "on",
            },
            Rules(Variant.TRADITIONAL, chips=1000, ante=2, ante_doubles_every=0),
        ),
    ],
)
def test_every_rule_offered_reaches_the_game_and_the_form_remembers_it(client, fields, rules):
    client.post("/play/new/", GAME_FORM | fields)
    assert latest().rules == rules
    shown = client.get("/play/new/").context["form"].initial
    client.post("/play/new/", {name: value for name, value in shown.items() if value is not None})
    assert (Game.objects.count(), latest().rules) == (2, rules)


@pytest.mark.parametrize("target", ["", "24", "2001", "1.5", "many", "9" * 5000])
def test_a_bad_target_is_named_and_the_other_choices_are_kept(client, target):
    fields = {"length": "other", "target": target, "jack_of_diamonds": "on"}
    response = client.post("/play/new/", GAME_FORM | fields)
    assert "Enter a whole number from 25 to 2,000." in text(response)
    assert response.context["form"]["jack_of_diamonds"].value()
    assert not User.objects.exists()


def test_only_the_host_sets_a_rooms_rules(client):
    client.post("/play/friend/")
    path = f"/games/{latest().token}/settings/"
    chosen = ROOM_FORM | {"clocks": "longer", "pace": "quick", "hints_allowed": ""}
    assert Client().post(path, chosen).status_code == 403
    client.post(path, chosen)
    game = latest()
    assert (game.card_seconds, game.pass_seconds, game.pace) == (60, 135, "quick")
    assert (game.rules.target, game.level, game.hints_allowed) == (50, "easy", False)


def test_a_spectator_is_not_shown_the_code(client):
    client.post("/play/friend/")
    game = latest()
    assert game.code in text(client.get(game.get_absolute_url()))
    assert game.code not in text(Client().get(game.get_absolute_url()))


def test_the_link_names_the_network_address_when_the_host_uses_localhost(client, settings):
    settings.HEARTS_LAN_ORIGIN = "http://hearts.test:8000"
    page = text(client.post("/play/friend/", follow=True, headers={"host": "localhost:8000"}))
    assert f"http://hearts.test:8000/join/{latest().code}/" in page


def test_the_code_box_takes_a_code_however_typed_or_a_whole_link(client):
    room(person(), start=False)
    code = latest().code
    for typed in (f" {code[:3]}-{code[3:]} ".lower(), f"http://hearts.test/join/{code}/"):
        assert "invites you" in text(client.get("/join/", {"code": typed}, follow=True))


def test_a_guest_picks_a_name_but_not_an_accounts(client):
    room(person("Ann"), start=False)
    path = f"/join/{latest().code}/"
    assert "That name is taken" in text(client.post(path, {"nickname": "ann"}))
    assert User.objects.count() == 1
    client.post(path, {"nickname": " Zoë "})
    assert latest().seats.get(index=1).name == "Zoë"


def test_each_room_that_cannot_be_joined_has_its_own_message(client):
    def invitation(token):
        return text(client.get(f"/join/{Game.objects.get(token=token).code}/"))

    assert "No room has that code" in text(client.get("/join/AAAAAA/"))
    assert "is full" in invitation(room(*(person() for _ in range(4)), start=False))
    started = invitation(room(person()))
    assert all(words in started for words in ("has started", "Join in place of Milo", "Watch"))
    expired = room(host := person(), start=False)
    seating.leave_table(token=expired, player_id=host.pk)
    assert "has expired" in invitation(expired)


def test_guessing_codes_is_limited(client):
    room(person(), start=False)
    for guess in range(WRONG_CODES.count):
        assert client.get(f"/join/Z{guess}/").status_code == 404
    assert client.get(f"/join/{latest().code}/").status_code == 429
    assert client.get(f"/join/{latest().code}/", REMOTE_ADDR="127.0.0.2").status_code == 200


def test_two_guests_at_one_table_cannot_share_a_name(client):
    room(person(), start=False)
    path = f"/join/{latest().code}/"
    Client().post(path, {"nickname": "Bea"})
    assert "already called bea" in text(client.post(path, {"nickname": "bea"}))
    client.post(path, {"nickname": "Cal"})
    assert "already called BEA" in text(client.post("/play/name/", {"nickname": "BEA"}))
    assert [seat.name for seat in latest().seats.all()][1:3] == ["Bea", "Cal"]


def test_a_name_refused_at_the_door_is_marked_and_not_kept(client):
    room(person(), start=False)
    path = f"/join/{latest().code}/"
    Client().post(path, {"nickname": "Bea"})
    client.post("/play/")
    client.post("/play/name/", {"nickname": "Cal"})
    refused = client.post(path, {"nickname": "bea"})
    assert "already called bea" in refused.context["form"].errors["nickname"][0]
    assert User.objects.get(pk=client.session["_auth_user_id"]).name == "Cal"


def test_the_daily_deal_does_not_promise_a_place_to_a_late_finish(client):
    client.force_login(User.objects.create_user("Dee"))
    assert "A finish after the deal’s day" in text(client.post("/daily/", follow=True))
    assert "A finish after" not in text(client.post("/play/", follow=True))


def test_the_daily_deal_is_headed_by_its_own_name(client):
    client.force_login(User.objects.create_user("Dee"))
    assert "<h1>Daily deal</h1>" in text(client.post("/daily/", follow=True))


def test_someone_who_lost_their_seat_is_told_why(client):
    host, friend = person(), person()
    token = room(host, friend)
    rooms.remove_person(token=token, player_id=host.pk, person_id=friend.pk)
    client.force_login(friend, BACKEND)
    assert "The host removed you" in text(client.get(f"/games/{token}/"))


def test_a_request_with_a_session_just_replaced_leaves_the_new_cookie_alone(client):
    client.cookies["sessionid"] = "thatwasreplacedamomentago"
    assert "sessionid" not in client.get("/").cookies


def test_the_level_beside_play_now_is_used_and_remembered(client):
    client.post("/play/", {"level": "hard"})
    assert 'value="hard" checked' in text(client.get("/"))
    client.post("/play/", {"level": "no such level"})
    assert [game.level for game in Game.objects.all()] == ["hard", "hard"]


def test_a_link_preview_has_a_whole_address_for_its_picture(client):
    assert 'og:image" content="http://testserver/static/icons/' in text(client.get("/"))
