"""The `hearts` command: Django's `manage.py` under another name."""

import atexit
import gc
import os
import sys
from pathlib import Path

from hearts_site import __version__
from hearts_site.config import data_folder

# These load no settings and no apps, so they start quickly, as other programs that run many at
# once require, and need neither a database nor a data folder.
STANDALONE_COMMANDS = {
    "hosting": "hearts_site",
    **dict.fromkeys(
        ("arena", "connect", "engine", "puzzles", "replay", "review", "train"), "games"
    ),
}
NEED_A_SITE = frozenset({"backup", "changepassword", "doctor", "transfer", "verify"})
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    # Django would answer each of these with its own version.
    if sys.argv[1:] == ["version"] or "--version" in sys.argv[1:3]:
        sys.stdout.write(f"hearts {__version__}\n")
        return

    # Collecting among the imported modules, and again at exit, is a quarter of a short command.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)

    # Not at the top, so that the lines above come before these imports.
    import django  # noqa: PLC0415
    from django.conf import settings  # noqa: PLC0415
    from django.core import exceptions, management  # noqa: PLC0415

    from hearts_site.config import environment, environment_file  # noqa: PLC0415
    from hearts_site.serving import unused_imports  # noqa: PLC0415

    command = sys.argv[1] if len(sys.argv) > 1 else ""
    if command == "serve":
        unused_imports.skip()
    try:
        if command in STANDALONE_COMMANDS:
            environment.refuse_unknown_names()
            settings.configure(USE_I18N=False, LOGGING_CONFIG=None)
            django.setup(set_prefix=False)
            app = STANDALONE_COMMANDS[command]
            management.load_command_class(app, command).run_from_argv(sys.argv)
            return
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
        environment_file.load("HEARTS_ENV_FILE")
        environment.refuse_unknown_names()
        if command in NEED_A_SITE and not {"-h", "--help"} & set(sys.argv):
            # Before the settings are loaded, which would create a mistyped folder.
            folder = environment.data_path("HEARTS_DATA_DIR")
            if command == "transfer" or not environment.text("DATABASE_URL"):
                if not data_folder.has_database(folder):
                    raise exceptions.ImproperlyConfigured(data_folder.no_database_message(folder))
            elif environment.text("HEARTS_DATA_DIR") and not folder.exists():
                raise exceptions.ImproperlyConfigured(
                    f"There is no folder {folder}. Is HEARTS_DATA_DIR right?"
                )
        # Django would put this error off, and then show it under a traceback.
        settings.INSTALLED_APPS  # noqa: B018
    except exceptions.ImproperlyConfigured as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")
    management.execute_from_command_line(sys.argv)
