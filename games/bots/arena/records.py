"""Saving a match as game records, one on each line."""

import json
from dataclasses import replace
from typing import IO

from games.rules import Round, Rules, write_record

from .match import SIDES, Match, Pair


class RecordWriter:
    def __init__(self, match: Match, file: IO[str]) -> None:
        self.match, self.file = match, file
        self.waiting: list[Pair] = []
        self.rules = match.rules
        if match.deals_in_record > 1:
            # The deals were played apart, so no early end may cut their record short.
            target = max(match.rules.target, Rules().target)
            self.rules = replace(match.rules, target=target, max_rounds=None)

    def add(self, pair: Pair) -> None:
        self.waiting.append(pair)
        if len(self.waiting) == self.match.deals_in_record:
            self.flush()

    def flush(self) -> None:
        pairs, self.waiting = self.waiting, []
        for swap in SIDES if pairs else ():
            rounds: list[Round] = [round_ for pair in pairs for round_ in pair.rounds[swap]]
            record = write_record(self.rules, self.match.names(swap), rounds)
            self.file.write(json.dumps(record) + "\n")
        self.file.flush()
