"""A host's first commands, and their way back in."""

from io import StringIO
from urllib.parse import quote

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from tests.support.server import hearts

PASSWORD = "a new and long password"


def names_the_folder(result, folder):
    (line,) = result.stderr.splitlines()
    return str(folder) in line and "HEARTS_DATA_DIR" in line


@pytest.mark.slow
def test_an_administrator_can_be_made_before_the_first_serve(tmp_path):
    (tmp_path / "hearts.sqlite3").touch()  # Any of Django's own commands may leave this.
    made = hearts("createsuperuser", "--noinput", "--username=Ann", "--email=", data_dir=tmp_path)
    assert made.returncode == 0
    assert names_the_folder(made, tmp_path)
    verified = hearts("verify", data_dir=tmp_path)
    assert (verified.stdout, verified.stderr) == ("Replayed 0 games: no faults.\n", "")


@pytest.mark.parametrize("command", [["backup"], ["verify"], ["transfer"], ["changepassword", "a"]])
@pytest.mark.parametrize("folder", ["mistyped/hearts", "."])
def test_a_command_with_no_site_to_work_on_fails_and_creates_nothing(tmp_path, command, folder):
    result = hearts(*command, data_dir=tmp_path / folder)
    assert result.returncode == 1
    assert names_the_folder(result, tmp_path / folder)
    assert not list(tmp_path.iterdir())


def test_on_postgresql_too_a_mistyped_folder_is_not_created(tmp_path):
    url = f"postgres://{quote(str(tmp_path), safe='')}/hearts"
    result = hearts("verify", data_dir=tmp_path / "mistyped", DATABASE_URL=url)
    assert result.returncode == 1
    assert names_the_folder(result, tmp_path / "mistyped")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("typed", [["ann lee"], ["  ANN   Lee "], ["Ann", "Lee"]])
def test_changepassword_takes_any_spelling_and_lifts_a_lock_out(
    db, client, settings, monkeypatch, typed
):
    def sign_in(password):
        return client.post("/admin/login/", {"username": "Ann Lee", "password": password})

    User.objects.create_superuser("Ann Lee", password="the old password")
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in("wrong")
    assert sign_in("the old password").status_code == 429

    monkeypatch.setattr("getpass.getpass", lambda prompt: PASSWORD)
    assert "can sign in at once" in call_command("changepassword", *typed, stdout=StringIO())
    assert sign_in(PASSWORD).status_code == 302
    assert client.get("/admin/").status_code == 200


def test_changepassword_names_an_account_that_does_not_exist(db):
    User.objects.create_user("Ann")
    with pytest.raises(CommandError, match="No account is named “Anne”"):
        call_command("changepassword", "Anne")
