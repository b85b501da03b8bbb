"""A search's estimate of one choice. Reading it needs neither numpy nor the weights."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from games.rules import Cards, IllegalMoveError

NOISE = 2.0
"""A gap is significant from this many standard errors."""


class Cause(StrEnum):
    """A reason why one pass or card is better than another, such as the queen or a moon.

    Each except `GAME` is also the name of a field of `Estimate`.
    """

    QUEEN = "queen"
    HEARTS = "hearts"
    MOON = "moon"
    MOON_AGAINST = "moon_against"
    JACK = "jack"
    CLEAR = "clear"
    STANDS = "stands"
    ALONE = "alone"
    GAME = "game"


class Proof(NamedTuple):
    """The endgame solver's proof that a card is better than the cards in `over`.

    Where one `cause` shows it, `own` and `other` are what each choice guarantees: the side's most
    penalty points in the round for `HEARTS`, and its fewest bonus points for `JACK`. For a moon, a
    stop or staying clear, only this card guarantees it.
    """

    over: Cards
    is_never_worse: bool  # otherwise the opponents can make those cards do worse in every deal
    cause: Cause | None = None
    own: int = 0
    other: int = 0


@dataclass(frozen=True)
class Estimate:
    """The expected results of one pass or card, averaged over sampled deals of the hidden cards.

    In Black Lady `worth` is the table's mean score for the round minus the seat's own, so that a
    moon also counts for the points it gives the others. In the chip game it is the chips that the
    seat wins, plus its share of a pool that is carried over, minus an equal share of the pool.

    With partners, every field but `trick` describes the team.

    The probabilities, from the field `trick` on, are exactly 0 or 1 only where the seat can prove
    it, and None where they do not apply.
    """

    cards: Cards
    worth: float
    gap: float  # how much less it is worth than the best choice
    error: float  # the standard error of the gap
    expected: float  # the seat's own score for the round, or the chips that it wins
    chance: float  # of winning the game
    chance_gap: float  # the best choice's chance less this one's; negative if this one's is better
    chance_error: float
    hearts: float = 0.0  # the points in the hearts that it ends the round with
    trick: float | None = None  # of taking this trick
    queen: float | None = None  # of taking a costly card, such as the queen of spades
    moon: float | None = None  # of taking every penalty card
    moon_against: float | None = None  # that another seat does
    jack: float | None = None  # of taking a bonus card, such as the jack of diamonds
    clear: float | None = None  # in the chip game, of taking no heart
    stands: float | None = None  # that nobody wins the pool
    alone: float | None = None  # of winning all of it
    parts: Mapping[Cause, float] = field(default_factory=dict)  # `worth`, less a constant
    errors: Mapping[Cards, float] = field(default_factory=dict)  # of the gap to each other choice
    merit: float = 0.0  # ranks advice: a blend of the round, the game and the network's prior
    proof: Proof | None = None

    def is_proved_over(self, other: "Estimate") -> bool:
        return self.proof is not None and other.cards[0] in self.proof.over

    def error_against(self, other: "Estimate") -> float:
        """Return the standard error of the gap between this choice's worth and `other`'s.

        If it was not measured, return an upper bound.
        """
        return self.errors.get(other.cards, self.error + other.error)


def find(estimates: Iterable[Estimate], cards: Cards) -> Estimate:
    """Return the estimate for this pass or card. Raises `IllegalMoveError` if there is none."""
    for each in estimates:
        if set(each.cards) == set(cards):
            return each
    raise IllegalMoveError("That choice was not weighed")


def costs_more(worse: Estimate, better: Estimate, least: float) -> bool:
    """Whether `worse` is worth at least `least` points or chips less than `better`.

    The gap must exceed the sampling error, and `worse` must be no likelier to win the game.
    """
    is_behind = better.worth - worse.worth >= max(least, NOISE * worse.error_against(better))
    return is_behind and worse.chance <= better.chance and not worse.is_proved_over(better)
