"""The doctor's checks. tests/site/proxies has those that need a real proxy."""

import shutil
from datetime import timedelta
from email.message import Message
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from accounts.models import User
from hearts_site.doctor import address, headers, probe, services, storage
from hearts_site.storage import backups
from tests.support.cluster.part import free_port
from tests.support.mail import AUTHORITY, PASSWORD, USER, MailServer


def faults(check):
    return " ".join(f"{each.text} {each.cure}" for each in check() if each.state == "fault")


def test_each_fault_is_printed_with_its_cure(db, settings, monkeypatch):
    call_command("doctor", stdout=(said := StringIO()))
    assert said.getvalue().endswith("No faults.\n")

    settings.DEBUG = True
    settings.HEARTS_ORIGIN = f"http://127.0.0.1:{free_port()}"
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}"
    nearly_full = shutil.disk_usage(settings.HEARTS_DATA_DIR)._replace(free=1024)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: nearly_full)
    MigrationRecorder(connection).record_applied("games", "9999_from_the_future")
    with pytest.raises(SystemExit, match="1"):
        call_command("doctor", stdout=(said := StringIO()))
    assert said.getvalue().endswith("\n5 faults.\n")
    for cure in (
        "HEARTS_DEBUG",
        "Free some space",
        "Install that version",
        "REDIS_URL",
        "its proxy",
    ):
        assert cure in said.getvalue()


def test_a_backup_is_missed_only_once_it_is_overdue(ann, settings, tmp_path):
    settings.HEARTS_DATA_DIR = tmp_path
    assert not faults(storage.check_backups)
    User.objects.update(date_joined=timezone.now() - timedelta(days=3))
    assert "no backup yet" in faults(storage.check_backups)
    (backups.backups_folder() / "auto-20200101-000000").mkdir(parents=True)
    assert "hearts backup" in faults(storage.check_backups)
    backups.new_folder(backups.backups_folder(), backups.AUTOMATIC).mkdir()
    assert not faults(storage.check_backups)


def test_the_mail_server_is_signed_in_to_and_sent_nothing(settings, monkeypatch, tmp_path):
    AUTHORITY.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    server = MailServer().start()
    settings.EMAIL_BACKEND = "hearts_site.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = USER, PASSWORD
    try:
        assert [each.state for each in services.check_mail()] == ["ok"]
        settings.EMAIL_HOST_PASSWORD = "mistyped"
        said = faults(services.check_mail)
    finally:
        server.stop()
    assert "the password in `EMAIL_URL`" in said
    assert "mistyped" not in said
    assert "the port" in faults(services.check_mail)
    assert not server.received


@pytest.mark.parametrize(
    ("policy", "blocking"),
    [
        ("default-src 'self'; img-src 'self' data:; frame-ancestors 'none'", []),
        ("default-src https: data:; form-action *.example.org", []),
        ("form-action 'none'; form-action 'self'", ["form-action"]),
        ("default-src 'none'; script-src 'self'", ["style-src", "connect-src", "img-src"]),
        ("base-uri 'self', sandbox allow-scripts", ["sandbox"]),
    ],
)
def test_a_policy_is_harmful_if_it_blocks_the_site_itself(policy, blocking):
    sent = Message()
    sent["Content-Security-Policy"] = policy
    found = headers.harmful(sent, "https://hearts.example.org/")
    assert [name.partition(": ")[2] for name in found] == blocking


def test_only_a_signed_challenge_is_answered(client, db):
    challenge = probe.new_challenge()
    assert client.get(f"/doctor/?{challenge}").json()["proof"] == probe.proof(challenge)
    assert client.get(f"/doctor/?{challenge}x").status_code == 404


def test_the_first_page_waits_for_no_other_server(staff, settings):
    settings.HEARTS_ORIGIN = f"http://127.0.0.1:{free_port()}"
    silent = f"{address.site_address()} does not answer"
    first_page = staff.get("/admin/").text
    assert "The data folder" in first_page
    assert silent not in first_page
    assert silent in staff.get("/admin/checks/").text
    User.objects.update(is_superuser=False)
    assert "The data folder" not in staff.get("/admin/").text
