"""The `hearts` command: Django's `manage.py` under another name."""

import os
import sys
from pathlib import Path

from hearts_site import __version__

# These load no settings and no apps, so they start quickly, as other programs that run many at
# once require, and need neither a database nor a data folder.
STANDALONE_COMMANDS = frozenset(
    {"arena", "engine", "hosting", "puzzles", "replay", "review", "train"}
)


def main() -> None:
    # Django would answer each of these with its own version.
    if sys.argv[1:] == ["version"] or "--version" in sys.argv[1:3]:
        sys.stdout.write(f"hearts {__version__}\n")
        return

    # Not at the top: each worker process imports this module again, and needs no Django.
    import django  # noqa: PLC0415
    from django.conf import settings  # noqa: PLC0415
    from django.core import exceptions, management  # noqa: PLC0415

    from hearts_site import environment_file  # noqa: PLC0415

    if len(sys.argv) > 1 and sys.argv[1] in STANDALONE_COMMANDS:
        settings.configure(USE_I18N=False, LOGGING_CONFIG=None)
        django.setup(set_prefix=False)
        management.load_command_class("games", sys.argv[1]).run_from_argv(sys.argv)
        return

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
    try:
        environment_file.load("HEARTS_ENV_FILE")
        # Django would put this error off, and then show it under a traceback.
        settings.INSTALLED_APPS  # noqa: B018
    except exceptions.ImproperlyConfigured as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")
    management.execute_from_command_line(sys.argv)
