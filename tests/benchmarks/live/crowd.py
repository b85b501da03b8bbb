"""Many tables of simulated people on real sockets, each table making a move every two seconds."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.client import read_hand

MOVE_SECONDS = 2.0
_HEADER_START = len('<script type="application/json">')


@dataclass
class Tally:
    moves: int = 0
    frames: int = 0
    frame_bytes: int = 0
    latencies: list = field(default_factory=list)
    refusals: list = field(default_factory=list)

    def percentile_ms(self, share):
        ordered = sorted(self.latencies)
        return round(1000 * ordered[int(share * (len(ordered) - 1))], 1)


class Person:
    def __init__(self, table, session, language):
        self.table, self.session, self.language = table, session, language
        self.socket = None
        self.state = {}

    async def stay_connected(self):
        url = f"{self.table.crowd.url.replace('http', 'ws')}/games/{self.table.token}/socket/"
        headers = {"Cookie": f"sessionid={self.session}", "Accept-Language": self.language}
        while True:
            with suppress(OSError, WebSocketException, EOFError):
                async with connect(
                    url, additional_headers=headers, proxy=None, ping_interval=None, close_timeout=1
                ) as socket:
                    self.connected(socket)
                    async for text in socket:
                        self.hear(socket, text)
            self.socket = None
            await asyncio.sleep(self.table.crowd.rng.uniform(0.3, 1.5))

    def connected(self, socket):
        """The site's socket counts as open only once the table has come down it."""

    def hear(self, socket, text):
        header = json.loads(text[_HEADER_START : text.index("</script>")])
        if "version" in header:
            assert header["version"] >= self.state.get("version", 0), "a table went back"
            self.socket, self.state = socket, header
            self.table.heard(self, header, len(text.encode()))
        elif header:
            self.table.refused(header)

    async def send(self, action, **fields):
        with suppress(WebSocketException):
            message = {"action": action, "turn": self.state["turn"], **fields}
            await self.socket.send(json.dumps(message))

    def move(self):
        choices = [card for card, enabled in read_hand(self.state).items() if enabled]
        picked = self.table.crowd.rng.sample(choices, 3 if self.state["phase"] == "pass" else 1)
        return self.send(self.state["phase"], value=" ".join(picked))


class Table:
    person_class = Person

    def __init__(self, crowd, token, sessions):
        self.crowd, self.token = crowd, token
        self.people = [
            self.person_class(self, *each) for each in zip(sessions, cycle(crowd.languages))
        ]
        self.seen = set()  # each card shown to anyone: its round, its place, and itself
        self.version = 0
        self._asked_at = None
        self._waiting = set()

    async def keep_moving(self):
        due = time.monotonic() + self.crowd.rng.uniform(0, MOVE_SECONDS)
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += MOVE_SECONDS
            await self.act([person for person in self.people if person.socket])

    async def act(self, people):
        if mover := next((person for person in people if person.state["ownTurn"]), None):
            self.start_clock()
            await mover.move()
        for person in people:
            if person.state["phase"] == "score":
                await person.send("continue")
            elif person.state["status"] == "paused":
                await person.send("back")

    def start_clock(self):
        # A move that is still unanswered keeps its clock, so that a stall is not hidden.
        if not self._waiting:
            self._asked_at, self._waiting = time.perf_counter(), set(self.people)

    def stop_clock(self, person):
        if person in self._waiting:
            self._waiting.remove(person)
            if not self._waiting:
                self.crowd.tally.latencies.append(time.perf_counter() - self._asked_at)

    def heard(self, person, header, size):
        tally = self.crowd.tally
        moves = [e for e in header.get("events", ()) if e["kind"] in ("played", "passed")]
        if moves:
            tally.frames += 1
            tally.frame_bytes += size
            self.stop_clock(person)
        if header["version"] > self.version:
            self.version = header["version"]
            tally.moves += len(moves)
        if self.crowd.keeps_history and moves and "card" in moves[0]:
            number, _, _, played = header["turn"].split(".")
            self.seen.add((int(number), int(played) - 1, moves[0]["card"]))

    def refused(self, header):
        self._waiting.clear()
        if "refused" in header:
            self.crowd.tally.refusals.append(header["refused"])


class FloorPerson(Person):
    def connected(self, socket):
        self.socket, self.state = socket, {"turn": "1.play.0.0"}

    def hear(self, socket, text):
        self.table.stop_clock(self)


class FloorTable(Table):
    person_class = FloorPerson

    async def act(self, people):
        self.start_clock()
        self.crowd.tally.moves += 1
        await people[0].send("play", value="QS")


class Crowd:
    def __init__(self, url, seeded, table_class=Table, keeps_history=False, languages=("en",)):
        self.url, self.keeps_history, self.languages = url, keeps_history, languages
        self.rng, self.tally = Random(0), Tally()
        self.tables = [table_class(self, each["token"], each["sessions"]) for each in seeded]
        self.people = [person for table in self.tables for person in table.people]
        self._tasks = []

    async def connect(self, at_once):
        for start in range(0, len(self.people), at_once):
            batch = self.people[start : start + at_once]
            self._tasks += [asyncio.create_task(person.stay_connected()) for person in batch]
            await self.all_connected(batch)

    async def all_connected(self, people=None):
        async with asyncio.timeout(120):
            while not all(person.socket for person in people or self.people):
                await self.wait(0.01)

    async def wait(self, seconds):
        """Let the crowd play. A fault in any of its tasks ends the run."""
        await asyncio.sleep(seconds)
        for task in self._tasks:
            if task.done():
                task.result()

    def begin_moving(self):
        self._tasks += [asyncio.create_task(table.keep_moving()) for table in self.tables]

    @asynccontextmanager
    async def present(self, at_once=100):
        try:
            await self.connect(at_once)
            yield self
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
