"""What is done to a site both before and after its upgrade."""

import csv
import html
import io
import re
from concurrent.futures import ThreadPoolExecutor

PASSWORD = "only for these tests"


def words(page):
    return html.unescape(page)


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def assert_same_columns(then, now):
    """A later release may add columns at the end."""
    assert then
    for old, new in zip(then, now, strict=True):
        assert list(new.items())[: len(old)] == list(old.items())


def sign_in(visitor, name):
    visitor.post("/accounts/login/", username=name, password=PASSWORD)
    assert not visitor.url.endswith("/login/"), f"{name} could not sign in"
    return visitor


def play_together(lines, done=lambda state: state["phase"] == "over"):
    with ThreadPoolExecutor(len(lines)) as pool:
        list(pool.map(lambda line: line.play_until(done), lines))


def round_number(state):
    return int(state["turn"].split(".")[0])


def cards_played(state):
    return int(state["turn"].split(".")[3])


def add_pad_round(visitor, path, hearts, queen):
    seen = re.search(r'"seen" value="(\d+)"', visitor.get(path))[1]
    taken = {f"hearts_{seat}": count for seat, count in enumerate(hearts)}
    visitor.post(path, seen=seen, queen=queen, **taken)
