"""Reads the address, the token and the engine's command as people type or paste them."""

import ipaddress
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from .errors import ConnectError

TOKEN_VARIABLE = "HEARTS_TOKEN"  # noqa: S105 (a name)
API_PATH = "/api/v1"
DEEPEST_PREFIX = 6
_WRAPPING = "\"'`‘’“”„«»<> \t\r\n\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}\ufeff"
_LOCAL_NAME = re.compile(r"[^.]+|.*\.(localhost|local|lan|internal|home\.arpa)")


def read_token(typed: str) -> str:
    """Return the token without quotes, spaces or a leading "Bearer". Errors never quote it."""
    token = re.sub(rf"(?i)^(bearer\s|{TOKEN_VARIABLE}=)", "", typed.strip(_WRAPPING))
    token = "".join(token.split()).strip(_WRAPPING)
    if not token:
        raise ConnectError(
            f"{TOKEN_VARIABLE} is not set. Make a bot on the site's page /accounts/bots/, and "
            f"put its token in that variable: export {TOKEN_VARIABLE}=hearts_..."
        )
    if not re.fullmatch(r"[\w.~+/=-]{8,200}", token, re.ASCII):
        raise ConnectError(f"{TOKEN_VARIABLE} does not hold a token. Copy the whole token again.")
    return token


def possible_roots(typed: str) -> list[str]:
    """Return the addresses at which the site may be, the longest first.

    Any part of the path may be the site's prefix, and the rest a page. Without a scheme, only a
    local host is tried by plain HTTP, so that the token never crosses the internet by accident.
    """
    text = typed.strip(_WRAPPING)
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        parts.port  # noqa: B018 (raises for a port that is not a number)
    except ValueError:
        parts = urlsplit("")
    host = parts.hostname or ""
    if not re.fullmatch(r"[\w.:-]+", host) or parts.scheme not in ("", "http", "https"):
        raise ConnectError("URL must be the site's address, such as https://hearts.example.org.")
    if "@" in parts.netloc:
        raise ConnectError(f"URL must have no name or password. The token is in {TOKEN_VARIABLE}.")
    scheme = parts.scheme or ("http" if _is_local(host) and parts.port != 443 else "https")
    path = f"{parts.path}/".partition(f"{API_PATH}/")[0]
    segments = [each for each in path.split("/") if each][:DEEPEST_PREFIX]
    origin = f"{scheme}://{parts.netloc.lower()}"
    return ["/".join([origin, *segments[:depth]]) for depth in range(len(segments), -1, -1)]


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host))


def is_command_line(word: str) -> bool:
    """Whether one argument is a whole quoted command, and not a program's name or path."""
    try:
        return len(word.split()) > 1 and not Path(word).is_file()
    except OSError:  # too long for a path
        return True


def shell_command(words: Sequence[str]) -> str:
    """Return the line that the shell runs. The arena's prefix `cmd:` is allowed."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    first, *rest = words
    first = first.removeprefix("cmd:")
    # A single word is left to the shell as well, which expands a ~ or a variable in it.
    is_path_with_spaces = len(first.split()) > 1 and not is_command_line(first)
    return f"{join([first]) if is_path_with_spaces else first} {join(rest)}".strip()
