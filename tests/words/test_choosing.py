"""Whose language a page, a letter or a download is in."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts.models import Admission, User
from hearts_site.config import languages
from tests.history.games import play, solo_game
from tests.support.notifications import deliver
from tests.support.people import PASSWORD
from tests.support.text import download

pytestmark = pytest.mark.django_db


def shown(client, path="/learn/", asks=""):
    page = client.get(path, headers={"Accept-Language": asks}, follow=True)
    return re.search(r'<html lang="([\w-]+)"', page.text)[1]


@pytest.mark.parametrize(
    ("asks", "expected"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("nl, fr;q=0.4, en;q=0.3", "fr"),
        ("en-GB", "en"),
        ("de;q=0", "es"),
        ("ja, *", "es"),
        (";;\\", "es"),
    ],
)
def test_the_browser_decides_and_else_the_site(client, settings, asks, expected):
    settings.HEARTS_LANGUAGE = "es"
    assert shown(client, asks=asks) == shown(client, "/nowhere/", asks) == expected


def test_a_visitors_choice_beats_the_browser_and_leads_back_to_the_page(client):
    for page, back in (("http://testserver/lobby/?a=1",) * 2, ("https://elsewhere.test/", "/")):
        sent = client.post("/accounts/language/", {"language": "fr"}, headers={"Referer": page})
        assert sent.url == back
    assert client.post("/accounts/language/", {"language": "tlh"}).status_code == 400
    assert shown(client, asks="de") == "fr"
    assert not User.objects.exists()
    client.post("/accounts/preferences/", {"language": "auto"})
    assert shown(client, asks="de") == "de"


def test_it_can_be_chosen_at_the_door_of_a_private_site_and_stays_with_the_account(
    client, settings
):
    settings.HEARTS_PRIVATE = True
    assert Admission.current().is_private
    ann = User.objects.create_user("Ann", password=PASSWORD, preferences={"theme": "dark"})
    client.post("/accounts/language/", {"language": "de"})
    assert shown(client) == "de"
    client.post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    ann.refresh_from_db()
    assert ann.preferences == {"theme": "dark", "language": "de"}


def test_a_letter_is_in_its_readers_language(client, mailoutbox):
    for name, chosen in (("Ann", {"language": "fr"}), ("Bo", {})):
        address = f"{name}@example.org"
        User.objects.create_user(name, address, PASSWORD, preferences=chosen)
        client.post(
            "/accounts/password_reset/", {"email": address}, headers={"Accept-Language": "de"}
        )
    deliver()
    french, german = mailoutbox
    assert "mot de passe" in french.body
    assert "Passwort" in german.body


def test_downloads_are_the_same_in_every_language(client):
    ann = User.objects.create_user("Ann")
    play(solo_game(ann))
    client.force_login(ann)
    paths = ("/history/games.csv", "/history/games.jsonl")
    english = [download(client, path) for path in paths]
    client.post("/accounts/language/", {"language": "de"})
    assert [download(client, path) for path in paths] == english


@pytest.mark.parametrize("given", ["de", " DE ", "de-AT", "de_DE.UTF-8", "German", "deutsch"])
def test_the_hosts_setting_takes_any_spelling(monkeypatch, given):
    monkeypatch.setenv("HEARTS_LANGUAGE", given)
    assert languages.from_environment("HEARTS_LANGUAGE") == "de"


def test_an_unknown_language_is_refused_with_the_known_ones(monkeypatch):
    monkeypatch.setenv("HEARTS_LANGUAGE", "Klingon")
    with pytest.raises(ImproperlyConfigured, match=r"one of en, de, .*not 'Klingon'"):
        languages.from_environment("HEARTS_LANGUAGE")
