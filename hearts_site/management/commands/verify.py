from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from games.services.ops.verifying import verify_all
from hearts_site.storage import preparation


class Command(BaseCommand):
    help = "Replay every stored game, and check its scores, places and chips. Changes nothing."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        games = bad = 0
        with preparation.using_site():
            preparation.warn_if_unused(self.stderr.write)
            for game, faults in verify_all():
                games += 1
                bad += bool(faults)
                for fault in faults:
                    self.stdout.write(f"Game {game.token}: {fault}")
        replayed = f"Replayed {games:,} game{pluralize(games)}"
        if bad:
            raise CommandError(f"{replayed}: {bad:,} {pluralize(bad, 'has,have')} faults.")
        self.stdout.write(f"{replayed}: no faults.")
