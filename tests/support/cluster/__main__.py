"""`make cluster`: run a cluster until Ctrl+C."""

import argparse
import os
import shlex
import signal
import sys
import time
from pathlib import Path

from . import Cluster, ClusterError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# The only settings that are taken from the shell.
GAME_SETTINGS = (
    "HEARTS_PACE",
    "HEARTS_CARD_SECONDS",
    "HEARTS_PASS_SECONDS",
    "HEARTS_MATCH_SECONDS",
    "HEARTS_AUTO_REVIEW",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="make cluster")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--folder", default="")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    for number in STOP_SIGNALS:
        signal.signal(number, _interrupt_once)
    settings = {name: os.environ[name] for name in GAME_SETTINGS if name in os.environ}
    folder = Path(options.folder).expanduser() if options.folder else None
    try:
        cluster = Cluster(folder, port=options.port, settings=settings)
        print(f"Starting PostgreSQL, Redis, two servers and nginx in {cluster.folder}")
        with cluster:
            _announce(cluster)
            _watch(cluster)
    except ClusterError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print("The cluster has stopped.")


def _interrupt_once(*_: object) -> None:
    """A second Ctrl+C must not cut the stopping short, and leave parts running."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _announce(cluster: Cluster) -> None:
    file = cluster.folder / "settings"
    file.touch(0o600)
    file.write_text("".join(f"export {k}={shlex.quote(v)}\n" for k, v in cluster.settings.items()))
    hearts = shlex.quote(str(Path(sys.executable).with_name("hearts")))
    print(f"To make an administrator, run: (. {shlex.quote(str(file))}; {hearts} createsuperuser)")
    print(f"Hearts is ready at {cluster.url}/ (Ctrl+C stops it)")


def _watch(cluster: Cluster) -> None:
    """Report each part that ends. The others keep running, to show how the site copes."""
    running = cluster.parts
    while running:
        time.sleep(0.5)
        for part in [part for part in running if not part.running]:
            running.remove(part)
            print(f"{part.name} has ended. Its log is {part.log_path}")


if __name__ == "__main__":
    main()
