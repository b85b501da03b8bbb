"""The entry point of a worker process whose work needs Django."""

import django
from django.db import connections
from django.utils.module_loading import import_string


def with_django(function: str, *arguments: object) -> None:
    """Call a function by its dotted path: it cannot be imported before Django is set up."""
    django.setup(set_prefix=False)
    try:
        import_string(function)(*arguments)
    finally:
        connections.close_all()
