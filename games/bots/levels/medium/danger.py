"""Medium's estimate of the points that a hand will still take, suit by suit."""

from bisect import bisect
from typing import NamedTuple

from games.bots.knowledge.counting import Sight, without
from games.bots.knowledge.values import TUNED_MOON
from games.rules import HEARTS, Card, Cards, Suit

from .pricing import Pricing

# These are for a table of four. More seats use a suit up faster, so each guard counts for more.
# The danger of a costly card, and of a higher card of its suit, by the number of guards.
COSTLY_DANGER = (8.0, 7.0, 5.5, 3.5, 2.2, 1.5)
CATCHER_DANGER = (4.0, 3.0, 1.8, 0.9, 0.4)
# By the length of a suit: the share of the hand's danger that can be thrown on it.
RELIEF = (0.18, 0.10, 0.04, 0.0)

# These are by the number of seats: a round of ten tricks is over before much of the danger comes.
LOW_CARDS_A_ROUND = {3: 1.4, 4: 1.4, 5: 1.8, 6: 1.8}  # the others' lower cards that a lead uses up
HIGH_CARDS_A_ROUND = {3: 1.4, 4: 1.4, 5: 1.0, 6: 1.0}
LATER_VOIDS = {3: 0.35, 4: 0.35, 5: 0.2, 6: 0.2}  # seats that will be out of a suit when it is led
COSTLY_STILL_OUT = {3: 0.7, 4: 0.7, 5: 0.4, 6: 0.4}  # the chance that it is unplayed by then
HEARTS_IN_A_TRICK = {3: 2.5, 4: 2.5, 5: 1.7, 6: 1.7}

STOPPER = 8.0  # the worth of the highest heart, for stopping a moon
DEAR_HEART = 0.4  # the share of a heart's extra cost that counts against any hand that holds it
PARTNER_GUARDS = 2  # the guards to expect in the partner's hand, for a card passed there
BONUS_CATCHER = 0.15  # the worth of a card above a bonus card, as a share of the bonus


def costly_weight(sight: Sight, costly: Card) -> float:
    """Return a multiplier for how dangerous a costly card is, from its points and rank.

    It is 1 for the usual Q♠, for which the danger tables were tuned.
    """
    return sight.rules.value(costly) / (TUNED_MOON / 2) * min(1, (costly.rank - 2) / 10)


class Holding(NamedTuple):
    """One suit in a hand: the points that it may take, and the benefits that offset them."""

    danger: float
    relief: float  # the share of the hand's danger that can be discarded on this suit
    assets: float  # the worth of bonus cards and useful hearts


class Danger:
    """Estimates the points that this hand will take after some cards have left it."""

    def __init__(self, sight: Sight, pricing: Pricing) -> None:
        self.sight, self.pricing = sight, pricing
        self._others = len(sight.others)
        self._pace = self._others / 3
        self._elsewhere = (self._others - 1) / self._others  # that a given seat lacks a given card
        self._voids = {
            suit: sum(sight.lacks(seat, out) for seat in sight.opponents)
            for suit, out in sight.out.items()
        }
        self._whole = {suit: self._holding(suit, cards) for suit, cards in sight.mine.items()}
        self._shortened: dict[Cards, Holding] = {}  # by the cards gone: passes share many

    def after(self, gone: Cards) -> float:
        """Estimate the net points that the hand will still take once the cards `gone` leave it."""
        holdings = dict(self._whole)
        for suit in {card.suit for card in gone}:
            cards = tuple(card for card in gone if card.suit is suit)
            if cards not in self._shortened:
                self._shortened[cards] = self._holding(suit, without(self.sight.mine[suit], *cards))
            holdings[suit] = self._shortened[cards]
        danger, relief, assets = map(sum, zip(*holdings.values(), strict=True))
        care = self.pricing.caution * (1 - self.pricing.threat)
        return float(care * (1 - relief) * danger - assets)

    def after_passing(self, cards: Cards) -> float:
        """Estimate the points still to take after passing `cards`, also by a partner given them."""
        to_partner = self.sight.view.passes_to == self.sight.partner
        return self.after(cards) + (sum(map(self._for_partner, cards)) if to_partner else 0)

    def _for_partner(self, card: Card) -> float:
        """Estimate the points that `card` adds to the partner's hand, if that is an average one."""
        sight = self.sight
        danger = (
            self._win_chance(card, 1) * self._price_with(card, 1) * self._lead_chance(card.suit, 1)
        )
        for costly in sight.costly_in(card.suit):
            table = COSTLY_DANGER if card is costly else CATCHER_DANGER
            weight = costly_weight(sight, costly) * (card.rank >= costly.rank)
            danger += weight * self._interpolate(table, PARTNER_GUARDS)
        return danger + BONUS_CATCHER * min(sight.rules.value(card), 0)

    def _holding(self, suit: Suit, cards: Cards) -> Holding:
        sight = self.sight
        danger = self._of_suit(cards) + sum(
            self._of_costly(c, cards) for c in sight.costly_in(suit)
        )
        relief = self._interpolate(RELIEF, len(cards)) * min(1, len(sight.out[suit]) / 6)
        assets = sum(self._of_bonus(c, cards) for c in sight.bonus if c.suit is suit)
        if suit is Suit.HEARTS and sight.heart_cost:
            danger += DEAR_HEART * self._above_cheapest(cards)
            assets += self._heart_uses(cards)
        return Holding(danger, relief, assets)

    def of_leading_after(self, card: Card) -> float:
        """Estimate the points risked by the hand's safest lead, if `card` wins this trick."""
        sight = self.sight
        lowest = (without(cards, card)[:1] for cards in sight.mine.values())
        may_lead_hearts = sight.board.hearts_broken or sight.rules.lead_hearts_any_time
        risks = [
            self._of_lead(cards[0], card.suit is cards[0].suit)
            for cards in lowest
            if cards and (may_lead_hearts or cards[0].suit is not Suit.HEARTS)
        ]
        return self.pricing.caution * min(risks, default=0)

    def _of_lead(self, card: Card, rounds: int) -> float:
        sight = self.sight
        caught = [
            costly_weight(sight, costly)
            for costly in sight.costly_in(card.suit)
            if costly is card or (costly < card and costly in sight.costly_out)
        ]
        if caught:
            return COSTLY_DANGER[0] * max(caught)
        return self._win_chance(card, rounds) * self._price_with(card, rounds)

    def _of_suit(self, cards: Cards) -> float:
        """Estimate the points that one suit's `cards` will take, if played lowest first."""
        return sum(
            self._win_chance(card, rounds)
            * self._price_with(card, rounds)
            * self._lead_chance(card.suit, rounds)
            for rounds, card in enumerate(cards)
        )

    def _win_chance(self, card: Card, rounds: int) -> float:
        """Estimate the chance that `card` wins a trick, after its suit is led `rounds` times."""
        out = self.sight.out[card.suit]
        lower = bisect(out, card)
        higher, seats, leads = len(out) - lower, self._others + 1, self._pace * rounds
        lower_left = max(0, lower - LOW_CARDS_A_ROUND[seats] * leads)
        higher_left = max(min(higher, 0.5), higher - HIGH_CARDS_A_ROUND[seats] * leads)
        forced_above = self._elsewhere**lower_left * (1 - self._elsewhere**higher_left)
        if not lower and higher:
            return 0
        return float((1 - forced_above) ** self._others)

    def _price_with(self, card: Card, rounds: int) -> float:
        """Estimate the points in a trick won with `card`, using its exact value if a heart."""
        sight = self.sight
        is_ordinary = card.suit is Suit.HEARTS and card not in (*sight.costly, *sight.bonus)
        extra = is_ordinary * (sight.rules.value(card) - sight.heart_cost)
        return self._trick_price(card.suit, rounds) + extra

    def _trick_price(self, suit: Suit, rounds: int) -> float:
        """Estimate the points in a trick of `suit`, after the suit is led `rounds` times."""
        sight, others, seats = self.sight, self._others, self._others + 1
        left = max(0, len(sight.out[suit]) - others * rounds)
        void_now = max(self._voids[suit], others * self._elsewhere**left)
        voids = min(others, void_now + LATER_VOIDS[seats])
        discards = sum(sight.rules.value(c) for c in sight.costly_out if c.suit is not suit)
        costly = discards / others * COSTLY_STILL_OUT[seats]
        if suit is Suit.HEARTS:
            return float(HEARTS_IN_A_TRICK[seats] * self._pace * sight.heart_cost + voids * costly)
        return float(
            voids * (costly + min(0.8, len(sight.out[Suit.HEARTS]) / 5) * sight.heart_cost)
        )

    def _lead_chance(self, suit: Suit, rounds: int) -> float:
        """Estimate the chance that `suit` is led again, after it is led `rounds` times."""
        return min(1, max(0.1, (len(self.sight.out[suit]) - 2.5 * self._pace * rounds) / 4))

    def _of_costly(self, costly: Card, cards: Cards) -> float:
        """Estimate the points that `costly` will cost a hand that has `cards` in its suit."""
        sight, weight = self.sight, costly_weight(self.sight, costly)
        if costly in cards:
            can_be_led = min(1, 0.4 + len(sight.out[costly.suit]) / 6)
            guards = len(without(cards, *sight.costly))
            return weight * self._interpolate(COSTLY_DANGER, guards) * can_be_led
        is_out, passing = costly in sight.costly_out, sight.view.board is None
        if not is_out and not passing:
            return 0
        guards = sum(card < costly for card in cards)
        danger = (
            self._interpolate(CATCHER_DANGER, guards) * (0, 1, 1.5)[min(len(cards) - guards, 2)]
        )
        # It may be among the cards received, and will then need guards.
        return weight * (
            danger + passing * is_out * self._interpolate(COSTLY_DANGER, len(cards)) / 4
        )

    def _of_bonus(self, bonus: Card, cards: Cards) -> float:
        """Estimate the points gained from a bonus card, given the hand's `cards` in its suit."""
        sight, prize = self.sight, -self.sight.rules.value(bonus)
        if bonus in cards:
            above = len(sight.higher_out(bonus))
            chance = (0.6 if len(cards) > above else 0.35) - 0.07 * above if above else 0.75
            return prize * max(chance, 0)
        if bonus in sight.out[bonus.suit] or not sight.view.board:
            return BONUS_CATCHER * prize * sum(card > bonus for card in cards)
        return 0

    def _above_cheapest(self, hearts: Cards) -> int:
        """Sum the points by which these hearts exceed the deck's cheapest, where hearts differ."""
        rules = self.sight.rules
        cheapest = min(map(rules.value, HEARTS & rules.penalty_cards))
        return sum(max(rules.value(c) - cheapest, 0) for c in without(hearts, *self.sight.costly))

    def _heart_uses(self, hearts: Cards) -> float:
        """Estimate the worth of `hearts` for stopping a moon or giving a seat its first heart."""
        if not hearts:
            return 0
        above = len(self.sight.higher_out(hearts[-1]))
        stopper = STOPPER * self.pricing.scale * (0.6**above if above < len(hearts) else 0.1)
        return max(
            self.pricing.threat, self.pricing.wariness
        ) * stopper + self.pricing.heart_worth * len(hearts)

    def _interpolate(self, table: tuple[float, ...], count: int) -> float:
        """Look up `count` cards in a table of constants tuned for four seats, scaled for others."""
        whole, part = divmod(count * self._pace, 1)
        low, high = (table[min(int(whole) + step, len(table) - 1)] for step in (0, 1))
        return low + part * (high - low)
