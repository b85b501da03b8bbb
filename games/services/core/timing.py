"""Durations of the pauses between moves and of players' clocks."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils.crypto import salted_hmac

from games import rules
from games.models import Pace, Seat

from .table import Table

# Seconds at the normal pace.
DEAL_PAUSE = 1.2
EXCHANGE_PAUSE = 1.5
COMPUTER_PAUSE = 0.65
TRICK_PAUSE = 1.4
FOREGONE_CARD_PAUSE = 0.12
FOREGONE_TRICK_PAUSE = 0.6
SCORE_SHEET_PAUSE = 15.0
TURNS_SHEET_PAUSE = 8.0
# The shortest and longest wait before a card plays itself, which looks like a person's thinking.
PREMOVE_WAIT = (0.4, 1.6)
TURNS_WAIT = (1.5, 6.0)

SHORTEST_CLOCK = 5.0
# A bot's time for a move in a game without live clocks, as a multiple of a person's for a card.
BOT_TIME_WITH_PEOPLE, BOT_TIME_ALONE = 0.5, 3
_PACE_FACTORS: dict[str, float] = {Pace.RELAXED: 1.5, Pace.NORMAL: 1.0, Pace.QUICK: 0.55}


def pace(table: Table) -> float:
    """The factor by which every pause at this table is multiplied."""
    return 0 if table.unwatched or not table.people else pace_factor(table.game.pace)


def pace_factor(name: str) -> float:
    factor: float = settings.HEARTS_PACE * _PACE_FACTORS[name]
    return factor


def pause(table: Table, seconds: float) -> timedelta:
    return timedelta(seconds=seconds * pace(table))


def computer_pause(table: Table) -> timedelta:
    """The pause before a computer or a bot moves, so that people can follow the play."""
    return pause(table, COMPUTER_PAUSE * (table.phase != rules.Phase.PASS))


def bot_time(table: Table, seat: Seat) -> timedelta:
    """How long a bot has for a move. It is timed in every game, so that it can stall none."""
    seconds = _live_seconds(table) if table.game.has_clocks else None
    if seconds is None:
        factor = BOT_TIME_WITH_PEOPLE if table.people else BOT_TIME_ALONE
        seconds = factor * settings.HEARTS_CARD_SECONDS
    return timedelta(seconds=_shortened(seconds, seat) if table.people else seconds)


def _live_seconds(table: Table) -> float | None:
    return table.game.card_seconds if table.phase == rules.Phase.PLAY else table.game.pass_seconds


def _shortened(seconds: float, seat: Seat) -> float:
    """Halve a clock for every two timeouts, so that one seat cannot keep strangers waiting."""
    halved: float = seconds / 2 ** min(seat.timeouts // 2, 8)
    return max(halved, min(seconds, SHORTEST_CLOCK))


def clock_length(table: Table, seat: Seat) -> timedelta | None:
    """How long this seat has for the move that is due, if it is timed."""
    game = table.game
    if table.foregone or not seat.played_by_person:
        return None
    if seat.is_bot:
        is_asked = table.phase != rules.Phase.MOON
        return computer_pause(table) + bot_time(table, seat) if is_asked else None
    seconds = game.move_time.total_seconds() if game.by_turns else _live_seconds(table)
    if seconds is None:
        return None
    return timedelta(seconds=_shortened(seconds, seat) if game.policy.listed else seconds)


def automatic_wait(table: Table) -> timedelta:
    """Return the delay before a planned or forced card is played automatically.

    It looks random to the players, but is the same each time that it is computed for one turn.
    """
    shortest, longest = TURNS_WAIT if table.game.by_turns else PREMOVE_WAIT
    chance = salted_hmac("automatic-wait", f"{table.game.token} {table.turn}", algorithm="sha256")
    return pause(
        table, shortest + (longest - shortest) * int.from_bytes(chance.digest()[:4]) / 2**32
    )


def score_sheet_closes(table: Table) -> datetime | None:
    """Return when the next round is dealt even if nobody presses Continue, or None for never."""
    if table.game.by_turns:
        return table.game.turn_from + pause(table, TURNS_SHEET_PAUSE)
    if table.game.has_clocks or not pace(table):
        return table.game.turn_from + pause(table, SCORE_SHEET_PAUSE)
    return None


def match_starts(table: Table) -> datetime:
    return table.game.turn_from + timedelta(seconds=settings.HEARTS_MATCH_SECONDS)
