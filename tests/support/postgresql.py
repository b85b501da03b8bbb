"""Run pytest on a PostgreSQL of its own: `python -m tests.support.postgresql tests/services`."""

import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

from hearts_site.cluster import ClusterError
from hearts_site.cluster.stores import PostgreSQL
from tests.support.server import hearts


class Hurried(PostgreSQL):
    def command(self):
        return [*super().command(), "-F"]  # No fsync: no test here cuts the power.


def main(arguments):
    with tempfile.TemporaryDirectory(prefix="hearts-postgresql-") as scratch:
        folder = Path(scratch)
        folder.chmod(0o711)
        postgresql = Hurried(folder, secrets.token_hex(16))
        try:
            postgresql.start()
            url = postgresql.create_database("hearts")
            migrated = hearts("migrate", data_dir=folder / "site", DATABASE_URL=url)
            assert migrated.returncode == 0, migrated.stderr
            command = [sys.executable, "-m", "pytest", *arguments]
            return subprocess.call(command, env={**os.environ, "DATABASE_URL": url})
        finally:
            postgresql.stop()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ClusterError as error:
        sys.exit(str(error))
