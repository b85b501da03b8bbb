"""What is certain about playing one card."""

from collections.abc import Sequence

from games.bots.sight import Sight
from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Moon, Stacks, Suit

# With fewer penalty cards than this, nobody would speak of a seat's moon.
MOON_IN_SIGHT = 4


class Play:
    def __init__(self, sight: Sight, card: Card, names: Sequence[str]) -> None:
        self.sight, self.card, self.names, self.rules = sight, card, names, sight.rules
        self.suit = card.suit
        self.leads = not sight.trick.cards
        self.discards = not self.leads and card.suit is not sight.trick.led
        self.last = not sight.still_to_play
        self.heads = sight.heads_trick(card)
        self.header, self.best = sight.leading_with(card)
        self.trick = (*sight.trick.cards, card)
        self.penalties = sight.penalties_with(card)
        self.holding = sight.mine[card.suit]

    @property
    def taker(self) -> int | None:
        """Who takes the trick, if no seat still to play can change that."""
        sight = self.sight
        in_doubt = any(sight.could_beat(seat, self.best) for seat in sight.still_to_play)
        return None if in_doubt else self.header

    @property
    def takes(self) -> bool:
        return self.taker == self.sight.seat

    @property
    def cost(self) -> int:
        return sum(map(self.rules.value, self.penalties))

    @property
    def unit(self) -> str:
        return "heart" if self.rules.for_chips else "point"

    @property
    def empties_suit(self) -> bool:
        return len(self.holding) == 1 and len(self.sight.view.hand) > 1

    @property
    def is_queen(self) -> bool:
        return self.card is QUEEN_OF_SPADES and not self.rules.for_chips

    @property
    def could_catch_queen(self) -> bool:
        return self.sight.queen_out and self.suit is Suit.SPADES and self.card > QUEEN_OF_SPADES

    @property
    def takes_jack(self) -> bool:
        return self.takes and JACK_OF_DIAMONDS in self.trick and self.rules.jack_of_diamonds

    @property
    def shooter(self) -> int | None:
        """The seat that has taken every penalty card so far, and enough of them to matter."""
        sight = self.sight
        if len(sight.scorers) != 1 or self.rules.moon is Moon.SHOOTER_ADDS:
            return None
        (seat,) = sight.scorers
        taken = self.rules.penalty_cards.intersection(sight.board.taken[seat])
        return seat if len(taken) >= MOON_IN_SIGHT else None

    @property
    def rival_shooter(self) -> int | None:
        """In the chip game 13 hearts only make a jack, which is no moon to stop."""
        return None if self.rules.for_chips or self.shooter == self.sight.seat else self.shooter

    @property
    def stops_moon(self) -> bool:
        shooter = self.rival_shooter
        return shooter is not None and self.sight.spoils_moon(self.card, shooter)

    @property
    def others(self) -> list["Play"]:
        """The other legal cards."""
        legal = self.sight.view.legal
        return [Play(self.sight, card, self.names) for card in legal if card is not self.card]

    @property
    def paints(self) -> int | None:
        """The other seat that was clear, and is sure to get a heart."""
        stacks, taker = self.sight.view.standing, self.taker
        if not isinstance(stacks, Stacks) or not self.penalties or self.takes:
            return None
        return taker if taker in stacks.clear(self.sight.board.points) else None

    @property
    def void_behind(self) -> int | None:
        """A seat still to play that has shown it has none of the suit led."""
        voids = self.sight.board.voids
        return next((s for s in self.sight.still_to_play if self.best.suit in voids[s]), None)
