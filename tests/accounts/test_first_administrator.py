"""The link that makes a site's first administrator."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.services.ops import first_administrator
from tests.support.client import Visitor
from tests.support.server import Server

pytestmark = pytest.mark.django_db

PASSWORD = "a long enough phrase"


def new_link():
    return reverse("first_administrator", args=[first_administrator.new_token()])


def fields(name, again=PASSWORD):
    return {"username": name, "password1": PASSWORD, "password2": again}


def administrators():
    return [user.name for user in User.objects.filter(is_superuser=True, is_staff=True)]


def test_it_works_once_even_on_a_private_site(client, settings):
    settings.HEARTS_PRIVATE = True
    link = new_link()
    assert "Become the administrator" in client.get(link).text
    assert client.post(link, fields("Ann", again="a slip")).status_code == 200
    for _ in range(2):  # A double click.
        assert client.post(link, fields("Ann")).url == "/admin/"
    assert client.get("/admin/").status_code == 200
    assert Client().post(link, fields("Bob")).status_code == 410
    assert administrators() == ["Ann"]
    User.objects.update(is_superuser=False)
    assert Client().post(link, fields("Bob")).status_code == 410


def test_a_guest_becomes_the_administrator_and_keeps_their_game(client):
    table = client.post("/play/").url
    guest = User.objects.get()
    client.post(new_link(), fields("Ann"))
    assert User.objects.get(is_superuser=True) == guest
    assert client.get(table).status_code == client.get("/admin/").status_code == 200


def test_a_wrong_old_or_needless_link_makes_no_account(client):
    def is_refused(link):
        return client.post(link, fields("Bob")).status_code == 410

    replaced, link = new_link(), new_link()
    assert is_refused(replaced)
    assert is_refused(link[:-2] + "/")
    assert is_refused(reverse("first_administrator", args=["ñ"]))
    with time_machine.travel(timezone.now() + timedelta(hours=24, minutes=1)):
        assert is_refused(link)
    User.objects.create_superuser("Ann")
    assert is_refused(link)
    assert first_administrator.new_token() is None
    assert User.objects.count() == 1


def test_the_slower_of_two_simultaneous_forms_is_refused(client, monkeypatch):
    link = new_link()
    monkeypatch.setattr(first_administrator, "is_valid", lambda token: True)
    client.post(link, fields("Ann"))
    assert "does not work" in Client().post(link, fields("Bob")).text
    assert [user.name for user in User.objects.all()] == ["Ann"]


@pytest.mark.slow
def test_a_container_prints_it_once_and_no_address_of_its_own(tmp_path):
    with Server(tmp_path, {"HEARTS_CONTAINER": "1"}, host="0.0.0.0") as server:
        path, token = re.search(r"localhost:\d+(/accounts/\w+/(\w{32})/)", server.log).groups()
        visitor = Visitor(server)
        visitor.get(path, b"username=Ann")
        assert visitor.status == 403  # The refusal is logged with its path.
        visitor.post(path, **fields("Ann"))
        assert server.db.query("SELECT username FROM accounts_user WHERE is_superuser")
    assert server.log.count(token) == 1
    assert "network" not in server.log
