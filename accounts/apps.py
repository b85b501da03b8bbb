from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = gettext_lazy("Accounts")

    def ready(self) -> None:
        import_module("accounts.services.sessions")  # It listens for sign-outs.
        import_module("accounts.services.bot_accounts")  # It listens for renamed owners.
        import_module("accounts.preferences")  # It listens for sign-ins.
