from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from tests.accounts.steps import sign_in, signed_in

PLAYERS = "/admin/accounts/user/"


def test_createsuperuser_respects_taken_names(monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "a-long-password")
    flags = ["--noinput", "--email", "root@example.org", "--username"]
    call_command("createsuperuser", *flags, "Émile", stdout=StringIO())
    assert User.objects.get(is_superuser=True).check_password("a-long-password")
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", *flags, "ÉMILE")


def test_a_player_cannot_sign_in_to_the_panel(client, ada):
    assert sign_in(client, "Ada", url="/admin/login/").status_code == 200
    assert signed_in(client) is None


def test_failed_sign_ins_are_listed_under_a_plain_name(staff):
    apps = {app["name"]: app["models"] for app in staff.get("/admin/").context["app_list"]}
    assert [model["object_name"] for model in apps["Failed sign-ins"]] == ["AccessAttempt"]


def test_players_are_found_in_any_case(staff, ada):
    dmitri = User.objects.create_user("Дмитрий")
    assert list(staff.get(PLAYERS, {"q": "ДМИТ"}).context["cl"].result_list) == [dmitri]


def test_a_rename_cannot_take_a_name_and_frees_the_old_one(staff, ada, new_names):
    page = f"{PLAYERS}{ada.pk}/change/"
    assert "That name is taken" in staff.post(page, {"username": "ROOT"}).text
    staff.post(page, {"username": "Lovelace"})
    assert User.objects.named("lovelace").get() == ada
    assert new_names == ["Lovelace"]
    assert not User.objects.named("ada").exists()


def test_a_password_set_by_staff_ends_the_sessions(staff, ada, ended):
    form = {"password1": "jack-of-diamonds", "password2": "jack-of-diamonds"}
    staff.post(f"{PLAYERS}{ada.pk}/password/", {"usable_password": "true", **form})
    assert ended == [(ada.pk, None)]
