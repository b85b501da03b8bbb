import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
RUNNING = PROJECT["project"]["dependencies"]
DEVELOPING = PROJECT["dependency-groups"]["dev"]


def pins_in(*files):
    lines = [line for file in files for line in (ROOT / file).read_text().splitlines()]
    pairs = [line.split("==") for line in lines if line and not line.startswith(("#", "-r"))]
    return {canonicalize_name(name): version for name, version in pairs}


def with_dependencies(declared):
    found, waiting = set(), [Requirement(line) for line in declared]
    while waiting:
        found.add(requirement := waiting.pop())
        extras = [{"extra": extra} for extra in ("", *requirement.extras)]
        for needed in map(Requirement, requires(requirement.name) or []):
            applies = not needed.marker or any(map(needed.marker.evaluate, extras))
            if applies and needed not in found:
                waiting.append(needed)
    return found


@pytest.mark.parametrize(
    ("declared", "files"),
    [(RUNNING, ["requirements.txt"]), (DEVELOPING, ["requirements.txt", "requirements-dev.txt"])],
    ids=["running", "developing"],
)
def test_what_is_declared_is_pinned(declared, files):
    pins = pins_in(*files)
    assert {canonicalize_name(Requirement(line).name) for line in declared} <= pins.keys()
    for requirement in with_dependencies(declared):
        # One with a marker may be needed on this platform alone.
        if (name := canonicalize_name(requirement.name)) in pins or not requirement.marker:
            assert pins[name] in requirement.specifier, requirement


def test_the_site_is_not_made_to_install_test_tools():
    tools = {canonicalize_name(Requirement(line).name) for line in DEVELOPING}
    needed = {canonicalize_name(requirement.name) for requirement in with_dependencies(RUNNING)}
    assert not (tools - needed) & pins_in("requirements.txt").keys()
