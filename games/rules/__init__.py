"""The rules of Hearts: immutable values that depend only on the standard library."""

from .board import Board, Trick
from .cards import (
    DECK,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEAT_COUNTS,
    Card,
    Cards,
    Suit,
    deal,
    format_cards,
    parse_card,
    parse_cards,
)
from .errors import HeartsError, IllegalMoveError, MalformedError
from .keys import MOON_CHOICES, Direction, FirstPass, Moon, Opening, PartnerMoon, Passing, Ties
from .options import CHIP_PRESETS, NAMED_GAMES, PARTNER_SEAT_COUNTS, Rules
from .records.record import Record, read_record, write_record
from .records.record_file import read_records
from .round import PASS_SIZE, Phase, Round
from .standing import Result, Standing, opening_standing, settle
from .variant import Variant
from .variants.black_lady import PointsResult, Scoreboard
from .variants.chip_pool import ChipsResult, PoolOutcome, Stacks
from .view import SeatView

__all__ = [
    "CHIP_PRESETS",
    "DECK",
    "HEARTS",
    "JACK_OF_DIAMONDS",
    "MOON_CHOICES",
    "NAMED_GAMES",
    "PARTNER_SEAT_COUNTS",
    "PASS_SIZE",
    "QUEEN_OF_SPADES",
    "SEAT_COUNTS",
    "Board",
    "Card",
    "Cards",
    "ChipsResult",
    "Direction",
    "FirstPass",
    "HeartsError",
    "IllegalMoveError",
    "MalformedError",
    "Moon",
    "Opening",
    "PartnerMoon",
    "Passing",
    "Phase",
    "PointsResult",
    "PoolOutcome",
    "Record",
    "Result",
    "Round",
    "Rules",
    "Scoreboard",
    "SeatView",
    "Stacks",
    "Standing",
    "Suit",
    "Ties",
    "Trick",
    "Variant",
    "deal",
    "format_cards",
    "opening_standing",
    "parse_card",
    "parse_cards",
    "read_record",
    "read_records",
    "settle",
    "write_record",
]
