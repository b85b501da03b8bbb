"""The admin panel's games and reports. Rounds, moves and deals hold cards, so they have no page."""

from .games import GameAdmin
from .reports import ReportAdmin

__all__ = ["GameAdmin", "ReportAdmin"]
