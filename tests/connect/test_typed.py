"""The address, the token and the command, as people type them."""

import pytest
from django.core.management import CommandError, load_command_class

from games.connect.errors import ConnectError
from games.connect.typed import possible_roots, read_token, shell_command
from tests.connect.stand_in import TOKEN


@pytest.mark.parametrize(
    ("typed", "roots"),
    [
        ("localhost:8000", ["http://localhost:8000"]),
        ("192.168.1.7:8000/", ["http://192.168.1.7:8000"]),
        ("[::1]:8000", ["http://[::1]:8000"]),
        (" <Hearts.Example.org> ", ["https://hearts.example.org"]),
        ("example.org:8000", ["https://example.org:8000"]),
        ("HTTP://example.org/api/v1", ["http://example.org"]),
        ("example.org/api/v1/openapi.json", ["https://example.org"]),
        ("example.org/hearts/?a=1#b", ["https://example.org/hearts", "https://example.org"]),
    ],
)
def test_addresses(typed, roots):
    assert possible_roots(typed) == roots


@pytest.mark.parametrize(
    "typed", ["", "ftp://example.org", "python low.py", "example.org:port", "http://[", "a:b@c.org"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ConnectError, match="URL must"):
        possible_roots(typed)


@pytest.mark.parametrize(
    "form", [" {}\r\n", "'{}'", "“{}”", "Bearer {}", 'HEARTS_TOKEN="{}"', "\ufeff{}\u00a0"]
)
def test_a_pasted_token(form):
    assert read_token(form.format(TOKEN)) == TOKEN


def parse(*words):
    return (
        load_command_class("games", "connect").create_parser("hearts", "connect").parse_args(words)
    )


@pytest.mark.parametrize(
    "words",
    [
        ["--games=2", "site", "hearts", "engine", "--level", "hard", "--s", "1"],
        ["site", "--games", "2", "hearts", "engine", "--level", "hard", "--s", "1"],
        ["site", "--games", "2", "--", "hearts", "engine", "--level", "hard", "--s", "1"],
        ["--games=2", "site", "cmd:hearts engine --level hard --s 1"],
        ["site", "hearts engine --level hard --s 1", "--games", "2"],
    ],
)
def test_the_engines_options_are_told_from_ours(words):
    options = parse(*words)
    assert (options.url, options.games, options.level, options.jobs) == ("site", 2, None, 4)
    assert shell_command(options.words) == "hearts engine --level hard --s 1"


def test_words_with_spaces_stay_whole(tmp_path):
    (program := tmp_path / "my bot").touch()
    options = parse("site", str(program), "--jobs", "a b")
    assert shell_command(options.words) == f"'{program}' --jobs 'a b'"


@pytest.mark.parametrize("words", [["site"], ["site", "--games=1"], ["site", " "]])
def test_a_missing_command_is_named(words):
    with pytest.raises(CommandError, match="COMMAND is missing"):
        parse(*words)
