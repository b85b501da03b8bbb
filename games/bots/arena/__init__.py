"""Duplicate matches between two players, each in two seats."""

from .match import Match, Pair
from .players import SPARRING, ArenaError, check_player
from .report import Tally
from .workers import play_match

__all__ = ["SPARRING", "ArenaError", "Match", "Pair", "Tally", "check_player", "play_match"]
