"""The admin panel's games and reports. Rounds, moves and deals hold cards, so they have no page."""

from .games import GameAdmin
from .log import LogAdmin
from .reports import ReportAdmin

__all__ = ["GameAdmin", "LogAdmin", "ReportAdmin"]
