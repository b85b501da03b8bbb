"""Run pytest on a PostgreSQL of its own: `python -m tests.support.postgresql tests/services`."""

import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.cluster import Cluster, ClusterError
from tests.support.cluster.stores import PostgreSQL
from tests.support.server import SCHEMA_SOURCES, cached, hearts, link_static_files


class Hurried(PostgreSQL):
    def command(self):
        return [*super().command(), "-F"]  # No fsync: no test here cuts the power.


@contextmanager
def _running():
    with tempfile.TemporaryDirectory(prefix="hearts-postgresql-") as scratch:
        folder = Path(scratch)
        folder.chmod(0o711)
        postgresql = Hurried(folder, secrets.token_hex(16))
        try:
            postgresql.start()
            yield postgresql
        finally:
            postgresql.stop()


@contextmanager
def empty_database():
    """The URL of a database in a PostgreSQL that lasts as long as the block."""
    with _running() as postgresql:
        yield postgresql.create_database("hearts")


def create_migrated(postgresql, name):
    """Fill a new or empty database from a cached dump, and give its URL."""

    def dump(folder):
        source = postgresql.create_database("migrated")
        migrated = hearts("migrate", data_dir=folder, DATABASE_URL=source)
        assert migrated.returncode == 0, migrated.stderr
        command = [postgresql.programs / "pg_dump", "--file", folder / "dump.sql", source]
        subprocess.run(command, check=True)

    file = cached("postgresql", SCHEMA_SOURCES, dump) / "dump.sql"
    url = postgresql.create_database(name)
    psql = [postgresql.programs / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1"]
    command = [*psql, "--single-transaction", "--file", file, url]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return url


@contextmanager
def prepared_cluster(**options):
    """A running cluster that had nothing to migrate or collect."""
    cluster = Cluster(**options)
    try:
        cluster.postgresql.start()
        create_migrated(cluster.postgresql, "hearts")
        (data_dir := Path(cluster.settings["HEARTS_DATA_DIR"])).mkdir()
        link_static_files(data_dir)
        cluster.start()
        yield cluster
    finally:
        cluster.stop()


def main(arguments):
    with _running() as postgresql:
        url = create_migrated(postgresql, "hearts")
        command = [sys.executable, "-m", "pytest", *arguments]
        return subprocess.call(command, env={**os.environ, "DATABASE_URL": url})


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ClusterError as error:
        sys.exit(str(error))
