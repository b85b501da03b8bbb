from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from hearts_site.storage import preparation


class Command(createsuperuser.Command):
    help = "Make an administrator. On SQLite, set the site up first if it is new."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        preparation.set_up_if_new()
        with preparation.using_site():
            preparation.warn_if_unused(self.stderr.write)
            super().handle(*args, **options)
