"""One program of a cluster, which can be stopped, killed and started again."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

HOST = "127.0.0.1"
PATIENCE = 120  # Seconds. Only a fault takes this long.
# Below the ports that outgoing connections take, so that a stopped part can have its own back.
_PORTS = range(20_000, 32_000)
_given_ports: set[int] = set()


class ClusterError(Exception):
    """The message is one line for whoever runs the cluster."""


class Part:
    """A server process that listens on loopback, and keeps its port across restarts."""

    stop_signal = signal.SIGTERM

    def __init__(self, name: str, folder: Path, port: int = 0) -> None:
        self.name = name
        self.port = port or free_port()
        self.folder = folder / name
        self.log_path = folder / f"{name}.log"
        self.process: subprocess.Popen[bytes] | None = None

    def command(self) -> list[str]:
        raise NotImplementedError

    def process_options(self) -> dict[str, Any]:
        return {}

    def is_ready(self) -> bool:
        try:
            socket.create_connection((HOST, self.port), 1).close()
        except OSError:
            return False
        return True

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    @property
    def log(self) -> str:
        """All that it has printed, over all its starts."""
        return self.log_path.read_text("utf-8", "replace") if self.log_path.exists() else ""

    def start(self) -> None:
        """Start it unless it is running, and wait until it is ready."""
        if self.running:
            return
        with self.log_path.open("ab") as log:
            # A session of its own keeps Ctrl+C from it, so that the parts stop in order.
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.folder.parent,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.process_options(),
            )
        deadline = time.monotonic() + PATIENCE
        while not (self.running and self.is_ready()):
            if not self.running or time.monotonic() > deadline:
                self.kill()
                last_line = self.log.strip().rpartition("\n")[2]
                raise ClusterError(f"{self.name} did not start: {last_line}")
            time.sleep(0.05)

    def stop(self) -> int | None:
        """Stop it gracefully, and return its exit status."""
        if self.process is None:
            return None
        self.process.send_signal(self.stop_signal)
        try:
            self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
        return self.process.returncode

    def kill(self) -> None:
        """End it and its children with SIGKILL."""
        if self.process is None or not self.running:
            return
        children = psutil.Process(self.process.pid).children(recursive=True)
        self.process.kill()
        self.process.wait()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        psutil.wait_procs(children, timeout=2)

    def restart(self) -> None:
        self.stop()
        self.start()


def is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except (OSError, OverflowError):
        return False
    return True


def free_port() -> int:
    while (port := secrets.choice(_PORTS)) in _given_ports or not is_free(port):
        pass
    _given_ports.add(port)
    return port


def find_program(name: str, package: str, also_in: Iterable[Path] = ()) -> Path:
    folders = [os.environ.get("PATH", os.defpath), *map(str, also_in)]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return Path(found)
    raise ClusterError(f"The program {name} is missing. On Debian: apt install {package}")
