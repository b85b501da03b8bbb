from argparse import SUPPRESS
from getpass import getuser
from typing import Any

from axes.utils import reset as forget_failed_sign_ins
from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError, CommandParser

from accounts.models import User
from hearts_site.storage import preparation


class Command(changepassword.Command):
    help = "Set a player's password, and lift any lock-out that wrong passwords have caused."
    requires_migrations_checks = False

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("rest_of_name", nargs="*", help=SUPPRESS)  # typed without quotes

    def handle(self, *args: Any, **options: Any) -> str:
        typed = " ".join([options["username"] or getuser(), *options["rest_of_name"]])
        with preparation.using_site():
            if not (user := User.objects.named(typed).first()):
                preparation.warn_if_unused(self.stderr.write)
                raise CommandError(f"No account is named “{typed}”.")
            if user.is_bot:
                raise CommandError(f"“{typed}” is a bot account, which has no password.")
            outcome = str(super().handle(*args, **options | {"username": user.username}))
            if forget_failed_sign_ins(username=user.username_key):
                outcome += "\nTheir failed sign-ins are forgotten, so they can sign in at once."
        return outcome
