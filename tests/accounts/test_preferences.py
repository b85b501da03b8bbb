import re

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from accounts.preferences import COOKIE, DEFAULTS, preferences_of
from tests.accounts.steps import sign_in, sign_up, signed_in
from tests.support.people import become

URL = "/accounts/preferences/"


def shown(client):
    """The preferences on a page's <html> that differ from the defaults."""
    tag = re.search(r"<html[^>]*>", client.get(URL).text)[0]
    found = dict(re.findall(r'data-(\w+)="([^"]*)"', tag))
    assert found.keys() == DEFAULTS.keys()
    return dict(found.items() - DEFAULTS.items())


def test_a_visitor_keeps_preferences_without_becoming_a_user(client):
    assert shown(client) == {}
    client.post(URL, {"theme": "dark"})
    client.post(URL, {"felt": "wine"})
    assert shown(client) == {"theme": "dark", "felt": "wine"}
    assert not User.objects.exists()


def test_an_account_keeps_them_on_every_device(client, ada):
    become(client, ada)
    client.post(URL, {"pace": "quick"})
    client.post(URL, {"deck": "four"})
    assert shown(become_elsewhere(client, ada)) == {"pace": "quick", "deck": "four"}
    ada.refresh_from_db()
    assert preferences_of(ada)["pace"] == "quick"


def become_elsewhere(client, user):
    other = type(client)()
    become(other, user)
    return other


def test_what_a_visitor_chose_follows_them_into_a_new_account(client):
    client.post(URL, {"pace": "relaxed"})
    sign_up(client, "Grace")
    assert preferences_of(signed_in(client))["pace"] == "relaxed"


def test_a_cookie_never_replaces_an_account_s_own_choices(client, ada):
    User.objects.update(preferences={"theme": "light"})
    client.post(URL, {"theme": "dark", "felt": "blue"})
    sign_in(client, "Ada")
    assert shown(client) == {"theme": "light"}


def test_a_value_that_is_not_offered_is_named_and_nothing_is_saved(client, guest):
    response = client.post(URL, {"theme": "dark", "felt": "tartan"})
    assert response.status_code == 400
    assert "felt must be one of green, blue" in response.text
    assert shown(client) == {}


def test_a_damaged_cookie_keeps_its_good_parts(client):
    client.cookies[COOKIE] = 'theme:"><b>|||onload:x|felt:plum|size'
    assert shown(client) == {"felt": "plum"}


def test_stored_values_that_are_not_offered_give_the_defaults():
    for stored in ({"pace": "ludicrous", "felt": ["blue"], "other": "x"}, [], None):
        assert preferences_of(User(preferences=stored)) == DEFAULTS
    assert preferences_of(AnonymousUser()) == DEFAULTS
