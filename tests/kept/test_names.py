"""Every command, route, setting, metric and CSV column of each release still exists."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import PATIENCE, ROOT

SNAPSHOTS = sorted(Path(__file__).parent.glob("*.json"))


def still_holds(old, new):
    if new is None or not old.keys() <= new.keys():
        return False
    if "parameters" in old:
        return takes_the_same_calls(old["parameters"], new["parameters"])
    if "items" in old:
        return new["items"][: len(old["items"])] == old["items"]
    return not old or old == new


def takes_the_same_calls(old, new):
    def serves(was, now):
        return was in (now, now.partition("=")[0])  # It may gain a default.

    left = list(new)
    for was in old:
        candidates = left if was.startswith("*") else left[:1]
        if (now := next((each for each in candidates if serves(was, each)), None)) is None:
            return False
        left.remove(now)
    return all("=" in added for added in left)


@pytest.mark.slow
def test_every_name_of_every_release_is_kept():
    script = [sys.executable, "-m", "tests.kept.names"]
    today = json.loads(subprocess.check_output(script, cwd=ROOT, timeout=2 * PATIENCE))
    assert SNAPSHOTS
    broken = [
        f"{name}: {snapshot.stem} had {old}, and now it is {today.get(name, 'gone')}"
        for snapshot in SNAPSHOTS
        for name, old in json.loads(snapshot.read_text()).items()
        if not still_holds(old, today.get(name))
    ]
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ("rng seats=4 *effort=1", True),
        ("rng=None seats=4 jokers=0 *depth=2 *effort=1", True),
        ("rng seats=4", False),
        ("random seats=4 *effort=1", False),
        ("rng jokers=0 seats=4 *effort=1", False),
        ("rng seats=3 *effort=1", False),
        ("rng seats *effort=1", False),
        ("rng *seats=4 *effort=1", False),
        ("rng seats=4 *effort=1 *depth", False),
    ],
)
def test_a_signature_may_only_grow_at_its_end(now, kept):
    old = {"parameters": ["rng", "seats=4", "*effort=1"]}
    assert still_holds(old, {"parameters": now.split()}) is kept


def test_names_values_and_columns_may_only_be_added_to():
    assert still_holds({"items": ["a", "b"]}, {"items": ["a", "b", "c"]})
    assert not still_holds({"items": ["a", "b"]}, {"items": ["a", "c", "b"]})
    assert not still_holds({"value": "13"}, {"value": "17"})
    assert not still_holds({}, None)
