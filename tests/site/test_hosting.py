"""`hearts hosting`. tests/cluster/test_hosted.py runs what it writes."""

import stat
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from hearts_site.config.environment_file import parse


def hosting(*arguments):
    said = StringIO()
    call_command("hosting", *map(str, arguments), stdout=said, stderr=said)
    return said.getvalue()


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" https://Example.org/ ", "example.org"),
        ("HTTP://example.org.:80", "example.org"),
        ("example.org:443/", "example.org"),
        ("example.org:8443", "example.org:8443"),
        ("Bücher.example", "xn--bcher-kva.example"),
        ("straße.example", "xn--strae-oqa.example"),
        ("例え。example", "xn--r8jz45g.example"),
    ],
)
def test_a_domain_is_taken_as_typed(tmp_path, typed, address):
    assert f"https://{address}/" in hosting(typed, tmp_path)
    files = contents(tmp_path)
    assert parse(files["hearts.env"])["HEARTS_ORIGIN"] == f"https://{address}"
    assert files["Caddyfile"].startswith(address + " {")


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "a b.org",
        "a.org {",
        "*.a.org",
        "a..org",
        "me@a.org",
        "ftp://a.org",
        "a.org:x",
        "a.org/b c",
        "a.org/b*",
        "a.org/b?c=d",
    ],
)
def test_what_is_no_domain_is_refused(tmp_path, typed):
    with pytest.raises(CommandError, match="domain"):
        hosting(typed, tmp_path)
    assert contents(tmp_path) == {}


def test_a_site_under_a_path_takes_only_that_path(tmp_path):
    assert "https://example.org/Hearts/\n" in hosting("Example.org/Hearts/", tmp_path)
    files = contents(tmp_path)
    assert parse(files["hearts.env"])["HEARTS_ORIGIN"] == "https://example.org/Hearts"
    assert files["Caddyfile"].startswith("example.org/Hearts, example.org/Hearts/* {")
    assert "respond /Hearts/metrics 404" in files["Caddyfile"]


def test_nothing_is_overwritten_unasked_or_lost_when_asked(tmp_path):
    assert hosting("example.org", tmp_path) == hosting("example.org", tmp_path)
    settings = tmp_path / "hearts.env"
    assert stat.S_IMODE(settings.stat().st_mode) == 0o640
    settings.write_text("MINE=1")
    (tmp_path / "Caddyfile").unlink()
    before = contents(tmp_path)
    with pytest.raises(CommandError, match=r"different hearts\.env.*--force"):
        hosting("example.org", tmp_path)
    assert contents(tmp_path) == before

    hosting("example.org", tmp_path, "--force")
    hosting("example.net", tmp_path, "--force")
    assert contents(tmp_path)["hearts.env.old"] == "MINE=1"
    assert "example.net" in settings.read_text()


def test_force_changes_the_address_and_keeps_the_hosts_own_settings(tmp_path):
    hosting("example.org", tmp_path)
    settings, unit = tmp_path / "hearts.env", tmp_path / "hearts.service"
    own = settings.read_text().replace("/var/lib/hearts", "/var/lib/hearts/club")
    own = own.replace("PROXIES=1", "PROXIES=2") + "# Members only\nHEARTS_PRIVATE=1\n"
    settings.write_text(own)
    hosting("example.org", tmp_path)  # One's own settings are no difference.
    unit.write_text(unit.read_text().replace("Restart=", "Environment=HEARTS_PACE=2\nRestart="))
    hosting("example.net", tmp_path, "--force")
    assert settings.read_text() == own.replace("https://example.org", "https://example.net")
    assert unit.read_text().count("\nEnvironment=") == 2
    assert "\nEnvironment=HEARTS_PACE=2\n" in unit.read_text()

    settings.write_text("HEARTS_PRIVATE=1 # members")
    before = contents(tmp_path)
    with pytest.raises(CommandError, match="line 1"):
        hosting("example.org", tmp_path, "--force")
    assert contents(tmp_path) == before


def test_a_folder_or_port_that_cannot_work_is_named(tmp_path):
    (tmp_path / "file").touch()
    for arguments, cause in [
        ([tmp_path / "file"], "It is a file"),
        ([tmp_path / "a*b"], "in its path"),
        ([tmp_path, "--port=80"], "--port must be"),
    ]:
        with pytest.raises(CommandError, match=cause):
            hosting("example.org", *arguments)
    tmp_path.chmod(0o700)
    assert f"cannot reach what is under {tmp_path}." in hosting("example.org", tmp_path / "etc")
