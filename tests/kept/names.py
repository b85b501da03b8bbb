"""Prints, as JSON, a checkout's commands, routes, settings, metrics and CSV columns.

For a release's snapshot:

    PYTHONPATH=../release python tests/kept/names.py > tests/kept/COMMIT.json

Each name has a description, with at most one of `value`, `items` and `parameters`.
"""

import csv
import json
import os
import re
import sys
import tempfile
from importlib import import_module
from unittest.mock import patch

import django
from django.conf import settings
from django.core.management import BaseCommand, get_commands, load_command_class
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Visitor
from tests.support.server import ROOT, SETTING_PREFIXES, Server, environment


def commands():
    for name, app in get_commands().items():
        if app not in ("accounts", "games", "hearts_site") or name == "runserver":
            continue
        djangos = {action.dest for action in BaseCommand().create_parser("", "")._actions}
        parser = load_command_class(app, name).create_parser("hearts", name)
        actions = [action for action in parser._actions if action.dest not in djangos]
        needed = [each for each in actions if each.required or not each.option_strings]
        yield f"hearts {name}", {"parameters": list(map(_argument, needed))}
        for action in actions:
            for flag in action.option_strings:
                yield f"hearts {name} {flag}", {"value": "alone" if action.nargs == 0 else "valued"}
    targets = re.search(r"^\.PHONY: (.*)", (ROOT / "Makefile").read_text(), re.MULTILINE)[1]
    yield from ((f"make {target}", {}) for target in targets.split())


def _argument(action):
    name = f"*{action.option_strings[0]}" if action.option_strings else action.dest
    return name if action.required else f"{name}=None"


def routes():
    walk = import_module("tests.routes.walk")  # Only once Django is set up.
    pages = [route for route in walk.page_routes() if not re.match("admin/.", route)]
    for route in pages + [route.strip("^$") for route in walk.socket_routes() if route]:
        yield "route /" + re.sub(r"\(.*?\)|<.*?>", "*", route), {}


def variables(data_dir):
    """Sets Django up, and gives the variables that it asked for, with the numbers' defaults."""
    asked = set()

    class Environment(dict):
        def __getitem__(self, name):
            asked.add(name)
            return super().__getitem__(name)

        def get(self, name, default=None):
            asked.add(name)
            return super().get(name, default)

    given = environment(data_dir, DJANGO_SETTINGS_MODULE="hearts_site.settings")
    with patch.object(os, "environ", Environment(given)):
        django.setup()
    for name in asked:
        if name.startswith(SETTING_PREFIXES) and not name.startswith("DJANGO_"):
            default = getattr(settings, name, None) if name.startswith("HEARTS_") else None
            is_number = isinstance(default, int | float)
            yield f"setting {name}", {"value": f"{default:g}"} if is_number else {}


def served(data_dir):
    with Server(data_dir, {"HEARTS_METRICS_TOKEN": "only-for-this-script"}) as server:
        visitor = Visitor(server)
        visitor.press("/play/")
        header = visitor.get("/history/games.csv").removeprefix("\ufeff").splitlines()
        yield "columns of games.csv", {"items": next(csv.reader(header))}
        visitor.headers = {"Authorization": "Bearer only-for-this-script"}
        families = list(text_string_to_metric_families(visitor.get("/metrics")))
    for family in families:
        for sample in family.samples:
            if sample.name.startswith("hearts_"):
                about = {"value": " ".join([family.type, *sample.labels])}
                yield f"metric {sample.name} {sample.labels.get('state', '')}".strip(), about


def main():
    with tempfile.TemporaryDirectory() as data_dir:
        names = dict(variables(data_dir))
        names.update([*commands(), *routes(), *served(data_dir)])
    lines = (f"{json.dumps(name)}: {json.dumps(names[name])}" for name in sorted(names))
    sys.stdout.write("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
