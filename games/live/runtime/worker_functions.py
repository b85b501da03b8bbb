"""The entry point of a worker process whose work needs Django."""

import django
from django.db import connections
from django.utils.module_loading import import_string


def with_django(function: str, *arguments: object) -> None:
    """Set Django up and call a function by its dotted path, which cannot be imported sooner."""
    django.setup(set_prefix=False)
    try:
        import_string(function)(*arguments)
    finally:
        connections.close_all()
