"""`--games N`: starting games against a level, and printing their results."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from games.rules import Rules

from .errors import ConnectError, RefusedError, UnavailableError
from .site import Site

CHECK_SECONDS = 1  # A game that has had no turn for this long is asked whether it has ended.


class Practice:
    def __init__(
        self,
        site: Site,
        say: Callable[[str], None],
        *,
        count: int,
        at_once: int,
        level: str,
        rules: Rules,
    ) -> None:
        self.site, self.say = site, say
        self.count, self.at_once, self.level, self.rules = count, at_once, level, rules
        self.ended = 0
        self.won = 0
        self.check_at: dict[str, float] = {}  # the games in progress
        self._start_at = 0.0

    @property
    def done(self) -> bool:
        return self.ended >= self.count

    def note_turn(self, game: str) -> None:
        if game in self.check_at:
            self.check_at[game] = time.monotonic() + CHECK_SECONDS

    def advance(self) -> None:
        """Print the results of the games that have ended, and start others in their place."""
        for game, due in list(self.check_at.items()):
            if due <= time.monotonic():
                self._check(game)
        wanted = min(self.at_once, self.count - self.ended)
        while len(self.check_at) < wanted and self._start_at <= time.monotonic():
            self._start()

    def abandon(self) -> None:
        """End the games in progress, which would use up the bot's tables in the next run."""
        for game in self.check_at:
            with suppress(RefusedError, UnavailableError):
                self.site.leave(game)

    def summary(self) -> str:
        return f"Won {self.won} of {self.ended} against {self.level.title()}."

    def _start(self) -> None:
        try:
            game = self.site.start_game(self.level, self.rules.to_dict())
        except RefusedError as refusal:
            if refusal.status != 429:
                raise ConnectError(f"The site refused to start a game: {refusal}") from None
            if not self._start_at:
                self.say(f"The next game must wait: {refusal}")
            self._start_at = time.monotonic() + refusal.retry_after
        else:
            self._start_at = 0
            self.check_at[game] = time.monotonic() + CHECK_SECONDS

    def _check(self, game: str) -> None:
        try:
            state = self.site.game(game)
        except RefusedError as refusal:
            raise ConnectError(f"Cannot read {self.site.page(game)}: {refusal}") from None
        if not state["finished"]:
            self.note_turn(game)
            return
        del self.check_at[game]
        self.ended += 1
        self.won += state["seat"] in state["winners"]
        self.say(f"Game {self.ended} of {self.count}: {_result(state)} {self.site.page(game)}")


def _result(state: dict[str, Any]) -> str:
    seat, totals = state["seat"], state["totals"]
    if seat is None or not state["winners"]:
        return "ended without a result."
    outcome = "won" if seat in state["winners"] else "lost"
    return f"{outcome} with {totals[seat]} (totals: {', '.join(map(str, totals))})."
