from .clubs import Club as Club
from .duplicate.challenges import Challenge as Challenge
from .duplicate.daily import DailyAttempt, DailyDeal, utc_today
from .game import VARIANT_LABELS, Cause, Game, Pace, Status
from .pad import Pad as Pad
from .policy import Kind
from .puzzles import PuzzleAttempt as PuzzleAttempt
from .results.rating import PROVISIONAL_GAMES, Rating, RatingChange
from .results.review import Analysis
from .results.solo_rating import SoloRating as SoloRating
from .results.statistics import COUNTS, PLACE_COUNTS, Figures, Opposition, Performance, Tally
from .seasons import Season as Season
from .server.idempotency import Press as Press
from .server.presence import Presence as Presence
from .server.process import Process
from .server.shared_values import Beacon
from .tables.chat import MAX_CHAT_LENGTH, Block, ChatMessage
from .tables.chips import ChipEntry, ChipPool, EntryKind
from .tables.report import Reason, Report
from .tables.round import (
    Chooser,
    Foregone,
    Move,
    MoveKind,
    PresetDeal,
    Round,
    apply_move,
    read_hands,
    write_hands,
)
from .tables.seat import Attendance, Ending, Participant, Seat
from .tables.standby import Standby as Standby
from .upload import Upload as Upload

__all__ = [
    "COUNTS",
    "MAX_CHAT_LENGTH",
    "PLACE_COUNTS",
    "PROVISIONAL_GAMES",
    "VARIANT_LABELS",
    "Analysis",
    "Attendance",
    "Beacon",
    "Block",
    "Cause",
    "ChatMessage",
    "ChipEntry",
    "ChipPool",
    "Chooser",
    "DailyAttempt",
    "DailyDeal",
    "Ending",
    "EntryKind",
    "Figures",
    "Foregone",
    "Game",
    "Kind",
    "Move",
    "MoveKind",
    "Opposition",
    "Pace",
    "Participant",
    "Performance",
    "PresetDeal",
    "Process",
    "Rating",
    "RatingChange",
    "Reason",
    "Report",
    "Round",
    "Seat",
    "Status",
    "Tally",
    "apply_move",
    "read_hands",
    "utc_today",
    "write_hands",
]
