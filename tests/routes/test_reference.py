"""docs/reference.md lists the commands, flags and routes that there really are."""

import re

from django.core.management import BaseCommand, get_commands, load_command_class

from tests.routes.walk import page_routes, socket_routes
from tests.support.server import ROOT

REFERENCE = (ROOT / "docs" / "reference.md").read_text()


def first_cells(heading):
    section = REFERENCE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE)
    return [code for cell in cells for code in re.findall("`(.*?)`", cell)]


def flags(command):
    actions = command.create_parser("hearts", "command")._actions
    return {flag for action in actions for flag in action.option_strings if flag.startswith("--")}


def test_commands_and_their_flags():
    ours = [
        name for name, app in get_commands().items() if app in ("accounts", "games", "hearts_site")
    ]
    real = {name: flags(load_command_class(get_commands()[name], name)) for name in ours}
    for name in ("runserver", "migrate", "createsuperuser", "changepassword"):
        real.pop(name)  # It has Django's own flags.
    listed = {
        usage.split()[1]: set(re.findall(r"--[\w-]+", usage))
        for usage in first_cells("Commands")
        if usage.startswith("hearts ")
    }
    assert listed == {name: found - flags(BaseCommand()) for name, found in real.items()}


def test_make_targets():
    targets = re.search(r"^\.PHONY: (.*)", (ROOT / "Makefile").read_text(), re.MULTILINE)[1]
    listed = [usage.split()[1] for usage in first_cells("Commands") if usage.startswith("make ")]
    assert sorted(listed) == sorted(targets.split())


def test_routes():
    routes = [route for route in page_routes() if not re.match("admin/.", route)]
    routes += [route.strip("^$") for route in socket_routes() if route]
    real = {"/" + re.sub(r"\(.*?\)|<.*?>", "*", route) for route in routes}
    assert {re.sub("[A-Z]+", "*", path) for path in first_cells("Routes")} == real
