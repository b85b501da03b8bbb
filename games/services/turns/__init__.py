"""Correspondence games (play "by turns"), in which each move may take hours or days."""

from .waiting import next_game, waiting_for

__all__ = ["next_game", "waiting_for"]
