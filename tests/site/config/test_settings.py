"""What a host can set, and what they are told when it is wrong."""

import os
import re
import runpy
import stat

import pytest
from django.core.exceptions import ImproperlyConfigured

from games.connect.typed import TOKEN_VARIABLE
from hearts_site.config import environment
from tests.support.server import ROOT, SETTING_PREFIXES, hearts

SETTINGS = ROOT / "hearts_site" / "settings.py"
BEHIND_HTTPS = {"HEARTS_ORIGIN": "https://Hearts.example.org/", "HEARTS_PROXIES": "1"}


@pytest.fixture
def load(monkeypatch, tmp_path):
    """Reads the settings afresh, with only the given variables set."""

    def read(**variables):
        for name in [name for name in os.environ if name.startswith(SETTING_PREFIXES)]:
            monkeypatch.delenv(name)
        for name, value in {"HEARTS_DATA_DIR": str(tmp_path / "data"), **variables}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(SETTINGS))

    return read


def test_defaults(load, tmp_path):
    settings = load(HEARTS_PACE="", DATABASE_URL=" ")
    assert settings["DEBUG"] is False
    assert settings["HEARTS_PACE"] == 1
    clocks = [settings[f"HEARTS_{name}_SECONDS"] for name in ("CARD", "PASS", "MATCH")]
    assert clocks == [20, 45, 15]
    assert settings["DATABASES"]["default"]["NAME"].parent == tmp_path / "data"
    assert "console" in settings["EMAIL_BACKEND"]


def test_names_are_taken_as_people_type_them(load):
    settings = load(HEARTS_ORIGIN="http://Bücher.example:81/", HEARTS_SITE_NAME=" Our\n club ")
    assert settings["HEARTS_ORIGIN"] == "http://xn--bcher-kva.example:81"
    assert settings["HEARTS_SITE_NAME"] == "Our club"


@pytest.mark.parametrize("path", ["/Fun/hearts", "/Fun/hearts/", "//Fun//hearts/#top"])
def test_a_site_under_a_path_leaves_the_rest_of_the_domain_alone(load, path):
    settings = load(HEARTS_ORIGIN=f"https://Example.org{path}", HEARTS_PROXIES="1")
    assert settings["HEARTS_ORIGIN"] == "https://example.org"
    assert settings["HEARTS_PREFIX"] == "/Fun/hearts"
    assert not settings["SECURE_HSTS_INCLUDE_SUBDOMAINS"]
    assert load(**BEHIND_HTTPS)["SECURE_HSTS_INCLUDE_SUBDOMAINS"]


def test_the_secret_key_is_generated_once_and_private(load, tmp_path):
    key = load()["SECRET_KEY"]
    assert load()["SECRET_KEY"] == key
    assert load(HEARTS_DATA_DIR=str(tmp_path / "other"))["SECRET_KEY"] != key
    (file,) = (tmp_path / "data").iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_an_emptied_key_file_is_refused(load, tmp_path):
    load()
    (tmp_path / "data" / "secret-key").write_text("")
    with pytest.raises(ImproperlyConfigured, match="secret-key must be at least 50"):
        load()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("HEARTS_PACE", value) for value in ("fast", "-1", "nan", "inf")],
        ("HEARTS_CARD_SECONDS", "0"),
        ("HEARTS_DEBUG", "maybe"),
        ("HEARTS_PROXIES", "1.5"),
        ("HEARTS_BACKUP_HOURS", "daily"),
        ("HEARTS_BACKUP_KEEP", "0"),
        ("HEARTS_SITE_NAME", "n" * 101),
        ("HEARTS_SITE_NAME", "caf\udce9"),
        ("HEARTS_ORIGIN", "http://bü..example"),
        ("HEARTS_SECRET_KEY", "hunter2"),
        ("HEARTS_ORIGIN", "hearts.example.org"),
        ("HEARTS_ORIGIN", "http://example.org/our hearts/"),
        ("HEARTS_ORIGIN", "http://example.org/hearts/../"),
        ("HEARTS_ORIGIN", "http://example.org/hearts?a=1"),
        ("HEARTS_ORIGIN", "https://example.org"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/hearts"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/hearts"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost"),
        ("REDIS_URL", "localhost:6379"),
        ("HEARTS_PUSH_ORIGINS", "https://push.example.org, push.example.net"),
        ("EMAIL_URL", "smtp://me:hunter2@localhost"),
    ],
)
def test_a_bad_value_is_named_and_no_secret_is_repeated(load, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        load(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_services_are_read_from_urls(load):
    settings = load(
        DATABASE_URL="postgres://me:p%40ss@localhost:5433/hearts?sslmode=require",
        REDIS_URL="redis://localhost:6380/1",
        EMAIL_URL="smtp+tls://me%40example.org:secret@localhost",
        **BEHIND_HTTPS,
    )
    database = settings["DATABASES"]["default"]
    assert (database["NAME"], database["PASSWORD"], database["PORT"]) == ("hearts", "p@ss", 5433)
    assert database["OPTIONS"].keys() == {"connect_timeout", "pool", "sslmode"}
    assert "PubSub" in settings["CHANNEL_LAYERS"]["default"]["BACKEND"]
    assert settings["REDIS_URL"] == "redis://localhost:6380/1"
    assert (settings["EMAIL_HOST_USER"], settings["EMAIL_PORT"]) == ("me@example.org", 587)
    assert settings["EMAIL_BACKEND"] == "hearts_site.backends.smtp.EmailBackend"
    assert settings["HEARTS_ORIGIN"] == "https://hearts.example.org"
    assert "*" not in settings["ALLOWED_HOSTS"]


def test_the_command_gives_one_line_for_a_bad_setting(tmp_path):
    result = hearts("serve", data_dir=tmp_path, HEARTS_PACE="fast")
    assert result.returncode == 1
    assert result.stderr == "manage.py: HEARTS_PACE must be a number from 0 to 100, not 'fast'.\n"


def test_the_command_gives_one_line_for_an_unwritable_folder(tmp_path):
    (tmp_path / "file").touch()
    result = hearts("serve", data_dir=tmp_path / "file" / "data")
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "Cannot write to the data folder" in line
    assert "HEARTS_DATA_DIR" in line


@pytest.mark.parametrize("command", ["serve", "backup", "check", "replay"])
def test_an_unknown_name_stops_every_command_and_creates_nothing(tmp_path, command):
    result = hearts(command, data_dir=tmp_path / "data", HEARTS_PRIVAT="1")
    assert result.returncode == 1
    assert "HEARTS_PRIVAT is not a setting. Did you mean HEARTS_PRIVATE?" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hearts_site_name", "HEARTS_SITE_NAME"),
        ("HEART_PRIVATE", "HEARTS_PRIVATE"),
        ("HEARTS_DATABASE_URL", "DATABASE_URL"),
        ("HEARTS_OWN_NOTE", "HEARTS_"),
    ],
)
def test_an_unknown_name_gets_the_nearest_real_one(monkeypatch, typed, meant):
    monkeypatch.setenv(typed, "1")
    with pytest.raises(ImproperlyConfigured, match=f"{typed} is not a setting.*mean {meant}"):
        environment.refuse_unknown_names()


def test_the_names_of_kubernetes_and_of_other_programs_are_allowed(tmp_path):
    ends = ["SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT", "PORT_80_TCP"]
    ends += ["PORT_80_TCP_PROTO", "PORT_80_TCP_PORT", "PORT_80_TCP_ADDR", "DB_SERVICE_HOST"]
    names = {f"HEARTS_{end}": "1" for end in ends}
    result = hearts("check", data_dir=tmp_path, HEARTBEAT_URL="1", **names)
    assert (result.returncode, result.stderr) == (0, "")


def test_replay_makes_no_data_folder(tmp_path):
    result = hearts("replay", "-", "--json", input="{}", data_dir=tmp_path / "data")
    assert result.stdout.startswith('{"error"')
    assert not (tmp_path / "data").exists()


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    result = hearts("check", "--deploy", "--fail-level=WARNING", data_dir=tmp_path, **BEHIND_HTTPS)
    assert result.returncode == 0, result.stderr


def test_every_variable_is_documented():
    source = SETTINGS.read_text() + SETTINGS.with_name("cli.py").read_text()
    read = set(re.findall(r'(?:environment\w*|languages)\.\w+\(\s*"([A-Z_]+)"', source))
    read.add(TOKEN_VARIABLE)
    manual = (ROOT / "docs" / "settings.md").read_text()
    assert read == set(environment.NAMES)
    assert read == set(re.findall(r"^\| `([A-Z_]+)`", manual, re.MULTILINE))
