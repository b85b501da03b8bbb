import re

import pytest
from django.conf import settings as site_settings
from django.test import Client

from accounts.views.passwords import RESETS_TO_MAILBOX
from tests.accounts.steps import errors, sign_in, signed_in
from tests.support.notifications import deliver
from tests.support.people import PASSWORD, become

NEW = "jack-of-diamonds-10"
NEW_TWICE = {"new_password1": NEW, "new_password2": NEW}


@pytest.fixture(autouse=True)
def _origin(settings):
    settings.HEARTS_ORIGIN = "http://testserver"


def ask_for_link(client, email="ada@example.org", **request):
    response = client.post("/accounts/password_reset/", {"email": email}, **request)
    deliver()
    return response


def link_in(mail):
    return re.search(r"http\S+", mail.body)[0]


def test_changing_the_password_signs_out_other_devices(client, ada, ended):
    phone = Client()
    become(phone, become(client, ada))
    client.post("/accounts/password_change/", {"old_password": PASSWORD, **NEW_TWICE})
    assert signed_in(client).check_password(NEW)
    assert signed_in(phone) is None
    assert ended == [(ada.pk, None)]


def test_changing_the_password_takes_the_old_one(client, ada, ended):
    become(client, ada)
    response = client.post("/accounts/password_change/", {"old_password": "wrong", **NEW_TWICE})
    assert "incorrectly" in errors(response)
    assert ended == []


def test_a_weak_new_password_is_refused(client, ada):
    become(client, ada)
    form = {"old_password": PASSWORD, "new_password1": "qj10", "new_password2": "qj10"}
    assert "too short" in errors(client.post("/accounts/password_change/", form))


def test_a_mailed_link_resets_the_password_once_and_ends_the_wait(client, ada, mailoutbox, ended):
    for _ in range(site_settings.AXES_FAILURE_LIMIT):
        sign_in(client, "Ada", "forgotten")
    ask_for_link(client, " ADA@example.org ")
    (mail,) = mailoutbox
    assert mail.to == ["ada@example.org"]
    done = client.post(client.get(link_in(mail)).url, NEW_TWICE, follow=True)
    assert "Sign in as Ada" in done.text
    assert ended == [(ada.pk, None)]
    sign_in(client, "Ada", NEW)
    assert signed_in(client) == ada
    assert "no longer works" in Client().get(link_in(mail), follow=True).text


def test_someone_playing_as_a_guest_can_ask_for_a_link(client, ada, guest, mailoutbox):
    ask_for_link(client)
    assert len(mailoutbox) == 1


def test_an_unknown_address_gets_the_same_page_and_no_mail(client, ada, mailoutbox):
    assert ask_for_link(client, "bob@example.org").url == ask_for_link(client).url
    assert len(mailoutbox) == 1


@pytest.mark.parametrize(
    ("origin", "lan_origin", "start"),
    [
        ("https://hearts.example.org", None, "https://hearts.example.org/"),
        (None, "http://192.168.1.5:8000", "http://192.168.1.5:8000/"),
        (None, None, "http://testserver:80/"),
    ],
)
def test_the_link_ignores_the_host_header(client, ada, capsys, settings, origin, lan_origin, start):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    settings.HEARTS_ORIGIN, settings.HEARTS_LAN_ORIGIN = origin, lan_origin
    ask_for_link(client, headers={"host": "elsewhere.test"})
    assert f"\n{start}accounts/reset/" in capsys.readouterr().out


def test_a_mailbox_is_not_flooded(client, ada, mailoutbox):
    for _ in range(RESETS_TO_MAILBOX.count):
        ask_for_link(client)
    assert "Too many links" in errors(ask_for_link(client, "ADA@example.org"))
    assert len(mailoutbox) == RESETS_TO_MAILBOX.count


@pytest.mark.parametrize("email", ["new@example.org", ""])
def test_the_address_is_changed_or_removed_only_with_the_password(client, ada, email):
    become(client, ada)
    refused = client.post("/accounts/", {"email": email, "password": "wrong"})
    assert errors(refused) == "That is not your password."
    assert signed_in(client).email == "ada@example.org"
    client.post("/accounts/", {"email": email, "password": PASSWORD})
    assert signed_in(client).email == email


def change(client, old, new):
    fields = {"old_password": old, "new_password1": new, "new_password2": new}
    return client.post("/accounts/password_change/", fields, follow=True).text


@pytest.mark.parametrize("just_changed", [False, True])
def test_a_wrong_old_password_is_refused_even_if_the_new_is_the_present_one(
    client, ada, just_changed
):
    become(client, ada)
    present = "jack-of-diamonds-10" if just_changed else PASSWORD
    if just_changed:
        assert "Your password is changed" in change(client, PASSWORD, present)
    page = change(client, "not the old one", present)
    assert "now your password" not in page
    assert 'id="id_old_password_error"' in page


def test_the_old_password_cannot_be_guessed_without_limit(client, ada):
    become(client, ada)
    for _ in range(10):
        assert "Too many tries" not in change(client, "a guess", "jack-of-diamonds-10")
    assert "Too many tries" in change(client, PASSWORD, "jack-of-diamonds-10")
    ada.refresh_from_db()
    assert ada.check_password(PASSWORD)
