"""Kill the server at seeded random moments while people play, and check that nothing is lost.

A longer run than the test's: `python -m tests.live.crashes 200`.
"""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event
from time import sleep

from websockets.exceptions import WebSocketException

from games.rules import read_record
from tests.support.client import GAME_FORM, Visitor
from tests.support.server import Server

KINDS = (  # how many people, and the rules
    (1, {"max_rounds": 2, "seats": 3}),
    (2, {"chip_rounds": 2, "variant": "traditional", "preset": "other", "chips": 9, "ante": 2}),
    (4, {"max_rounds": 2, "seats": 5}),
)


def open_table(server, count, rules):
    host, *friends = people = [Visitor(server) for _ in range(count)]
    rules = {"ante_doubles_every": 0, **rules}
    if not friends:
        return host.press("/play/new/", **(GAME_FORM | rules)), people
    token, code = host.open_room(**rules)
    for friend in friends:
        friend.press(f"/join/{code}/")
    with host.at(token) as line:
        line.send("start")
        line.reach(status="playing")
    return token, people


def play_through(visitor, token, given_up):
    """Play to the end, reconnecting as a browser would. Gives every move that this person saw."""
    seen, version = set(), 0
    while not given_up.is_set():
        try:
            with visitor.at(token) as line:
                assert line.state["version"] >= version, "the table went back"
                while line.state["phase"] != "over":
                    line.answer()
                    header = line.until(bool)
                    version = line.state["version"]
                    seen.update(moves_in(header))
                    sleep(0.002)
                return seen
        except (OSError, WebSocketException, EOFError):
            sleep(0.1)
    raise AssertionError("the run was given up")


def moves_in(header):
    for event in header.get("events", ()):
        number, _, _, cards_played = header["turn"].split(".")
        if event["kind"] == "played":
            yield int(number), "play", int(cards_played) - 1, event["card"]
        elif event["kind"] == "exchanged":
            yield int(number), "pass", header["seat"], " ".join(event["passed"])


def check(record, seen, rules):
    assert len(record["players"]) == rules.get("seats", 4)
    assert read_record(record).standing.over
    for number, kind, place, cards in seen:
        stored = record["rounds"][number - 1]
        assert cards == (stored["plays"].split() if kind == "play" else stored["passes"])[place]


def run(server, kills, seed=0):
    rng, given_up = Random(seed), Event()
    totals = {"kills": 0, "games": 0, "moves_seen": 0}
    while totals["kills"] < kills:
        tables = [open_table(server, *kind) for kind in KINDS]
        with ThreadPoolExecutor(sum(count for count, _ in KINDS)) as pool:
            try:
                playing = [
                    [pool.submit(play_through, each, token, given_up) for each in people]
                    for token, people in tables
                ]
                while totals["kills"] < kills:
                    sleep(rng.uniform(0.1, 0.9))
                    if all(player.done() for players in playing for player in players):
                        break
                    server.kill()
                    server.start()
                    totals["kills"] += 1
                for (_, rules), (token, people), players in zip(
                    KINDS, tables, playing, strict=True
                ):
                    seen = set().union(*(player.result(120) for player in players))
                    check(people[0].record(token), seen, rules)
                    totals["games"] += 1
                    totals["moves_seen"] += len(seen)
            except BaseException:
                given_up.set()
                raise
    assert "Traceback" not in server.log, server.log
    return totals


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as running:
        print(json.dumps(run(running, int(sys.argv[1]))))
