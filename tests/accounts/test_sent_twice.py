"""An account form that is sent twice counts once."""

import copy
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client

from accounts.models import Invitation, User
from tests.accounts.steps import errors, signed_in
from tests.support.client import Visitor
from tests.support.notifications import deliver
from tests.support.people import PASSWORD, become

SIGN_UP = {"username": "Bea", "password1": PASSWORD, "password2": PASSWORD, "next": "/lobby/"}

either_way = pytest.mark.parametrize("answer_arrives", [True, False])


@pytest.fixture
def client():
    return Client(enforce_csrf_checks=True)


def filled(client, page, fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(page).text)[1]
    return {**fields, "csrfmiddlewaretoken": token}


def send_twice(client, page, fields, answer_arrives, action=None):
    form, cookies = filled(client, page, fields), copy.deepcopy(client.cookies)
    first = client.post(action or page, form)
    if not answer_arrives:
        client.cookies = cookies
    second = client.post(action or page, form)
    assert (second.status_code, second.get("Location")) == (302, first.url)


@either_way
@pytest.mark.parametrize("as_guest", [False, True])
@pytest.mark.parametrize("invited", [False, True])
def test_sign_up(client, settings, answer_arrives, as_guest, invited):
    settings.HEARTS_PRIVATE = invited
    page = Invitation.objects.create().get_absolute_url() if invited else "/accounts/signup/"
    if as_guest:
        become(client, User.objects.create_guest())
    send_twice(client, page, SIGN_UP, answer_arrives)
    assert signed_in(client) == User.objects.get(username="Bea") == User.objects.get()
    assert client.get("/lobby/").text.count("Your account is ready") == 1


@pytest.mark.parametrize("as_guest", [False, True])
def test_two_sign_ups_at_the_same_moment(server, as_guest):
    first, second = Visitor(server), Visitor(server)
    first.press("/play/") if as_guest else first.get("/accounts/signup/")
    for cookie in first.cookies:
        second.cookies.set_cookie(copy.copy(cookie))
    fields = SIGN_UP | {"username": f"Twice {as_guest}"}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: each.post("/accounts/signup/", **fields), (first, second)))
    for visitor in (first, second):
        assert visitor.url.endswith("/lobby/")
        assert f"<h1>Twice {as_guest}</h1>" in visitor.get("/accounts/")


def test_another_browser_or_another_password_is_no_repeat(client):
    form, cookies = filled(client, "/accounts/signup/", SIGN_UP), copy.deepcopy(client.cookies)
    client.post("/accounts/signup/", form)
    client.cookies = cookies
    other_password = dict.fromkeys(["password1", "password2"], "not-the-same-one")
    assert "taken" in errors(client.post("/accounts/signup/", form | other_password))
    other = Client(enforce_csrf_checks=True)
    assert "taken" in errors(
        other.post("/accounts/signup/", filled(other, "/accounts/signup/", SIGN_UP))
    )
    assert signed_in(client) is signed_in(other) is None


@either_way
@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_sign_in(client, guest, ada, page, answer_arrives):
    User.objects.filter(pk=ada.pk).update(is_staff=True)
    send_twice(client, page, {"username": "ada ", "password": PASSWORD}, answer_arrives)
    assert signed_in(client) == ada


def test_a_form_without_its_token_signs_nobody_in(client, guest, ada):
    form = {"username": "Ada", "password": PASSWORD}
    assert client.post("/accounts/login/", form).status_code == 403
    assert signed_in(client) == guest


@either_way
def test_sign_out(client, ada, answer_arrives):
    become(client, ada)
    send_twice(client, "/accounts/", {}, answer_arrives, action="/accounts/logout/")
    assert signed_in(client) is None


@either_way
def test_asking_for_a_reset_link(client, ada, mailoutbox, answer_arrives):
    send_twice(client, "/accounts/password_reset/", {"email": ada.email}, answer_arrives)
    deliver()
    assert len(mailoutbox) == 1


def test_changing_the_password(client, ada):
    become(client, ada)
    new = dict.fromkeys(["new_password1", "new_password2"], "jack-of-diamonds-10")
    send_twice(client, "/accounts/password_change/", {"old_password": PASSWORD, **new}, True)
    assert signed_in(client).check_password("jack-of-diamonds-10")
