"""The base class of commands that need no database."""

import io
import os
import sys
from typing import Any

from django.core.management.base import BaseCommand

INTERRUPTED = 130
BROKEN_PIPE = 141


class StandaloneCommand(BaseCommand):
    """Runs no system checks, and exits without a traceback on a closed pipe or Ctrl-C."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def run_from_argv(self, argv: list[str]) -> None:
        # Threads only slow down arrays this small. numpy reads these variables on import.
        for library in ("OMP", "OPENBLAS", "MKL"):
            os.environ.setdefault(f"{library}_NUM_THREADS", "1")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            super().run_from_argv(argv)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except BrokenPipeError:
            # Python flushes once more as it exits, and would report the closed pipe then.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(BROKEN_PIPE)

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        finally:
            self.stdout.flush()
