"""A pytest plugin for `--dist=loadgroup`: one worker runs a whole file, and long files go first."""

from collections import Counter

import pytest

# Rough seconds for a test with this marker or fixture.
SECONDS = {
    "training": 30,
    "packaging": 30,
    "upgrade": 20,
    "browsers": 20,
    "slow": 10,
    "cluster": 10,
    "browser": 3,
    "start_server": 3,
}


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """The extra worker fills the time in which the others wait for servers and browsers."""
    return (yield) + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("loadgroup", default=False):
        return (yield)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    result = yield
    seconds = Counter()
    for item in items:
        seconds[_group(item)] += _estimate(item)
    items.sort(key=lambda item: (-seconds[_group(item)], _group(item)))
    return result


def _group(item):
    """Each worker that got a test of the cluster would start a cluster of its own."""
    return "cluster" if "cluster" in item.fixturenames else item.module.__name__


def _estimate(item):
    names = [*item.fixturenames, *(marker.name for marker in item.iter_markers())]
    return max(SECONDS.get(name, 0.1) for name in names)
