"""A press sent twice counts once, and a new press counts again."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from datetime import timedelta
from threading import Barrier

import pytest
from django.contrib.auth import get_user
from django.db.models import F
from django.test import Client

from accounts.models import User
from games.models import Game
from games.models.server.idempotency import IdempotencyKey
from games.services.core.reading import game_record
from games.services.modes import solo
from games.services.play import opening
from tests.history.games import play, solo_game
from tests.support.client import GAME_FORM, Visitor
from tests.support.people import person

pytestmark = pytest.mark.django_db

BUTTONS = {
    "play now": ("/", "/play/", {}),
    "deal": ("/play/new/", "/play/new/", GAME_FORM),
    "friend": ("/", "/play/friend/", {}),
    "online": ("/", "/play/online/", {"queue": "chips"}),
    "guided": ("/", "/play/guided/", {}),
    "quiet lobby": ("/lobby/", "/play/", {}),
}


def hidden_fields(html, action):
    """Of the form that leads there, or else of the page's one form."""
    forms = re.findall(r"<form.*?</form>", html, re.DOTALL)
    form = next((each for each in forms if f'action="{action}"' in each), forms[0])
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))


def form_of(browser, page="/", action="/play/"):
    return hidden_fields(browser.get(page).text, action)


def twin_of(browser):
    """The same browser, before it has had an answer."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = copy(browser.cookies)
    twin.cookies.update({name: copy(each) for name, each in browser.cookies.items()})
    return twin


def let_pass(**time):
    gone = timedelta(**time)
    IdempotencyKey.objects.update(
        answered_at=F("answered_at") - gone, expires_at=F("expires_at") - gone
    )


@pytest.fixture
def visitor():
    return Client(enforce_csrf_checks=True)


@pytest.mark.parametrize("button", BUTTONS)
def test_the_same_form_again_gets_the_first_answer(visitor, button):
    page, action, chosen = BUTTONS[button]
    fields = form_of(visitor, page, action) | chosen
    twin = twin_of(visitor)
    first, doubled = visitor.post(action, fields), twin.post(action, fields)
    let_pass(days=1)
    later = visitor.post(action, fields)
    assert first.url == doubled.url == later.url == Game.objects.get().get_absolute_url()
    assert get_user(twin) == get_user(visitor) == User.objects.get()


def test_play_it_from_here_counts_once_for_each_position(visitor):
    review = f"/games/{play(solo_game(person())).token}/review/"
    action = f"{review}practice/"
    fields = form_of(visitor, review, action)
    tables = [visitor.post(action, fields | {"at": at}).url for at in (4, 4, 8)]
    assert tables[0] == tables[1] != tables[2]
    assert Game.objects.count() == 3


def test_a_doubled_upload_is_told_what_the_first_was_and_a_later_one_that_it_is_known(visitor):
    text = "\n".join(json.dumps(game_record(play(solo_game(person())))) for _ in range(2))
    fields = form_of(visitor, "/history/data/", "/history/data/") | {"text": text}
    for browser in (twin_of(visitor), visitor):
        assert browser.post("/history/data/", fields, follow=True).text.count("Uploaded 2") == 1
    let_pass(seconds=10)
    assert "you already have" in visitor.post("/history/data/", fields, follow=True).text
    assert (Game.objects.count(), User.objects.filter(hosted_games__kind="imported").count()) == (
        4,
        2,
    )


def test_a_page_loaded_again_starts_another_game(visitor):
    assert len({visitor.post("/play/", form_of(visitor)).url for _ in range(2)}) == 2


def test_a_script_that_sends_no_key_gets_a_game_for_each_post(visitor):
    visitor.post("/play/", form_of(visitor))
    for token in (visitor.cookies["csrftoken"].value, form_of(visitor)["csrfmiddlewaretoken"]) * 2:
        visitor.post("/play/", {"csrfmiddlewaretoken": token})
    assert Game.objects.count() == 5


@pytest.mark.parametrize("who", ["another browser", "elsewhere", "later", "signed up", "a member"])
def test_a_replayed_key_gives_a_stranger_nothing(visitor, who):
    fields, stranger, extra = form_of(visitor), twin_of(visitor), {}
    first = visitor.post("/play/", fields)
    if who == "another browser":
        stranger = Client(enforce_csrf_checks=True)
        fields = form_of(stranger) | {"press": fields["press"]}
    elif who == "elsewhere":
        extra = {"REMOTE_ADDR": "127.0.0.2"}
    elif who == "later":
        let_pass(minutes=3)
    elif who == "signed up":
        User.objects.update(is_guest=False)
    else:
        stranger.force_login(person(), "django.contrib.auth.backends.ModelBackend")
    assert stranger.post("/play/", fields, **extra).url not in (first.url, "/")
    assert get_user(stranger) != get_user(visitor)


def test_a_refused_press_can_be_tried_again(visitor, monkeypatch):
    fields = form_of(visitor)
    with monkeypatch.context() as patch:
        patch.setattr(opening, "MAX_OPEN_TABLES", 0)
        assert visitor.post("/play/", fields).url == "/"
    assert visitor.post("/play/", fields).url == Game.objects.get().get_absolute_url()


def test_neither_a_fault_nor_a_crash_blocks_the_press(visitor, monkeypatch):
    visitor.post("/play/friend/", form_of(visitor, action="/play/friend/"))
    fields = form_of(visitor)
    with monkeypatch.context() as patch:
        patch.delattr(solo, "start_solo_game")
        with pytest.raises(AttributeError):
            visitor.post("/play/", fields)
    assert IdempotencyKey.objects.count() == 1
    visitor.post("/play/", fields)
    IdempotencyKey.objects.update(answered_at=None)  # as if the process had died at work
    let_pass(days=8)
    assert IdempotencyKey.expired().count() == 2
    assert visitor.post("/play/", fields).url == Game.objects.latest("pk").get_absolute_url()


def test_presses_at_once_make_one_guest_and_one_game(server):
    first = Visitor(server)
    fields = hidden_fields(first.get("/"), "/play/")
    twins = [Visitor(server) for _ in range(4)]
    for twin in twins:
        for cookie in first.cookies:
            twin.cookies.set_cookie(cookie)
    together = Barrier(len(twins))

    def press(twin):
        together.wait()
        return twin.press("/play/", press=fields["press"])

    with ThreadPoolExecutor(len(twins)) as pool:
        (token,) = set(pool.map(press, twins))
    for twin in twins:
        with twin.at(token) as line:
            assert len(line.hand) == 13
