import os
import re
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from games.management.standalone import StandaloneCommand
from hearts_site.hosting import address
from hearts_site.hosting.plan import MODES, Plan

# Caddy would take these for a pattern or a placeholder, and systemd for quoting.
UNUSABLE_IN_A_PATH = re.compile(r'["\\*?\[\]{}\x00-\x1f\ud800-\udfff]')


class Command(StandaloneCommand):
    help = (
        "Write what puts the site on the internet: its settings, a systemd unit, a Caddyfile "
        "and a script that runs commands as the site. Then print the steps that are left."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "domain", help="the site's address, such as hearts.example.org or example.org/hearts"
        )
        parser.add_argument("folder", type=Path, help="where the files stay, such as /etc/hearts")
        parser.add_argument(
            "--port",
            type=int,
            default=8001,
            help="the port on which the server listens for Caddy (default: %(default)s)",
        )
        parser.add_argument(
            "--force",
            action="store_true",
            help="replace files that differ, keeping your settings; each is saved as NAME.old",
        )

    def handle(
        self, *args: Any, domain: str, folder: Path, port: int, force: bool, **options: Any
    ) -> None:
        plan = Plan(address.read(domain), Path(os.path.abspath(folder.expanduser())), port)  # noqa: PTH100 (keeps links)
        if not 1024 <= port <= 65535 or port == plan.address.port:
            raise CommandError(f"--port must be from 1024 to 65535, and not Caddy's: not {port}.")
        if odd := UNUSABLE_IN_A_PATH.search(str(plan.folder)):
            raise CommandError(
                f"Caddy and systemd cannot use a folder with {odd[0]!r} in its path."
            )
        try:
            self.write_files(plan, force=force)
        except OSError as error:
            cause = "It is a file" if isinstance(error, FileExistsError) else error.strerror
            raise CommandError(f"Cannot write to {error.filename or folder} ({cause}).") from None
        self.explain(plan)

    def write_files(self, plan: Plan, *, force: bool) -> None:
        """Write the deployment files that are missing, and with `force` those that differ."""
        wanted = {plan.folder / name: text.encode() for name, text in plan.files().items()}
        there = [path for path in wanted if os.path.lexists(path)]
        different = [path for path in there if path.read_bytes() != wanted[path]]
        if different and not force:
            raise CommandError(
                f"{plan.folder} already has a different {', '.join(p.name for p in different)}. "
                "Nothing was written. Name another folder, or add --force."
            )
        usual = os.umask(0o022)  # The site's user and Caddy's must get in.
        try:
            plan.folder.mkdir(parents=True, exist_ok=True)
            for path in different:
                self.stdout.write(f"The earlier {path.name} is now {_keep_copy(path)}")
                path.write_bytes(wanted[path])  # In place, so that its group and mode stay.
            for path, content in wanted.items():
                if not path.exists():
                    path.touch(MODES[path.name], exist_ok=False)
                    path.write_bytes(content)
        finally:
            os.umask(usual)

    def explain(self, plan: Plan) -> None:
        for folder in plan.out_of_reach():
            self.stderr.write(
                f"The service cannot reach what is under {folder}. It needs these files, Hearts "
                f"itself and {Path(sys.executable).resolve()}. Before the steps below, install "
                "Hearts in /opt/hearts with the system's Python, and the files in /etc/hearts."
            )
        host, port, _ = plan.address
        steps = "\n".join(f"    {step}" for step in plan.steps())
        self.stdout.write(
            f"{plan.folder} has {', '.join(MODES)}. Leave them there.\n\n"
            f"Point {host} at this machine, and open ports 80 and {port or 443}. Then, as root:\n\n"
            f"{steps}\n\nThe site is then at https://{plan.address}/"
        )
        if not plan.address.is_public:
            self.stderr.write(f"{host} is no public domain: browsers will doubt its certificate.")


def _keep_copy(path: Path) -> Path:
    old = path
    while os.path.lexists(old):
        old = old.with_name(f"{old.name}.old")
    old.touch(0o600, exist_ok=False)
    old.write_bytes(path.read_bytes())
    return old
