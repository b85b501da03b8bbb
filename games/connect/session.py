"""The main loop: ask the site for turns, and answer each on a thread of its own."""

import json
import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from random import uniform
from threading import Thread
from typing import Any, NoReturn

from cachetools import LRUCache

from games.bots.engine.process import EngineError, NoReplyError
from games.rules import format_cards

from .engines import EnginePool
from .errors import ConnectError, RefusedError, UnavailableError
from .practice import CHECK_SECONDS, Practice
from .site import Site

WAIT_SECONDS = 25  # under the idle time-out of common proxies
FIRST_CONTACT_SECONDS = 10  # After this, a wrong address is likelier than a restart.
FIRST_PAUSE = 0.05
LONGEST_POLL_PAUSE = 1
LONGEST_OUTAGE_PAUSE = 5  # A bot's clock is short, so it must return soon after the site does.
LONGEST_RETRY_PAUSE = 30
TRIES = 3


@dataclass
class Turn:
    """A move that the bot owes. The site lists it again until it is answered."""

    game: str
    turn: Any
    request: dict[str, Any]
    failures: int = 0
    ask_at: float = 0


def backoff(count: int, longest: float) -> float:
    return min(FIRST_PAUSE * 2.0 ** min(count, 20), longest)


class Session:
    """Only the main thread polls, keeps state and prints faults. The others answer one turn."""

    def __init__(
        self,
        site: Site,
        engines: EnginePool,
        *,
        jobs: int,
        practice: Practice | None,
        say: Callable[[str], None],
        warn: Callable[[str], None],
    ) -> None:
        self.site, self.engines, self.jobs, self.practice = site, engines, jobs, practice
        self.say, self.warn = say, warn
        self._turns: dict[tuple[str, str], Turn] = {}
        self._queued: deque[Turn] = deque()
        self._busy = 0
        self._outcomes: SimpleQueue[tuple[Turn, Exception | None]] = SimpleQueue()
        self._announced: LRUCache[str, bool] = LRUCache(1000)
        self._failed_polls = 0
        self._empty_polls = 0

    def connect(self, roots: Sequence[str]) -> None:
        """Find the site and check the token."""
        deadline, failures = time.monotonic() + FIRST_CONTACT_SECONDS, 0
        while True:
            try:
                self.site.locate(roots)
                account = self.site.account()
                break
            except RefusedError as refusal:
                raise ConnectError(f"The site refused the token: {refusal}") from None
            except UnavailableError as error:
                problem = f"Cannot reach {roots[0]}: {error}."
            if time.monotonic() >= deadline:
                raise ConnectError(f"{problem} Is the address right, and the site running?")
            if not failures:
                self.warn(f"{problem} Trying for {FIRST_CONTACT_SECONDS} s.")
            failures += 1
            time.sleep(backoff(failures, LONGEST_POLL_PAUSE))
        if not account.get("bot"):
            raise ConnectError(
                f"This is {account['name']}'s own token, which only reads. "
                f"Make a bot at {self.site.root}/accounts/bots/ and use its token."
            )
        self.say(f"Connected to {self.site.root}/ as {account['name']}. Ctrl-C stops it.")

    def run(self) -> None:
        """Play until the practice games have ended, or without them until interrupted."""
        while not (self.practice and self.practice.done):
            if self._queued and self._busy < self.jobs:
                self._busy += 1
                Thread(target=self._answer, args=[self._queued.popleft()], daemon=True).start()
            elif self._busy >= self.jobs:
                self._collect(LONGEST_POLL_PAUSE)
            else:
                self._collect(backoff(self._empty_polls, LONGEST_POLL_PAUSE) if self._busy else 0)
                self._poll()

    def _poll(self) -> None:
        started = time.monotonic()
        try:
            listed = self._fetch_turns()
        except (UnavailableError, RefusedError) as error:
            self._failed_polls += 1
            if self._failed_polls == 2:  # One failure may be only a stale connection.
                self.warn(f"Lost {self.site.root}/: {error}. Trying until it is back.")
            time.sleep(backoff(self._failed_polls, LONGEST_OUTAGE_PAUSE) * uniform(0.7, 1))
            return
        if self._failed_polls >= 2:
            self.warn(f"Connected to {self.site.root}/ again.")
        self._failed_polls = 0
        self._queue(listed)
        self._empty_polls = 0 if self._queued else self._empty_polls + 1
        if not self._queued and not self._busy:
            # The site answers at once while a refused turn is open, and while it is stopping.
            pause = backoff(self._empty_polls - 1, LONGEST_POLL_PAUSE)
            time.sleep(max(0, started + pause - time.monotonic()))

    def _fetch_turns(self) -> list[dict[str, Any]]:
        if self.practice:
            self.practice.advance()
            if self.practice.done:
                return []
        if self._busy or self._failed_polls:  # An outcome, or the site's return, is awaited.
            return self.site.turns(wait=0)
        return self.site.turns(wait=CHECK_SECONDS if self.practice else WAIT_SECONDS)

    def _queue(self, listed: list[dict[str, Any]]) -> None:
        """Queue the turns that are new or due for another try, the shortest clock first."""
        known, self._turns = self._turns, {}
        for each in sorted(listed, key=lambda each: each.get("seconds") or 0):
            key = (each["game"], str(each["turn"]))
            turn = known.get(key) or Turn(each["game"], each["turn"], each["request"])
            self._turns[key] = turn
            if self.practice:
                self.practice.note_turn(turn.game)
            if not self._announced.get(turn.game):
                self._announced[turn.game] = True
                self.say(f"Playing at {self.site.page(turn.game)}")
            if turn.ask_at <= time.monotonic():
                turn.ask_at = math.inf
                self._queued.append(turn)

    def _answer(self, turn: Turn) -> None:
        try:
            self._move(turn)
        except Exception as error:  # noqa: BLE001 (the main thread handles or raises it)
            self._outcomes.put((turn, error))
        else:
            self._outcomes.put((turn, None))

    def _move(self, turn: Turn) -> None:
        cards = format_cards(self.engines.ask(turn.request))
        try:
            self.site.move(turn.game, turn.turn, cards)
        except RefusedError as refusal:
            if refusal.status in (404, 409):
                raise
            answer = cards[:60] or "no card"
            raise EngineError(f"answered {answer}, which is illegal: {refusal}") from None

    def _collect(self, wait: float) -> None:
        """Handle the outcomes that have come, after waiting up to `wait` seconds for the first."""
        while True:
            try:
                turn, error = self._outcomes.get(timeout=wait)
            except Empty:
                return
            wait = 0
            self._busy -= 1
            if error:
                self._handle_failure(turn, error)

    def _handle_failure(self, turn: Turn, error: Exception) -> None:
        """Try again later after a crash, a hang or an outage, but never after a wrong answer."""
        turn.failures += 1
        page = self.site.page(turn.game)
        if isinstance(error, RefusedError):
            self.warn(f"{page}: the answer came after its turn had passed.")
            return
        if isinstance(error, NoReplyError | UnavailableError):
            turn.ask_at = time.monotonic() + backoff(turn.failures + 2, LONGEST_RETRY_PAUSE)
        if isinstance(error, UnavailableError):
            if turn.failures == TRIES:
                self.warn(f"{page}: the site does not take the move: {error}. Still trying.")
            return
        if not isinstance(error, EngineError):
            raise error
        report = f"{page}: the engine {error}"
        if turn.failures == 1:
            report += f"\nThe request was: {json.dumps(turn.request)}"
        self.warn(report)
        if isinstance(error, NoReplyError) and turn.failures < TRIES:
            return
        if not self.engines.has_replied:
            self._give_up(f"the engine gave no reply in {TRIES} starts")
        if self.practice and turn.game in self.practice.check_at:
            self._give_up("the engine cannot finish its game")

    def _give_up(self, cause: str) -> NoReturn:
        if self.practice:
            self.practice.abandon()
        raise ConnectError(f"Stopped, since {cause}.")
