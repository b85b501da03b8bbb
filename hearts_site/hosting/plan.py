"""The deployment files for one server, such as its systemd unit, and commands to install them."""

import re
import shlex
import stat
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path
from string import Template

from django.core.management import CommandError

from hearts_site.config import environment_file
from hearts_site.hosting.address import Address

DATA_DIR = "/var/lib/hearts"
CADDY_FILE = "/etc/caddy/Caddyfile"
# Only the settings may come to hold passwords.
MODES = {"hearts.env": 0o640, "hearts.service": 0o644, "Caddyfile": 0o644, "hearts": 0o755}
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Plan:
    address: Address
    folder: Path
    port: int

    def files(self) -> dict[str, str]:
        """Return the text of each deployment file, such as `hearts.env`, by file name.

        Settings that the host made in existing copies are kept.
        """
        site, settings_file = self.address, str(self.folder / "hearts.env")
        values = {
            "address": site,
            # With its path in the address, the block can stand beside one for the whole domain.
            "caddy_addresses": f"{site}, {site}/*" if site.prefix else site,
            "prefix": site.prefix,
            "port": self.port,
            "data_dir": DATA_DIR,
            "unit_environment": _for_systemd(f"HEARTS_ENV_FILE={settings_file}"),
            "unit_program": " ".join(map(_for_systemd, _program())),
            "shell_environment_file": shlex.quote(settings_file),
            "shell_program": shlex.join(_program()),
        }
        files = {
            name: Template((_HERE / f"{name}.in").read_text("utf-8")).substitute(values)
            for name in MODES
        }
        for name, merge in (("hearts.env", _merge_settings), ("hearts.service", _merge_unit)):
            if (path := self.folder / name).exists():
                try:
                    files[name] = merge(path.read_text("utf-8-sig"), files[name])
                except ValueError as error:
                    raise CommandError(f"Cannot keep the settings in {path}: {error}.") from None
        return files

    def steps(self) -> list[str]:
        environment, unit, _, command = (shlex.quote(str(self.folder / name)) for name in MODES)
        line = shlex.quote(f'import "{self.folder / "Caddyfile"}"')
        return [
            f"adduser --system --group --home {DATA_DIR} hearts",
            f"chgrp hearts {environment}",
            f"ln -s {command} /usr/local/bin/hearts",
            f"{command} createsuperuser",
            f"systemctl enable --now {unit}",
            "apt install caddy",
            f"grep -qxF {line} {CADDY_FILE} || echo {line} >> {CADDY_FILE}",
            "systemctl reload caddy",
        ]

    def out_of_reach(self) -> list[Path]:
        """Return the needed folders that the service's user or systemd unit cannot enter."""
        needed = [self.folder, _HERE, Path(_program()[0]), Path(sys.executable).resolve()]
        return sorted(
            {
                folder
                for path in needed
                for folder in (path, *path.parents)
                if folder.is_dir() and _is_closed(folder)
            }
        )


def _merge_settings(existing: str, fresh: str) -> str:
    """Merge newly generated settings into the text of an existing `hearts.env`.

    Only the site's address is replaced. Other settings are added only where missing, empty or 0.
    """
    theirs = environment_file.parse(existing)
    changes = {
        name: value
        for name, value in environment_file.parse(fresh).items()
        if name == "HEARTS_ORIGIN" or theirs.get(name, "") in {"", "0"}
    }
    return environment_file.with_values(existing, changes)


def _merge_unit(existing: str, fresh: str) -> str:
    own_file = re.compile(r'Environment=(HEARTS_ENV_FILE=\S*|"HEARTS_ENV_FILE=[^"]*")')
    lines = re.findall(r"(?m)^[ \t]*(Environment(?:File)?[ \t]*=(?:.*\\\n)*.*)", existing)
    theirs = "".join(f"{line}\n" for line in lines if not own_file.fullmatch(line))
    return fresh.replace("ExecStart=", f"{theirs}ExecStart=")


def _is_closed(folder: Path) -> bool:
    is_temporary = folder.as_posix() in {"/tmp", "/var/tmp"}  # noqa: S108 (PrivateTmp hides them)
    return is_temporary or not folder.stat().st_mode & stat.S_IXOTH


def _program() -> list[str]:
    script = Path(sysconfig.get_path("scripts")) / "hearts"
    return [str(script)] if script.exists() else [sys.executable, "-P", "-m", "hearts_site"]


def _for_systemd(word: str) -> str:
    word = word.replace("%", "%%")
    return f'"{word}"' if shlex.quote(word) != word else word
