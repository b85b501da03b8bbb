"""A PostgreSQL and a Redis of the cluster's own, from the installed programs."""

import os
import pwd
import signal
import subprocess
from pathlib import Path
from typing import Any

import psycopg
from psycopg import sql

from .part import HOST, ClusterError, Part, find_program

USER = "hearts"


class PostgreSQL(Part):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, folder: Path, password: str) -> None:
        super().__init__("postgresql", folder)
        self._password = password
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = find_program("initdb", "postgresql", versions).resolve().parent

    def url(self, database: str = "hearts") -> str:
        return f"postgres://{USER}:{self._password}@{HOST}:{self.port}/{database}"

    def create_database(self, name: str, template: str = "template1") -> str:
        """Make it unless it exists, and give its URL."""
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            if not connection.execute(
                "SELECT FROM pg_database WHERE datname = %s", [name]
            ).rowcount:
                create = sql.SQL("CREATE DATABASE {} TEMPLATE {}")
                connection.execute(create.format(sql.Identifier(name), sql.Identifier(template)))
        return self.url(name)

    def command(self) -> list[str]:
        return [
            *(str(self.programs / "postgres"), "-D", str(self.folder / "data")),
            *("-h", HOST, "-p", str(self.port), "-k", "", "-N", "200"),
        ]

    def process_options(self) -> dict[str, Any]:
        """Under root, switch to another user: PostgreSQL refuses to run as root."""
        if os.geteuid():
            return {}
        try:
            owner = pwd.getpwnam("postgres")
        except KeyError:
            owner = pwd.getpwnam("nobody")
        return {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}

    def start(self) -> None:
        if not (self.folder / "data" / "PG_VERSION").exists():
            self._initialise()
        super().start()

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.url("postgres"), connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def _initialise(self) -> None:
        self.folder.mkdir(mode=0o700, exist_ok=True)
        password_file = self.folder / "password"
        password_file.write_text(self._password)
        if owner := self.process_options():
            for path in (self.folder, password_file):
                os.chown(path, owner["user"], owner["group"])
        result = subprocess.run(
            [
                *(self.programs / "initdb", "--pgdata", self.folder / "data", "--no-sync"),
                *("--username", USER, "--pwfile", password_file, "--auth", "scram-sha-256"),
                *("--encoding", "UTF8", "--no-locale"),
            ],
            cwd="/",
            capture_output=True,
            text=True,
            check=False,
            **owner,
        )
        if result.returncode:
            reason = result.stderr.strip().partition("\n")[0]
            raise ClusterError(f"PostgreSQL's user cannot set up {self.folder}: {reason}")


class Redis(Part):
    """It saves nothing: all that the site keeps there can be lost."""

    def __init__(self, folder: Path, password: str) -> None:
        super().__init__("redis", folder)
        self._password = password
        self._program = find_program("redis-server", "redis-server")

    def url(self, database: int = 0) -> str:
        return f"redis://:{self._password}@{HOST}:{self.port}/{database}"

    def command(self) -> list[str]:
        self.folder.mkdir(mode=0o700, exist_ok=True)
        config = self.folder / "redis.conf"
        config.write_text(f'bind {HOST}\nport {self.port}\nrequirepass {self._password}\nsave ""\n')
        return [str(self._program), str(config)]
