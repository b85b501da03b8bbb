"""The identifiers of this process and of the installed build."""

import hashlib
import secrets
from functools import cache
from pathlib import Path

from django.conf import settings

PROCESS = secrets.token_hex(6)
_PACKAGES = ("accounts", "games", "hearts_site")


def presence_key(process: str) -> str:
    """Return the Redis key that exists for as long as this server process is running."""
    return f"hearts:server:{process}"


@cache
def build_id() -> str:
    """A hash of the installed code, translations, templates and static files."""
    root = Path(__file__).resolve().parents[3]
    trees = [(root / package, "*.py") for package in _PACKAGES]
    trees += [(settings.ASSETS_DIR / name, "*.*") for name in ("templates", "static")]
    trees += [(Path(folder), "*.mo") for folder in settings.LOCALE_PATHS]
    digest = hashlib.sha256()
    for folder, pattern in trees:
        for path in sorted(folder.rglob(pattern)):
            if path.is_file() and not path.name.startswith("."):
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]
