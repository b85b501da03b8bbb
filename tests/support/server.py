"""The real `hearts serve`, in a process of its own."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from django.core.files import locks

from tests.support.database import Database, copy_of
from tests.support.tracebacks import TRACEBACKS

ROOT = Path(__file__).resolve().parents[2]
HEARTS = [sys.executable, str(ROOT / "manage.py")]
PATIENCE = 90  # Seconds. Only a fault takes this long.
READY = re.compile(r"Hearts is ready at http://\S+:(\d+)/")
SCHEMA_SOURCES = ("requirements.txt", "[ag]*/migrations/*.py", "[ag]*/models/**/*.py")
SETTING_PREFIXES = ("HEARTS_", "EMAIL_", "DJANGO_", "DATABASE_URL", "REDIS_URL")


def environment(data_dir, **settings):
    """A host's environment: nothing is set but the data folder and what is given."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(SETTING_PREFIXES)}
    given = {name: str(value) for name, value in settings.items()}
    return {**inherited, "HEARTS_DATA_DIR": str(data_dir), **given}


def hearts(*args, data_dir, input=None, **settings):  # noqa: A002
    """Run a `hearts` command to its end."""
    return subprocess.run(
        [*HEARTS, *map(str, args)],
        env=environment(data_dir, **settings),
        input=input,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )


class Server:
    """A server on a free port, which it keeps across restarts.

    With `prepared`, an empty data folder is first given a migrated database and static files.
    When the tests run on PostgreSQL, so does such a server, in a database of its own.
    """

    def __init__(self, data_dir, env=None, *, host="127.0.0.1", program=HEARTS, prepared=True):
        self.data_dir = Path(data_dir)
        self.env = {"HEARTS_PACE": "0", "HEARTS_AUTO_REVIEW": "0", **(env or {})}
        self.host = host
        self.port = 0
        self.program = program
        self.process = None
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self._log_path = self.data_dir / "server.log"
        if prepared and not self.database.exists():
            copy_prepared_data(self.data_dir)
            if (url := os.environ.get("DATABASE_URL")) and "DATABASE_URL" not in self.env:
                self.env["DATABASE_URL"] = copy_of(url)

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def database(self):
        return self.data_dir / "hearts.sqlite3"

    @property
    def db(self):
        return Database(self.env.get("DATABASE_URL"), self.database)

    @property
    def log(self):
        """All that the server has printed, over all its starts."""
        return self._log_path.read_text("utf-8", "replace") if self._log_path.exists() else ""

    def arguments(self):
        return ["serve", "--host", self.host, "--port", str(self.port)]

    def start(self):
        TRACEBACKS.watch(self)
        earlier = len(self.log)
        with self._log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.program, *self.arguments()],
                env=environment(self.data_dir, PYTHONUNBUFFERED=1, PYTHONUTF8=1, **self.env),
                cwd=self.data_dir,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE
        while not (ready := READY.search(self.log, earlier)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log[earlier:]}")
            time.sleep(0.02)
        self.port = int(ready[1])
        return self

    def stop(self):
        """End it with SIGTERM, and give its exit status."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self):
        """End it with SIGKILL."""
        self.process.kill()
        self.process.wait()

    def run(self, *args, **settings):
        """Run another `hearts` command on this server's data, and give what it prints."""
        result = hearts(*args, data_dir=self.data_dir, **{**self.env, **settings})
        assert result.returncode == 0, result.stderr
        return result.stdout


def cached(kind, sources, make):
    """The folder that `make(folder)` fills, once for all workers and until `sources` change."""
    cache = ROOT / ".pytest_cache" / kind
    cache.mkdir(parents=True, exist_ok=True)
    folder = cache / _digest(*sources)
    with (cache / "lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not folder.exists():
            for outdated in cache.glob("*/"):
                shutil.rmtree(outdated)
            (unfinished := cache / "unfinished").mkdir()
            make(unfinished)
            unfinished.rename(folder)
    return folder


def migrated_database():
    def migrate(folder):
        result = hearts("migrate", "--skip-checks", data_dir=folder)
        assert result.returncode == 0, result.stderr

    return cached("sqlite", SCHEMA_SOURCES, migrate) / "hearts.sqlite3"


def _prepared_data():
    """A data folder as a first start leaves it."""

    def prepare(folder):
        shutil.copy(migrated_database(), folder)
        code = "from hearts_site.serving import startup; startup.prepare(print)"
        result = hearts("shell", "--no-imports", "-c", code, data_dir=folder)
        assert result.returncode == 0, result.stderr

    # Each virtual environment has its own, since packages bring static files.
    kind = f"served-by-{Path(sys.prefix).name}"
    return cached(kind, (*SCHEMA_SOURCES, "static/**/*.*"), prepare)


def copy_prepared_data(destination):
    """Spare a server the seconds that migrating and collecting take."""
    own = shutil.ignore_patterns("secret-key", "static")
    shutil.copytree(_prepared_data(), destination, ignore=own, dirs_exist_ok=True)
    link_static_files(destination)


def link_static_files(data_dir):
    """A copy for each server would be a thousand files to write, and later to delete."""
    if not (data_dir / "static").exists():
        prepared = _prepared_data()
        (data_dir / "static").symlink_to(prepared / "static")
        shutil.copy(prepared / "static.stamp", data_dir)


def _digest(*patterns):
    digest = hashlib.sha256()
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        if path.is_file():
            digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()[:16]
