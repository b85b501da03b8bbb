import pytest
from django.db import IntegrityError

from accounts.limits import RateLimit
from accounts.models import User
from accounts.views import account
from tests.accounts.steps import errors, sign_in, sign_up, signed_in
from tests.support.people import PASSWORD, become


def test_signing_up_needs_no_address_and_signs_in(client):
    assert sign_up(client, "Ada").url == "/"
    user = signed_in(client)
    assert (user.name, user.email, user.is_guest) == ("Ada", "", False)
    assert user.check_password(PASSWORD)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  Mary   Jane ", "Mary Jane"),
        (" " + "x" * 24 + " ", "x" * 24),
        ("Jose\u0301", "José"),
        ("Ｊｏ", "Jo"),
        *[(name, name) for name in ["Дмитрий", "王小明", "अनिल", "علی\u200cرضا", "O’Neil"]],
    ],
)
def test_names_as_people_type_them(client, typed, stored):
    sign_up(client, typed)
    assert signed_in(client).name == stored


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("x" * 25, "at most 24 characters"),
        ("x" * 100_000, "at most 24 characters"),
        ("   ", "required"),
        ("\u3164", "required"),
        ("<b>Ada</b>", "cannot contain “<”"),
        ("Ada\u202e", "an invisible character"),
        ("Ada\x00", "an invisible character"),
        ("...", "a letter or a digit"),
        ("guest 1234", "kept for guests"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_bad_name_is_refused_with_its_cause(client, name, cause):
    assert cause in errors(sign_up(client, name))
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ada", "ADA"),
        ("Ada", "A\u200dda"),
        ("Émile", "émile"),
        ("Дмитрий", "дМИТРИЙ"),
        ("Straße", "STRASSE"),
        ("O'Neil", "o’neil"),
    ],
)
def test_spellings_of_one_name_are_one_account(client, first, second):
    owner = User.objects.create_user(first, password=PASSWORD)
    assert errors(sign_up(client, second)) == "That name is taken."
    sign_in(client, second)
    assert signed_in(client) == owner
    with pytest.raises(IntegrityError):
        User.objects.create_user(second)


def test_a_name_taken_after_the_form_checked_it(client, ada, guest, monkeypatch):
    monkeypatch.setattr(User, "validate_unique", lambda *args, **kwargs: None)
    assert errors(sign_up(client, "ada")) == "That name is taken."
    assert signed_in(client).is_guest


def test_a_weak_password_is_refused_and_the_rest_is_kept(client):
    response = sign_up(client, "Ada", "password", email="ada@example.org")
    assert response.context["form"].errors == {"password1": ["This password is too common."]}
    assert 'value="ada@example.org"' in response.text


def test_a_guest_becomes_the_account(client, guest, new_names):
    User.objects.update(nickname="Addy", preferences={"deck": "four"})
    assert 'value="Addy"' in client.get("/accounts/signup/").text
    sign_up(client, "Ada")
    user = signed_in(client)
    assert (user.pk, user.name, user.is_guest) == (guest.pk, "Ada", False)
    assert new_names == ["Ada"]
    assert user.preferences == {"deck": "four"}
    assert User.objects.count() == 1


def test_a_guest_is_not_offered_the_hidden_username(client, guest):
    assert guest.username not in client.get("/accounts/signup/").text


def test_signing_up_while_signed_in_leaves_the_first_account_alone(client, ada, ended):
    become(client, ada)
    key = client.session.session_key
    sign_up(client, "Bob")
    assert signed_in(client).name == "Bob"
    assert User.objects.get(pk=ada.pk).name == "Ada"
    assert (ada.pk, key) in ended


@pytest.mark.parametrize(("asked", "reached"), [("/join/AB/", "/join/AB/"), ("//evil.test/", "/")])
def test_it_goes_on_only_within_the_site(client, asked, reached):
    assert sign_up(client, "Ada", next=asked).url == reached


def test_accounts_from_one_address_are_limited(client, monkeypatch):
    monkeypatch.setattr(account, "NEW_ACCOUNTS", RateLimit("test", 1, 60))
    sign_up(client, "Ada")
    response = sign_up(client, "Bob")
    assert response.status_code == 429
    assert "Too many new accounts" in errors(response)
    assert User.objects.count() == 1
