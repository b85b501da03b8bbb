"""The games app's models. Importing each module here registers it with Django."""

from .club_nights import Night
from .club_seasons import Season
from .clubs import Club
from .duplicate.challenges import Challenge
from .duplicate.daily import DailyAttempt, DailyDeal, Day, day_of, day_of_attempt, today
from .friends import FriendLink, FriendRequest, Friendship, TableInvitation
from .game import MOVE_HOURS, Cause, Game, MoveHours, Pace, Status
from .ladder.contests import Ladder, LadderContest
from .ladder.deals import LadderDeal
from .lessons import LessonProgress
from .notifications.notification import (
    Delivery,
    Notification,
    NotificationKind,
    NotificationSettings,
)
from .pad import Pad
from .policy import Kind
from .puzzles import PuzzleAttempt
from .results.milestone import Milestone
from .results.rating import PROVISIONAL_GAMES, Rating, RatingChange
from .results.review import Review
from .results.solo_rating import SoloRating
from .results.statistics import COUNTS, PLACE_COUNTS, Figures, Opposition, Performance, Tally
from .saved_rules import SavedRules
from .server.idempotency import IdempotencyKey
from .server.locks import NamedLock
from .server.presence import Presence
from .server.process import Process
from .tables.bot_incident import BotIncident
from .tables.chat import MAX_CHAT_LENGTH, Block, ChatMessage
from .tables.chips import ChipEntry, ChipPool, EntryKind
from .tables.private_seat import PrivateSeat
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
from .tables.seat import Attendance, EndReason, Participant, Seat
from .tables.waitlist import WaitlistEntry
from .upload import Upload
