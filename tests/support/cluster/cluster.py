"""The parts of a cluster, started and stopped in order."""

import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from .nginx import Nginx
from .part import PATIENCE, ClusterError, Part, is_free
from .servers import HEARTS, SiteServer, process_environment
from .stores import PostgreSQL, Redis


class Cluster:
    """Without a `folder` it makes a temporary one, which `stop` removes.

    `postgresql`, `redis`, `nginx` and each of `servers` can be stopped, killed and started.
    """

    def __init__(
        self,
        folder: Path | None = None,
        *,
        servers: int = 2,
        port: int = 0,
        settings: Mapping[str, object] | None = None,
        certificate: Path | None = None,
    ) -> None:
        if port and not is_free(port):
            raise ClusterError(
                f"Cannot listen on port {port}. Pick another: make cluster PORT=8123"
            )
        self._temporary = folder is None
        self.folder = (folder or Path(tempfile.mkdtemp(prefix="hearts-cluster-"))).absolute()
        try:
            password = self._open_folder()
            self.postgresql = PostgreSQL(self.folder, password)
            self.redis = Redis(self.folder, password)
            self.servers = [SiteServer(f"server-{n + 1}", self.folder) for n in range(servers)]
            self.nginx = Nginx(self.folder, port, [s.port for s in self.servers], certificate)
        except ClusterError:
            self._remove_if_temporary()
            raise
        self.settings = {
            "HEARTS_DATA_DIR": str(self.folder / "site"),
            "HEARTS_PROXIES": "1",
            "DATABASE_URL": self.postgresql.url(),
            "REDIS_URL": self.redis.url(),
            **({"HEARTS_ORIGIN": self.url} if certificate else {}),
            **{name: str(value) for name, value in (settings or {}).items()},
        }
        for server in self.servers:
            server.settings = dict(self.settings)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        return self.nginx.url

    @property
    def parts(self) -> list[Part]:
        return [self.postgresql, self.redis, *self.servers, self.nginx]

    @property
    def log(self) -> str:
        """What the servers have printed."""
        return "".join(server.log for server in self.servers)

    def start(self) -> None:
        try:
            self.postgresql.start()
            self.postgresql.create_database("hearts")
            self.redis.start()
            self.run("migrate", "--noinput")
            for server in self.servers:
                server.start()
            self.nginx.start()
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        for part in (*self.servers, self.nginx, self.redis, self.postgresql):
            part.stop()
        self._remove_if_temporary()

    def run(self, *args: str) -> str:
        """Run a `hearts` command on the cluster's data, and give what it prints."""
        result = subprocess.run(
            [*HEARTS, *args],
            env=process_environment(self.settings),
            input="",
            capture_output=True,
            text=True,
            timeout=5 * PATIENCE,
            check=False,
        )
        if result.returncode:
            reason = result.stderr.strip().rpartition("\n")[2]
            raise ClusterError(f"hearts {args[0]} failed: {reason}\n{result.stdout}".strip())
        return result.stdout

    def _open_folder(self) -> str:
        """Create the folder if need be, and return the password for PostgreSQL and Redis."""
        password = self.folder / "password"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if not password.exists():
                if any(self.folder.iterdir()):
                    raise ClusterError(f"{self.folder} holds other files. Name an empty folder.")
                self.folder.chmod(0o711)  # Under root, PostgreSQL's user must pass through it.
                password.touch(0o600)
                password.write_text(secrets.token_hex(16))
            return password.read_text()
        except OSError as error:
            raise ClusterError(f"Cannot use the folder {self.folder} ({error.strerror}).") from None

    def _remove_if_temporary(self) -> None:
        if self._temporary:
            shutil.rmtree(self.folder, ignore_errors=True)
