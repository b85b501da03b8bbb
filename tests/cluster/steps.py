import time
from contextlib import contextmanager
from copy import copy
from urllib.request import ProxyHandler, Request, build_opener

from prometheus_client.parser import text_string_to_metric_families

from tests.cluster.conftest import METRICS_TOKEN
from tests.support.client import PATIENCE, Visitor


def on(server, visitor):
    """The same browser, talking straight to one process."""
    pinned = copy(visitor)
    pinned.server = server
    return pinned


def metric(server, name):
    request = Request(f"{server.url}/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
        families = text_string_to_metric_families(response.read().decode())
    return next(s.value for family in families for s in family.samples if s.name == name)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never came about"
        time.sleep(0.1)


def redis_is_heard(cluster, up=True):
    eventually(lambda: all(metric(each, "hearts_redis_up") == up for each in cluster.servers))


def two_friends(cluster, **rules):
    ann, bob = Visitor(cluster), Visitor(cluster)
    token, code = ann.open_room(clocks="none", **rules)
    bob.press(f"/join/{code}/")
    return token, ann, bob


@contextmanager
def across_processes(cluster):
    """A game in play, with one person's socket on each process."""
    redis_is_heard(cluster)
    token, ann, bob = two_friends(cluster)
    first, second = cluster.servers
    with on(first, ann).at(token) as one, on(second, bob).at(token) as other:
        start(one, other)
        yield one, other


def start(host, friend):
    """Deal, and wait until both have seen the computers pass, after which the table stands still.

    A socket that missed a pass while Redis was down gets the whole table in place of the next push.
    """
    host.send("start")
    for line in (host, friend):
        line.reach(phase="pass")
    for line in (host, friend):
        line.reach(toAct=sorted(each.state["seat"] for each in (host, friend)))


def is_pushed(speaker, listener, words):
    """Whether these words came as a push, and not in the whole table that the heartbeat brings."""
    speaker.send("say", text=words)
    return "events" in listener.until(lambda _: words in listener.frames[-1])
