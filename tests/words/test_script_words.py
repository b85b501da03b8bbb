"""The catalogue that the scripts read."""

import re

import pytest

from games.live.runtime.identity import build_id
from tests.words.catalogue import LANGUAGE, disguised, write_language

pytestmark = pytest.mark.django_db


def address(client):
    return re.search(r'src="(/words/[^"]+)"', client.get("/learn/").text)[1]


def test_it_is_kept_for_ever_whoever_asks(client):
    client.post("/play/")
    response = client.get(address(client))
    assert "immutable" in response["Cache-Control"]
    assert "Cookie" not in response.get("Vary", "")
    assert not response.cookies


def test_another_builds_address_is_answered_but_not_kept(client):
    response = client.get("/words/en/older.js")
    assert (response.status_code, response["Cache-Control"]) == (200, "no-store")


def test_a_language_that_the_site_lacks_is_not_found(client):
    assert client.get(f"/words/tlh/{build_id()}.js").status_code == 404


def test_it_holds_only_our_scripts_sentences_in_one_language(client, settings, tmp_path):
    settings.LOCALE_PATHS = [tmp_path]
    settings.LANGUAGES = [("en", "English"), ("de", "German"), (LANGUAGE, "Made up")]
    write_language(tmp_path)
    settings.HEARTS_LANGUAGE = LANGUAGE
    made_up = client.get(address(client)).text
    assert disguised("Saved.").encode("unicode_escape").decode() in made_up
    assert "Skip to content" not in made_up
    # Django's admin panel has German sentences in the same domain.
    for language in ("en", "de"):
        assert "newcatalog" not in client.get(f"/words/{language}/{build_id()}.js").text
