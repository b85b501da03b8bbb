from .beacon import Beacon
from .chat import MAX_CHAT_LENGTH, Block, ChatMessage
from .chips import ChipEntry, ChipPool, EntryKind
from .game import VARIANT_LABELS, Cause, Game, Kind, Pace, Status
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
from .seat import Attendance, Ending, Participant, Seat

__all__ = [
    "MAX_CHAT_LENGTH",
    "VARIANT_LABELS",
    "Attendance",
    "Beacon",
    "Block",
    "Cause",
    "ChatMessage",
    "ChipEntry",
    "ChipPool",
    "Chooser",
    "Ending",
    "EntryKind",
    "Foregone",
    "Game",
    "Kind",
    "Move",
    "MoveKind",
    "Pace",
    "Participant",
    "PresetDeal",
    "Round",
    "Seat",
    "Status",
    "apply_move",
    "read_hands",
    "write_hands",
]
