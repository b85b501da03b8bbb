"""The points that a hand is still likely to take, suit by suit."""

from bisect import bisect
from typing import NamedTuple

from games.bots.knowledge.counting import Sight, without
from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards, Suit

from .stakes import Stakes

# These are for a table of four. More seats use a suit up faster, so each guard counts for more.
# By the number of other spades that guard them.
QUEEN_DANGER = (8.0, 7.0, 5.5, 3.5, 2.2, 1.5)
HIGH_SPADE_DANGER = (4.0, 3.0, 1.8, 0.9, 0.4)
# By the length of a suit: the share of the hand's danger that can be thrown on it.
RELIEF = (0.18, 0.10, 0.04, 0.0)

# These are by the number of seats: a round of ten tricks is over before much of the danger comes.
LOW_CARDS_A_ROUND = {3: 1.4, 4: 1.4, 5: 1.8}  # the others' lower cards that go when a suit is led
HIGH_CARDS_A_ROUND = {3: 1.4, 4: 1.4, 5: 1.0}
LATER_VOIDS = {3: 0.35, 4: 0.35, 5: 0.2}  # seats that will be out of a suit by the time it is led
QUEEN_STILL_OUT = {3: 0.7, 4: 0.7, 5: 0.4}  # the chance that she has not fallen by then
HEART_TRICK = {3: 2.5, 4: 2.5, 5: 1.7}

STOPPER = 8.0  # what a heart that nobody can beat is worth against a moon
JACK_CATCHER = 1.5  # what a diamond above the jack is worth while the jack is out


class Holding(NamedTuple):
    danger: float
    relief: float
    assets: float


class Danger:
    def __init__(self, sight: Sight, stakes: Stakes) -> None:
        self.sight, self.stakes = sight, stakes
        self._others = len(sight.others)
        self._pace = self._others / 3
        self._elsewhere = (self._others - 1) / self._others  # that a given seat lacks a given card
        self._voids = {
            suit: sum(sight.lacks(seat, out) for seat in sight.others)
            for suit, out in sight.out.items()
        }
        self._whole = {suit: self._judge(suit, cards) for suit, cards in sight.mine.items()}
        self._shortened: dict[Cards, Holding] = {}  # by the cards gone: passes share many

    def after(self, gone: Cards) -> float:
        """The danger in the hand, less its assets, once these cards have left it."""
        holdings = dict(self._whole)
        for suit in {card.suit for card in gone}:
            cards = tuple(card for card in gone if card.suit is suit)
            if cards not in self._shortened:
                self._shortened[cards] = self._judge(suit, without(self.sight.mine[suit], *cards))
            holdings[suit] = self._shortened[cards]
        danger, relief, assets = map(sum, zip(*holdings.values(), strict=True))
        care = self.stakes.caution * (1 - self.stakes.threat)
        return float(care * (1 - relief) * danger - assets)

    def _judge(self, suit: Suit, cards: Cards) -> Holding:
        danger, assets = self._of_suit(cards), 0.0
        relief = self._by_count(RELIEF, len(cards)) * min(1, len(self.sight.out[suit]) / 6)
        if suit is Suit.SPADES:
            danger += self._of_high_spades(cards)
        elif suit is Suit.HEARTS:
            assets = self._heart_uses(cards)
        elif suit is Suit.DIAMONDS:
            assets = self._jack_hopes(cards)
        return Holding(danger, relief, assets)

    def of_leading_after(self, card: Card) -> float:
        """What the safest lead would risk, were this card to take the trick."""
        sight = self.sight
        lowest = (without(cards, card)[:1] for cards in sight.mine.values())
        may_lead_hearts = sight.board.hearts_broken or sight.rules.lead_hearts_any_time
        risks = [
            self._of_lead(cards[0], card.suit is cards[0].suit)
            for cards in lowest
            if cards and (may_lead_hearts or cards[0].suit is not Suit.HEARTS)
        ]
        return self.stakes.caution * min(risks, default=0)

    def _of_lead(self, card: Card, rounds: int) -> float:
        sight = self.sight
        high_spade = card.suit is Suit.SPADES and card.rank >= QUEEN_OF_SPADES.rank
        if high_spade and (sight.queen_out or card in sight.rules.penalty_cards):
            return QUEEN_DANGER[0]
        return self._takes(card, rounds) * self._trick_price(card.suit, rounds)

    def _of_suit(self, cards: Cards) -> float:
        """Each low card buys one round of the suit; the higher ones must face what is left."""
        return sum(
            self._takes(card, rounds)
            * self._trick_price(card.suit, rounds)
            * self._still_led(card.suit, rounds)
            for rounds, card in enumerate(cards)
        )

    def _takes(self, card: Card, rounds: int) -> float:
        """The chance that all the others can duck this card, after so many rounds of its suit."""
        out = self.sight.out[card.suit]
        lower = bisect(out, card)
        higher, seats, leads = len(out) - lower, self._others + 1, self._pace * rounds
        lower_left = max(0, lower - LOW_CARDS_A_ROUND[seats] * leads)
        higher_left = max(min(higher, 0.5), higher - HIGH_CARDS_A_ROUND[seats] * leads)
        forced_above = self._elsewhere**lower_left * (1 - self._elsewhere**higher_left)
        if not lower and higher:
            return 0
        return float((1 - forced_above) ** self._others)

    def _trick_price(self, suit: Suit, rounds: int) -> float:
        sight, others, seats = self.sight, self._others, self._others + 1
        left = max(0, len(sight.out[suit]) - others * rounds)
        void_now = max(self._voids[suit], others * self._elsewhere**left)
        voids = min(others, void_now + LATER_VOIDS[seats])
        may_fall = sight.queen_out and suit is not Suit.SPADES
        queen = sight.rules.value(QUEEN_OF_SPADES) / others * QUEEN_STILL_OUT[seats] * may_fall
        if suit is Suit.HEARTS:
            return float(HEART_TRICK[seats] * self._pace + voids * queen)
        return float(voids * (queen + min(0.8, len(sight.out[Suit.HEARTS]) / 5)))

    def _still_led(self, suit: Suit, rounds: int) -> float:
        """A suit that the others have run out of hurts only a seat that is stuck on lead."""
        return min(1, max(0.1, (len(self.sight.out[suit]) - 2.5 * self._pace * rounds) / 4))

    def _of_high_spades(self, spades: Cards) -> float:
        sight = self.sight
        if not sight.queen_counts:
            return 0
        guards = sum(card < QUEEN_OF_SPADES for card in spades)
        if QUEEN_OF_SPADES in spades:
            can_be_led = min(1, 0.4 + len(sight.out[Suit.SPADES]) / 6)
            return self._by_count(QUEEN_DANGER, len(spades) - 1) * can_be_led
        passing = sight.view.board is None
        if not sight.queen_out and not passing:
            return 0
        high = len(spades) - guards
        danger = self._by_count(HIGH_SPADE_DANGER, guards) * (0, 1, 1.5)[high]
        # The queen may be among the cards that arrive, and will then need her guards.
        return danger + passing * sight.queen_out * self._by_count(QUEEN_DANGER, len(spades)) / 4

    def _jack_hopes(self, diamonds: Cards) -> float:
        sight = self.sight
        prize = -sight.rules.value(JACK_OF_DIAMONDS)
        if prize and JACK_OF_DIAMONDS in diamonds:
            above = len(sight.higher_out(JACK_OF_DIAMONDS))
            outlasts = len(diamonds) > above
            return prize * (0.75 if not above else (0.6 if outlasts else 0.35) - 0.07 * above)
        if prize and (JACK_OF_DIAMONDS in sight.out[Suit.DIAMONDS] or not sight.view.board):
            return JACK_CATCHER * sum(card.rank > JACK_OF_DIAMONDS.rank for card in diamonds)
        return 0

    def _heart_uses(self, hearts: Cards) -> float:
        """A high heart can stop a moon, and any heart can paint a seat."""
        if not hearts:
            return 0
        above = len(self.sight.higher_out(hearts[-1]))
        stopper = STOPPER * (0.6**above if above < len(hearts) else 0.1)
        return max(
            self.stakes.threat, self.stakes.wariness
        ) * stopper + self.stakes.heart_worth * len(hearts)

    def _by_count(self, table: tuple[float, ...], count: int) -> float:
        whole, part = divmod(count * self._pace, 1)
        low, high = (table[min(int(whole) + step, len(table) - 1)] for step in (0, 1))
        return low + part * (high - low)
