import shlex
import sys
from argparse import ArgumentParser
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connections
from django.urls import reverse
from django.utils.module_loading import import_string

from games.live import lifecycle
from games.services.ops import first_administrator
from hearts_site.serving import addresses, prefix, startup
from hearts_site.serving.server import Server
from hearts_site.storage.automatic_backups import schedule as backup_schedule


class Command(BaseCommand):
    help = "Serve the site: its pages, sockets and clocks. On SQLite, migrate first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="the address to listen on; 0.0.0.0 lets your network in (default: %(default)s)",
        )
        parser.add_argument(
            "--port", type=int, default=8000, help="the port to listen on (default: %(default)s)"
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        self.build_server(host, port).run()

    def build_server(self, host: str, port: int, *, handle_signals: bool = True) -> Server:
        address = startup.free_address(host, port)
        startup.prepare(self.say)
        self.check()
        token = first_administrator.new_token()
        after_outage = lifecycle.prepare()
        connections.close_all()

        def start(opened_port: int) -> None:
            lifecycle.start(after_outage=after_outage)
            if backup_schedule.is_on:
                lifecycle.run_until_stop(backup_schedule.run())
            self.announce(address, opened_port, token)

        return Server(
            import_string(settings.ASGI_APPLICATION),
            host=address,
            port=port,
            on_start=start,
            on_stop=lifecycle.stop,
            handle_signals=handle_signals,
        )

    def announce(self, address: str, port: int, administrator_token: str | None) -> None:
        reachable = [] if ip_address(address).is_loopback else [address]
        if ip_address(address).is_unspecified:
            address, reachable = "localhost", addresses.lan_addresses()
        # Only its own machine can reach a container's address.
        if reachable and not (settings.HEARTS_ORIGIN or settings.HEARTS_CONTAINER):
            settings.HEARTS_LAN_ORIGIN = addresses.origin(reachable[0], port)
            self.say(f"Others on your network can open {settings.HEARTS_LAN_ORIGIN}/")
        if settings.HEARTS_ORIGIN:
            self.say(f"Players open {settings.HEARTS_ORIGIN}{reverse('home')}")
        if prefix.is_ambiguous():
            self.say(
                f"Your proxy must pass {settings.HEARTS_PREFIX} on, and not strip it, "
                "because the site has a page of that name."
            )
        origin = addresses.origin(address, port)
        if administrator_token:
            self.offer_administrator(origin, administrator_token)
        self.say(f"Hearts is ready at {origin}{reverse('home')} (Ctrl+C stops it)")

    def offer_administrator(self, own_origin: str, token: str) -> None:
        origin = settings.HEARTS_ORIGIN or settings.HEARTS_LAN_ORIGIN or own_origin
        link = origin + reverse("first_administrator", args=[token])
        self.say(f"To become the administrator, open this link within a day: {link}")
        if not settings.HEARTS_CONTAINER:
            self.say(f"Or run: {this_program()} createsuperuser")
        elif not settings.HEARTS_ORIGIN:
            self.say(f"If you open the site at another address, put that in place of {origin}")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def this_program() -> str:
    """Return the command that started this program, as the host would type it in a shell."""
    program = Path(sys.argv[0])
    if program.is_relative_to(Path.cwd()):
        program = program.relative_to(Path.cwd())
    return shlex.join(["python", str(program)] if program.suffix == ".py" else [str(program)])
