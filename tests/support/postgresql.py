"""Run pytest on a PostgreSQL of its own: `python -m tests.support.postgresql tests/services`."""

import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.cluster import ClusterError
from tests.support.cluster.stores import PostgreSQL
from tests.support.server import hearts


class Hurried(PostgreSQL):
    def command(self):
        return [*super().command(), "-F"]  # No fsync: no test here cuts the power.


@contextmanager
def empty_database():
    """The URL of a database in a PostgreSQL that lasts as long as the block."""
    with tempfile.TemporaryDirectory(prefix="hearts-postgresql-") as scratch:
        folder = Path(scratch)
        folder.chmod(0o711)
        postgresql = Hurried(folder, secrets.token_hex(16))
        try:
            postgresql.start()
            yield postgresql.create_database("hearts")
        finally:
            postgresql.stop()


def main(arguments):
    with empty_database() as url, tempfile.TemporaryDirectory() as data_dir:
        migrated = hearts("migrate", data_dir=data_dir, DATABASE_URL=url)
        assert migrated.returncode == 0, migrated.stderr
        command = [sys.executable, "-m", "pytest", *arguments]
        return subprocess.call(command, env={**os.environ, "DATABASE_URL": url})


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ClusterError as error:
        sys.exit(str(error))
