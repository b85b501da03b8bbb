"""Skips 14 MB of modules that Twisted and Autobahn import, and that Daphne never uses."""

import sys
from importlib import import_module

from django.utils.functional import SimpleLazyObject

# For TLS, WAMP and coloured logs. Each is imported only if it can be.
OPTIONAL = ("OpenSSL", "cbor2", "click")


def skip() -> None:
    """Call it before anything imports Twisted or Autobahn."""
    for name in OPTIONAL:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    # WAMP's authentication is always imported, and loads cryptography.
    lazy = SimpleLazyObject(lambda: import_module("autobahn.wamp.auth"))
    vars(import_module("autobahn.wamp"))["auth"] = lazy
