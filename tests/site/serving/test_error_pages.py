import pytest
from django.test import Client
from django.views import defaults


def test_a_missing_page(client):
    response = client.get("/no/such/page/")
    assert response.status_code == 404
    assert "not in the deck" in response.text


def test_a_form_without_its_token_says_what_to_do():
    response = Client(enforce_csrf_checks=True).post("/accounts/preferences/")
    assert response.status_code == 403
    assert "reload the page" in response.text


@pytest.mark.parametrize(
    ("view", "words"), [(defaults.bad_request, "misdeal"), (defaults.permission_denied, "peeking")]
)
def test_a_request_refused_before_any_middleware_ran(rf, view, words):
    assert words in view(rf.get("/"), Exception()).text


def test_a_server_error_needs_neither_a_request_nor_the_database(rf):
    assert "We dropped the cards" in defaults.server_error(rf.get("/")).text
