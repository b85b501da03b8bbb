"""`hearts serve` as a part of a cluster."""

import os
import sys
from pathlib import Path
from typing import Any

from .part import HOST, Part

HEARTS = (sys.executable, "-m", "hearts_site")
_SETTING_PREFIXES = ("HEARTS_", "EMAIL_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
_READY = "Hearts is ready"


def process_environment(settings: dict[str, str]) -> dict[str, str]:
    """Return the environment without the shell's settings, which may name a real database."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_SETTING_PREFIXES)}
    return {**inherited, "PYTHONUNBUFFERED": "1", **settings}


class SiteServer(Part):
    """A change to `settings` or `program` takes effect at its next start."""

    def __init__(self, name: str, folder: Path) -> None:
        super().__init__(name, folder)
        self.settings: dict[str, str] = {}
        self.program = list(HEARTS)
        self._starts_before = 0

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def command(self) -> list[str]:
        self._starts_before = self.log.count(_READY)
        return [*self.program, "serve", "--host", HOST, "--port", str(self.port)]

    def process_options(self) -> dict[str, Any]:
        return {"env": process_environment(self.settings)}

    def is_ready(self) -> bool:
        return self.log.count(_READY) > self._starts_before
