from datetime import timedelta

import pytest
from axes.models import AccessAttempt, AccessAttemptExpiration
from django.conf import settings
from django.db.models import F
from django.test import Client

from accounts.models import User
from accounts.signals import guest_merged
from tests.accounts.steps import errors, sign_in, signed_in
from tests.support.people import PASSWORD, become


def fail(client, name, times):
    for _ in range(times):
        sign_in(client, name, "wrong")


def test_case_and_spaces_are_ignored(client, ada):
    assert sign_in(client, " aDA ").url == "/"
    assert signed_in(client) == ada


def test_a_wrong_name_and_a_wrong_password_look_alike(client, ada):
    wrong_password = errors(sign_in(client, "Ada", "wrong"))
    assert "do not match" in wrong_password
    assert errors(sign_in(client, "Nobody")) == wrong_password
    assert signed_in(client) is None


def test_signing_out_takes_a_post_and_is_announced(client, ada, ended):
    become(client, ada)
    key = client.session.session_key
    assert client.get("/accounts/logout/").status_code == 405
    client.post("/accounts/logout/")
    assert signed_in(client) is None
    assert ended == [(ada.pk, key)]


def test_a_stranger_signing_out_ends_nothing(client, ended):
    assert client.post("/accounts/logout/").status_code == 302
    assert ended == []


@pytest.mark.parametrize("url", ["/accounts/login/", "/admin/login/"])
def test_a_guest_is_merged_into_the_account(client, guest, merged, ended, url):
    ada = User.objects.create_superuser("Ada", password=PASSWORD, preferences={"felt": "blue"})
    guest.preferences = {"felt": "wine", "deck": "four"}
    guest.save()
    sign_in(client, "Ada", url=url)
    assert merged == [(guest.pk, ada.pk)]
    assert ended == [(guest.pk, None)]  # on every device
    assert list(User.objects.all()) == [ada]
    assert signed_in(client).preferences == {"felt": "blue", "deck": "four"}


def test_a_wrong_password_leaves_the_guest_alone(client, ada, guest, merged):
    sign_in(client, "Ada", "wrong")
    assert signed_in(client) == guest
    assert merged == []


def test_a_merge_that_fails_loses_nothing(client, ada, guest):
    def refuse(**kwargs):
        raise RuntimeError("no room")

    guest_merged.connect(refuse)
    try:
        with pytest.raises(RuntimeError, match="no room"):
            sign_in(client, "Ada")
    finally:
        guest_merged.disconnect(refuse)
    assert signed_in(client) == guest


def test_guessing_is_held_up_under_every_spelling(client, ada):
    fail(client, "ADA", settings.AXES_FAILURE_LIMIT // 2)
    fail(client, " ada", settings.AXES_FAILURE_LIMIT // 2)
    response = sign_in(client, "Ada")
    assert response.status_code == 429
    assert "Try again in 5 minutes" in response.text
    assert signed_in(client) is None


def test_guessing_locks_out_neither_the_household_nor_the_owner_elsewhere(client, ada):
    bob = User.objects.create_user("Bob", password=PASSWORD)
    fail(client, "Ada", settings.AXES_FAILURE_LIMIT)
    sign_in(client, "Bob")
    assert signed_in(client) == bob
    elsewhere = Client(REMOTE_ADDR="203.0.113.9")
    sign_in(elsewhere, "Ada")
    assert signed_in(elsewhere) == ada


def test_the_wait_ends(client, ada):
    fail(client, "Ada", settings.AXES_FAILURE_LIMIT)
    wait = timedelta(minutes=5, seconds=1)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - wait)
    AccessAttemptExpiration.objects.update(expires_at=F("expires_at") - wait)
    sign_in(client, "Ada")
    assert signed_in(client) == ada


def test_success_starts_the_count_again(client, ada):
    for _ in range(2):
        fail(client, "ADA", settings.AXES_FAILURE_LIMIT - 1)
        assert sign_in(client, "Ada").status_code == 302


def test_a_mistyped_password_is_not_stored(client, ada):
    sign_in(client, "Ada", "queen-of-spades-12")
    assert "queen-of-spades" not in str(AccessAttempt.objects.values().get())
