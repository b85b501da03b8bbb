"""HEARTS_ENV_FILE: the lines that are read, and those that are refused as ambiguous."""

import pytest

from hearts_site.config.environment_file import parse
from tests.support.server import hearts


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("postgres://h:p$x#1@db/hearts?a=1&b=2", "postgres://h:p$x#1@db/hearts?a=1&b=2"),
        ("  two  words \t", "two  words"),
        ("The $5 table", "The $5 table"),
        ("it's so", "it's so"),
        (r"a\\b\ \#c\$HOME", r"a\b #c$HOME"),
        (r"'$HOME `id` # a\' ", "$HOME `id` # a\\"),
        (r'"\"\$HOME\\ \n #"', r'"$HOME\ \n #'),
        ("''", ""),
        ("", ""),
    ],
)
def test_a_value_is_read_as_systemd_reads_it(written, value):
    text = f"# A=it's $$ \\\n ; B=2\n\nNAME=old\n NAME = {written}\nLAST=1"
    assert parse(text) == {"NAME": value, "LAST": "1"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export B=hunter2", "not NAME=value"),
        ("hunter2", "not NAME=value"),
        ("B='hunter2", "quote open"),
        ('B= "hunter2', "quote open"),
        ('B="hunter2\\', "quote open"),
        ("B=/x/hunter2 # my data", "a comment"),
        ("B= ; hunter2", "a comment"),
        ('B="hunter2" # mine', "after its closing quote"),
        ("B=$HOME/hunter2", "not expanded"),
        ('B="${HOME}/hunter2"', "not expanded"),
        ("B=/home/$user/hunter2", "not expanded"),
        ("B=$(cat hunter2)", "not expanded"),
        ("B=`cat hunter2`", "not expanded"),
        ("B=hunter2\\", "ends with a backslash"),
        ("B=hunter2 \\ ", "ends with a backslash"),
        ("B=C:\\hunter2", "has a backslash"),
        ("B=hunter2 HEARTS_PRIVATE=1", "second setting"),
        ("HEARTS_DATA_DIR=hunter2", "full path"),
        ("HEARTS_DATA_DIR='$HOME/hunter2'", "full path"),
    ],
)
def test_an_ambiguous_line_is_named_but_not_quoted(line, cause):
    with pytest.raises(ValueError, match=f"^line 2 .*{cause}") as refusal:
        parse(f"""A=1\n{line}\nHEARTS_PRIVATE=1\nC=it's a 12" screen\n""")
    assert "hunter2" not in str(refusal.value)


def test_a_file_that_hearts_hosting_once_wrote_is_still_read():
    written = (
        "# The site's settings: see docs/settings.md. After a change: systemctl restart hearts\n"
        "# Do not source this file in a shell, which reads & # and $ differently.\n"
        "HEARTS_DATA_DIR=/var/lib/hearts\nHEARTS_ORIGIN=https://example.org\nHEARTS_PROXIES=1\n\n"
        "#HEARTS_BACKUP_HOURS=24\nHEARTS_SITE_NAME=Friday Hearts\n"
    )
    assert list(parse(written).values()) == [
        *("/var/lib/hearts", "https://example.org", "1", "Friday Hearts")
    ]


def test_an_unknown_name_in_the_file_stops_the_command(tmp_path):
    (file := tmp_path / "hearts.env").write_text("HEARTS_PRIVAT=1")
    result = hearts("check", data_dir=tmp_path, HEARTS_ENV_FILE=file)
    assert (result.returncode, "Did you mean HEARTS_PRIVATE?" in result.stderr) == (1, True)


def test_the_file_fills_in_what_the_real_environment_leaves_unset(tmp_path):
    file = tmp_path / "hearts.env"
    file.write_bytes(b"HEARTS_METRICS_TOKEN=a&b#$c\r\nHEARTS_PACE=2\r\nHEARTS_PROXIES='3'\r\n")
    settings = {"HEARTS_ENV_FILE": file, "HEARTS_PACE": 5, "HEARTS_PROXIES": ""}
    shown = hearts("diffsettings", data_dir=tmp_path, **settings).stdout
    assert "HEARTS_METRICS_TOKEN = 'a&b#$c'" in shown
    assert "HEARTS_PACE = 5" in shown
    assert "HEARTS_PROXIES = 3" in shown


def test_a_missing_file_gets_one_line(tmp_path):
    result = hearts("backup", data_dir=tmp_path, HEARTS_ENV_FILE=tmp_path / "typo.env")
    (line,) = result.stderr.splitlines()
    assert "typo.env, which HEARTS_ENV_FILE names: No such file" in line
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])


def test_a_value_that_the_locale_cannot_hold_is_named_with_a_cure_that_works(tmp_path):
    (file := tmp_path / "hearts.env").write_text("HEARTS_SITE_NAME=Cœurs", "utf-8")
    settings = {"HEARTS_ENV_FILE": file, "LC_ALL": "C"}
    (line,) = hearts("check", data_dir=tmp_path, PYTHONUTF8=0, **settings).stderr.splitlines()
    assert "HEARTS_SITE_NAME has a character" in line
    assert "PYTHONUTF8=1" in line
    assert "Cœurs" in hearts("diffsettings", data_dir=tmp_path, PYTHONUTF8=1, **settings).stdout
