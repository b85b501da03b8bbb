"""Reads settings from environment variables. A bad value raises a one-line error that names it."""

import errno
import math
import os
import re
import secrets
import tempfile
import unicodedata
import warnings
import zoneinfo
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import idna
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from environ import Env

from hearts_site.config import data_folder

SHORTEST_SECRET_KEY = 50

# Every variable that the site reads. Commands that load no settings check against it too.
NAMES = (
    "DATABASE_URL",
    "EMAIL_FROM",
    "EMAIL_URL",
    "HEARTS_AUTO_REVIEW",
    "HEARTS_BACKUP_HOURS",
    "HEARTS_BACKUP_KEEP",
    "HEARTS_CARD_SECONDS",
    "HEARTS_CONTAINER",
    "HEARTS_DATA_DIR",
    "HEARTS_DEBUG",
    "HEARTS_ENV_FILE",
    "HEARTS_LANGUAGE",
    "HEARTS_MATCH_SECONDS",
    "HEARTS_METRICS_TOKEN",
    "HEARTS_ORIGIN",
    "HEARTS_PACE",
    "HEARTS_PASS_SECONDS",
    "HEARTS_PRIVATE",
    "HEARTS_PROXIES",
    "HEARTS_PUSH_ORIGINS",
    "HEARTS_SECRET_KEY",
    "HEARTS_SITE_NAME",
    "HEARTS_TIME_ZONE",
    "HEARTS_TOKEN",
    "REDIS_URL",
)
# Kubernetes sets these in every pod, for a service called hearts, or hearts-db and the like.
_KUBERNETES = re.compile(
    r"HEARTS_(\w+_)?(SERVICE_(HOST|PORT(_\w+)?)|PORT(_\d+_(TCP|UDP|SCTP)(_(PROTO|PORT|ADDR))?)?)"
)


def text(name: str, default: str = "") -> str:
    """Read a variable. One that is set but empty counts as not set."""
    return os.environ.get(name, "").strip() or default


def refuse_unknown_names() -> None:
    """Refuse unknown HEARTS_ variables: a misspelt HEARTS_PRIVATE would leave a site public."""
    for name in sorted(os.environ.keys() - set(NAMES)):
        typed = name.upper()
        if not typed.startswith("HEART") or _KUBERNETES.fullmatch(name):
            continue
        # HEARTBEAT_URL is another program's, but HEART_PRIVATE is a typo.
        likeness = 0 if typed.startswith("HEARTS_") else 0.85
        if nearest := get_close_matches(typed, NAMES, n=1, cutoff=likeness):
            raise ImproperlyConfigured(
                f"{name} is not a setting. Did you mean {nearest[0]}? Correct it, or unset it."
            )


def line(name: str, *, longest: int) -> str:
    """Read a variable as one line of plain text."""
    value = " ".join(text(name).split())
    if len(value) > longest:
        raise ImproperlyConfigured(f"{name} may have {longest} characters, not {len(value)}.")
    if any(unicodedata.category(character) in {"Cc", "Cs"} for character in value):
        raise ImproperlyConfigured(f"{name} must be plain text in UTF-8, not {value!r}.")
    return value


def flag(name: str, *, default: bool = False) -> bool:
    value = text(name, str(int(default)))
    if value.lower() in {"1", "true", "yes", "on"}:
        return True
    if value.lower() in {"0", "false", "no", "off"}:
        return False
    raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")


def number(name: str, default: float, *, least: float, most: float) -> float:
    value = text(name, str(default))
    try:
        parsed = float(value)
    except ValueError:
        parsed = math.nan
    if not least <= parsed <= most:
        raise ImproperlyConfigured(
            f"{name} must be a number from {least:g} to {most:g}, not {value!r}."
        )
    return parsed


def count(name: str, default: int = 0, *, least: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} up, not {value!r}.")
    return int(value)


def time_zone(name: str) -> str:
    """Read a variable as the name of a time zone, in any case and with spaces or underscores."""
    value = text(name, "UTC")
    if value == "UTC":
        return value  # Listing the zones opens 600 files.
    zones = {each.lower(): each for each in zoneinfo.available_timezones() - {"localtime"}}
    typed = "_".join(value.lower().split())
    if typed in zones:
        return zones[typed]
    cities = {key.rpartition("/")[2]: zones[key] for key in sorted(zones, reverse=True)}
    known = cities | zones
    # Etc/GMT+2 is two hours behind UTC, so no zone is suggested for an offset.
    nearest = [] if re.search(r"\d", typed) else get_close_matches(typed, known, n=1, cutoff=0.8)
    hint = f" Did you mean {known[nearest[0]]}?" if nearest else ""
    raise ImproperlyConfigured(
        f"{name} must name a time zone, such as America/Los_Angeles, not {value!r}.{hint}"
    )


def url(name: str, *schemes: str) -> SplitResult | None:
    """Read a variable as a URL. Errors never quote it, since it may hold a password."""
    if not (value := text(name)):
        return None
    try:
        parts = urlsplit(value)
        parts.port  # noqa: B018 (raises for a port that is not a number)
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a malformed host or port.") from None
    if parts.scheme not in schemes or "://" not in value:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ImproperlyConfigured(f"{name} must start with {starts}.")
    return parts


def origin(name: str) -> SplitResult | None:
    """Read a site's address. Its `path` is empty, or a prefix such as /hearts."""
    if not (parts := url(name, "https", "http")):
        return None
    if not parts.hostname or parts.query or parts.username:
        raise ImproperlyConfigured(
            f"{name} must be an address such as https://hearts.example.org or "
            "https://example.org/hearts."
        )
    try:
        parts = parts._replace(path=path_prefix(parts.path))
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} has a malformed path: {error}.") from None
    if not parts.netloc.isascii():
        try:
            host = ascii_host(str(parts.hostname))
        except UnicodeError as error:
            raise ImproperlyConfigured(f"{name} has a malformed host: {error}.") from None
        return parts._replace(netloc=f"{host}:{parts.port}" if parts.port else host)
    return parts


def path_prefix(path: str) -> str:
    """Return a URL's path as "" or "/hearts", or raise ValueError."""
    segments = [each for each in path.split("/") if each]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", each, re.ASCII) for each in segments):
        raise ValueError("use only a-z, A-Z, digits and - _ ~ . with no dot after a slash")
    return "".join(f"/{each}" for each in segments)


def origins(name: str) -> list[str]:
    """Read a list of origins, separated by commas or spaces."""
    listed = [each.lower().rstrip("/") for each in text(name).replace(",", " ").split()]
    if not all(re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]{1,5})?", each) for each in listed):
        raise ImproperlyConfigured(
            f"{name} must list addresses with no path, such as https://push.example.org."
        )
    return listed


def ascii_host(host: str) -> str:
    """Return a host name in the ASCII (IDNA) form that browsers send, or raise UnicodeError."""
    return idna.encode(host, uts46=True).decode().removesuffix(".")


def service(name: str, parse: Callable[[str], dict[str, Any]], *schemes: str) -> dict[str, Any]:
    """Parse the URL in a variable, such as the database's, into Django settings. {} if unset."""
    if url(name, *schemes) is None:
        return {}
    with warnings.catch_warnings(action="error"):
        try:
            return parse(text(name))
        except (ValueError, Warning):
            raise ImproperlyConfigured(f"{name} is not a well-formed URL.") from None


def database(name: str) -> dict[str, Any]:
    config = service(name, Env.db_url_config, "postgres", "postgresql")
    if config and not config["NAME"]:
        raise ImproperlyConfigured(f"{name} must end with a database's name, such as /hearts.")
    return config


def email(name: str) -> dict[str, Any]:
    return service(name, Env.email_url_config, "smtp", "smtp+tls", "smtp+ssl")


def data_path(name: str) -> Path:
    default = platformdirs.user_data_dir("hearts", appauthor=False)
    return Path(os.path.expanduser(text(name, default))).absolute()  # noqa: PTH111 (never raises)


def data_dir(name: str) -> Path:
    """The data folder, made if it is missing and proven to be writable."""
    folder = data_path(name)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        # Not by opening them: closing a database's file drops this process's locks on it.
        for file in data_folder.database_parts(folder / data_folder.DATABASE):
            if not os.access(file, os.R_OK | os.W_OK) and file.exists():
                raise PermissionError(errno.EACCES, f"Permission denied for {file.name}")
        data_folder.decompress_in_place(folder)
    except data_folder.GZIP_ERRORS as error:
        raise ImproperlyConfigured(f"The backup in {folder} is damaged ({error}).") from None
    except OSError as error:
        cause = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        cure = _container_cure(folder, error) or f"Correct that, or set {name} to another folder."
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({cause}). {cure}"
        ) from None
    return folder


def _container_cure(folder: Path, error: OSError) -> str:
    """Return how to make a container's volume usable after this error, or "" if not known."""
    if not flag("HEARTS_CONTAINER"):
        return ""
    if error.errno == errno.EROFS:
        return "Mount a volume there, without `:ro`."
    if not isinstance(error, PermissionError):
        return ""
    owner = f"{os.getuid()}:{os.getgid()}"
    return (
        f"The site runs as user {owner}. Give it the volume with `docker compose run --rm "
        f"--user root --entrypoint chown hearts -R {owner} {folder}`, or set `user:` in "
        "compose.yaml to the volume's owner. With SELinux, add `:Z` to the volume's line."
    )


def secret_key(name: str, folder: Path) -> str:
    """Return Django's secret key, from the environment or generated once in the data folder."""
    source, key = name, text(name)
    if not key:
        path = folder / data_folder.SECRET_KEY
        try:
            if not path.exists():
                _write_once(path, secrets.token_urlsafe(SHORTEST_SECRET_KEY))
            source, key = f"The key in {path}", path.read_text("utf-8", "replace").strip()
        except OSError as error:
            message = f"Cannot use {path} ({error.strerror}). {_container_cure(folder, error)}"
            raise ImproperlyConfigured(message.strip()) from None
    if len(key) < SHORTEST_SECRET_KEY:
        raise ImproperlyConfigured(
            f"{source} must be at least {SHORTEST_SECRET_KEY} characters long."
        )
    return key


def _write_once(path: Path, content: str) -> None:
    """Create a private file atomically, unless it exists. If processes race, the first wins."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        os.link(draft, path)
    except FileExistsError:
        pass
    except OSError:  # Some file systems have no hard links.
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
