"""Saving a match as game records, one on each line."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import IO

from games.rules import Round, Rules, opening_standing, settle, write_record
from games.rules.keys import RANGES

from .match import SIDES, Match, Pair


class RecordWriter:
    def __init__(self, match: Match, file: IO[str]) -> None:
        self.match, self.file = match, file
        self.waiting: list[Pair] = []
        self.rules = match.rules
        if match.deals_in_record > 1:
            # The deals were played apart, so no early end may cut their record short.
            most = (match.deals_in_record - 1) * self.rules.moon_points * (1 + self.rules.sun)
            target = min(max(self.rules.target, Rules().target, most + 1), RANGES["target"][-1])
            self.rules = replace(self.rules, target=target, max_rounds=None)

    def add(self, pair: Pair) -> None:
        self.waiting.append(pair)
        if len(self.waiting) == self.match.deals_in_record:
            self.flush()

    def flush(self) -> None:
        pairs, self.waiting = self.waiting, []
        for swap in SIDES if pairs else ():
            rounds = self._until_over(round_ for pair in pairs for round_ in pair.rounds[swap])
            record = write_record(self.rules, self.match.names(swap), rounds)
            self.file.write(json.dumps(record) + "\n")
        self.file.flush()

    def _until_over(self, rounds: Iterable[Round]) -> Iterator[Round]:
        """Yield `rounds` up to the one that ends the game, so that the saved record is valid.

        With very high card values, a total can reach even the highest target score early.
        """
        standing = opening_standing(self.rules)
        for round_ in rounds:
            yield round_
            if (standing := settle(standing, round_).after).over:
                return
