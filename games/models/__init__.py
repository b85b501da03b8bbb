from .analysis import Analysis
from .beacon import Beacon
from .challenges import Challenge as Challenge
from .chat import MAX_CHAT_LENGTH, Block, ChatMessage
from .chips import ChipEntry, ChipPool, EntryKind
from .clubs import Club as Club
from .daily import DailyAttempt, DailyDeal, utc_today
from .game import VARIANT_LABELS, Cause, Game, Pace, Status
from .pad import Pad as Pad
from .policy import Kind
from .presence import Presence as Presence
from .press import Press as Press
from .process import Process
from .puzzles import PuzzleAttempt as PuzzleAttempt
from .rating import PROVISIONAL_GAMES, Rating, RatingChange
from .report import Reason, Report
from .round import (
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
from .seasons import Season as Season
from .seat import Attendance, Ending, Participant, Seat
from .solo_rating import SoloRating as SoloRating
from .standby import Standby as Standby
from .statistics import COUNTS, PLACE_COUNTS, Figures, Opposition, Performance, Tally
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
