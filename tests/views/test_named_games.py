"""Choosing a named game or a house's own values, and being told how a table differs."""

import re

import pytest
from django.test import Client

from games.forms.rules import SoloGameForm
from games.models import Game
from games.models.pad import Pad
from games.presenters import presenter_for
from games.rules import NAMED_GAMES, Rules
from tests.support.client import GAME_FORM
from tests.support.text import text_of

pytestmark = pytest.mark.django_db


def latest():
    return Game.objects.latest("pk")


def form_for(data=None, rules=NAMED_GAMES["black_lady"], level="medium"):
    return SoloGameForm(data, rules=rules, level=level)


def as_shown(form):
    """The fields as a browser sends them, which leaves out unticked boxes."""
    values = {field.name: field.value() for field in form}
    sent = {name: "" if value is None else value for name, value in values.items()}
    return {name: value for name, value in sent.items() if value is not False} | {
        "shown": form.shown
    }


def offered(form, name):
    return re.findall(r'value="([^"]*)"', str(form[name]))


def previewed(form, **changed):
    after = form_for(as_shown(form) | changed | {"preview": "change"})
    assert not after.is_valid()
    return after


@pytest.mark.parametrize("game", NAMED_GAMES)
def test_a_game_alone_gives_its_preset_whatever_was_played_last(game):
    last = Rules.from_dict({"seats": 5, "sun": True, "target": 50, "values": {"KS": 3}})
    for seats in ({}, {"seats": "4"}, {"seats": "6"}):
        form = form_for({"game": game, **seats}, last, "expert")
        assert form.is_valid(), form.errors
        preset = NAMED_GAMES[game]
        assert form.rules == preset.with_seats(int(seats.get("seats", preset.seats)))


@pytest.mark.parametrize("last", NAMED_GAMES)
def test_changing_only_the_game_leaves_nothing_of_the_last_one(last):
    page = as_shown(form_for(rules=NAMED_GAMES[last].with_seats(4)))
    for game, preset in NAMED_GAMES.items():
        form = form_for(page | {"game": game})
        assert form.is_valid(), form.errors
        assert form.rules == preset.with_seats(4)


def test_house_rules_and_what_was_just_typed_survive_a_change_of_game():
    page = as_shown(form_for(rules=Rules(sun=True, target=50)))
    form = form_for(page | {"game": "spot", "value_QS": "−5"})
    assert form.is_valid(), form.errors
    wanted = NAMED_GAMES["spot"].to_dict()
    assert form.rules == Rules.from_dict(
        wanted | {"sun": True, "values": wanted["values"] | {"QS": -5}}
    )


@pytest.mark.parametrize(
    "keys",
    [
        {"partners": True, "partner_moon": "alone", "values": {"TD": -10}, "seats": 6},
        {"seats": 3, "left_out": "2C", "values": {"2D": 4, "2H": 0}, "passing": "left"},
        {"jack_of_diamonds": True, "values": {"JD": 0}, "opening": "left_of_dealer"},
        NAMED_GAMES["black_maria"].to_dict() | {"first_trick_points": False, "left_out": None},
    ],
)
def test_any_rules_come_back_as_they_were_shown(keys):
    rules = Rules.from_dict(keys)
    form = form_for(as_shown(form_for(rules=rules)))
    assert form.is_valid(), form.errors
    assert form.rules == rules


def test_the_form_offers_only_what_can_be_played():
    form = form_for(rules=Rules.from_dict({"first_pass": "across"}), level="expert")
    assert (len(offered(form, "level")), form.offers_rated) == (4, True)
    three = previewed(form, seats="3")
    assert offered(three, "first_pass") == ["left", "right", "hold"]
    assert "across" not in str(three["passing"])
    partners = previewed(three, game="partners", rated="on")
    assert (offered(partners, "seats"), partners["seats"].value()) == (["4", "6"], "4")
    assert (len(offered(partners, "level")), partners["level"].value()) == (4, "expert")
    assert not (partners.offers_rated)
    assert not (partners.errors)
    assert "The others add 104" in str(previewed(partners, game="spot")["moon"])
    assert offered(previewed(form, value_2S="5"), "seats") == ["3", "4", "5"]


def test_house_rules_can_be_dropped_at_once():
    form = form_for(rules=Rules.from_dict({"sun": True, "values": {"KS": 2}, "target": 50}))
    assert form.changed_house_rules == ["Card values", "Shooting the sun"]
    after = form_for(as_shown(form) | {"preview": "reset"})
    assert (after.errors, after.rules, after.changed_house_rules) == ({}, Rules(target=50), [])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "partners", "seats": "5"}, "Partners need four or six players, not 5."),
        ({"game": "spot", "rated": "on"}, "cannot be rated"),
        ({"game": "spot", "value_KS": "101"}, "king of spades a whole number from −100 to 100"),
        ({"game": "omnibus", "seats": "3", "value_2D": "1"}, "the 2 of diamonds is left out"),
        ({"game": "spot", **{f"value_{r}H": "0" for r in "23456789TJQKA"}}, "At least one card"),
    ],
)
def test_the_rest_is_refused_with_its_cause_and_nothing_is_lost(client, fields, cause):
    page = client.post("/play/new/", fields | {"max_rounds": "7"})
    assert cause in text_of(page)
    form = page.context["form"]
    assert {name: form[name].value() for name in ("max_rounds", *fields) if name != "rated"} == {
        name: value for name, value in fields.items() if name != "rated"
    } | {"max_rounds": "7"}
    assert not Game.objects.exists()


def test_a_preview_starts_nothing(client):
    for path in ("/play/new/", "/pad/"):
        names = {f"name_{seat}": name for seat, name in enumerate("ABCD")}
        assert client.post(path, GAME_FORM | names | {"preview": "change"}).status_code == 200
    assert not (Game.objects.exists())
    assert not (Pad.objects.exists())


def test_whoever_joins_is_shown_the_differences(client):
    client.post("/play/friend/")
    game, friend = latest(), Client()
    assert "How it differs" not in text_of(friend.get(f"/join/{game.code}/"))
    client.post(f"/games/{game.token}/settings/", {"game": "black_maria"})
    assert (latest().rules, latest().hints_allowed) == (
        NAMED_GAMES["black_maria"],
        game.hints_allowed,
    )
    invitation = friend.get(f"/join/{game.code}/").text
    room = friend.post(f"/join/{game.code}/", {"nickname": "Bea"}, follow=True).text
    for page in (invitation, room):
        differences = page.partition("data-differences")[2].partition("</div>")[0]
        assert "The king of spades scores 10" in differences
        assert "Always pass right" in differences
        assert "reaches 100" not in differences


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ({"partners": True, "seats": 6}, "Partners to 100, for six"),
        ({"values": {"TD": -10}, "sun": True}, "Omnibus to 100"),
        ({"values": {"TD": -10}, "partners": True}, "Omnibus with partners to 100"),
        ({"values": {"TD": -9}}, "House Hearts to 100"),
    ],
)
def test_a_table_is_called_by_its_game(keys, title):
    assert presenter_for(Rules.from_dict(keys)).title == title


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [
        ("partners", "each other side scores 26", "each of the others"),
        ("black_maria", "The pass goes right in every round.", "26"),
        ("spot", "0 points for the queen of spades", "26"),
        ("traditional", "Take no heart", "moon"),
    ],
)
def test_a_games_page_is_true_and_its_button_deals_it(client, game, said, unsaid):
    assert f'href="/learn/games/{game}/"' in client.get("/learn/").text
    page = client.get(f"/learn/games/{game}/")
    assert (said in text_of(page), unsaid in text_of(page)) == (True, False)
    button = re.search(r'name="(game)" value="(\w+)"', page.text)
    client.post("/play/new/", dict([button.groups()]))
    assert latest().rules == NAMED_GAMES[game]


@pytest.mark.parametrize("game", NAMED_GAMES)
def test_expert_can_be_chosen_for_every_game(client, game):
    client.post("/play/new/", {"game": game, "level": "expert"})
    assert (latest().rules, latest().level) == (NAMED_GAMES[game], "expert")


@pytest.mark.parametrize(("seats", "who"), [(4, "the other side"), (6, "each other side")])
def test_the_moons_rule_counts_the_other_sides(seats, who):
    lines = presenter_for(NAMED_GAMES["partners"].with_seats(seats)).rule_lines
    assert f"A moon gives {who} 26" in lines


def test_the_rules_at_a_table_of_partners_have_that_heading_once(client):
    client.post("/play/new/", {"game": "partners"})
    page = client.get("/learn/rules/", {"game": latest().token})
    assert len(re.findall(r">Partners</h\d>", page.text)) == 1
