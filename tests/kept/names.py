"""Prints, as JSON, the names that a checkout offers to hosts and to other programs.

For a release's snapshot:

    PYTHONPATH=../release python tests/kept/names.py > tests/kept/COMMIT.json

Each name has a description, with at most one of `value`, `items` and `parameters`.
"""

import csv
import dataclasses
import inspect
import json
import os
import re
import sys
import tempfile
from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from importlib import import_module
from unittest.mock import patch

import django
from django.conf import settings
from django.core.management import BaseCommand, get_commands, load_command_class
from django.utils import functional
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Visitor
from tests.support.server import ROOT, SETTING_PREFIXES, Server, environment

PROPERTIES = (property, cached_property, functional.cached_property)


def python_names():
    for path, names in (
        ("games.rules", None),
        ("games.models", None),
        ("games.bots", ("choose", "LEVELS")),
    ):
        module = import_module(path)
        for name in names or module.__all__:
            thing = getattr(module, name)
            yield f"{path}.{name}", describe(thing)
            if _is_our_class(thing):
                yield from ((f"{path}.{name}.{part}", about) for part, about in members(thing))


def describe(thing):
    if inspect.isroutine(thing) or (_is_our_class(thing) and _fields(thing)):
        return {"parameters": [_parameter(p) for p in inspect.signature(thing).parameters.values()]}
    if isinstance(thing, Mapping | tuple) and all(isinstance(each, str) for each in thing):
        return {"items": list(map(str, thing))}
    if isinstance(thing, int | str | range | tuple | frozenset) or _is_our_class(type(thing)):
        return {"value": _plain(thing)}
    return {}


def members(cls):
    """Public methods, properties, fields and enum members. A model's columns are internal."""
    yield from ((name, {}) for name in _fields(cls))
    if issubclass(cls, Enum):
        yield from ((each.name, {"value": _plain(each)}) for each in cls)
    for base in filter(_is_our_class, cls.__mro__):
        for name, member in vars(base).items():
            if name.startswith("_"):
                continue
            if isinstance(member, PROPERTIES):
                yield name, {}
            elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
                yield name, describe(getattr(cls, name))


def _is_our_class(thing):
    return inspect.isclass(thing) and thing.__module__.startswith("games.")


def _fields(cls):
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls) if not field.name.startswith("_")]
    return getattr(cls, "_fields", ())


def _parameter(parameter):
    """As in `seat`, `limit=3`, and `*effort=1.0` for one that can only be given by name."""
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return f"*{parameter.kind.description}=()"
    mark = "*" if parameter.kind is parameter.KEYWORD_ONLY else ""
    default = "" if parameter.default is parameter.empty else f"={_plain(parameter.default)}"
    return mark + parameter.name + default


def _plain(value):
    if isinstance(value, Enum):
        return repr(value.value)
    if isinstance(value, range | tuple | frozenset):
        ordered = sorted(value) if isinstance(value, frozenset) else value
        return f"({' '.join(map(str, ordered))})"
    return str(value) if _is_our_class(type(value)) else repr(value)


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
        names.update([*python_names(), *commands(), *routes(), *served(data_dir)])
    lines = (f"{json.dumps(name)}: {json.dumps(names[name])}" for name in sorted(names))
    sys.stdout.write("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
