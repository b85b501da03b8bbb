"""Costs for the endgame solver: bounds on how a round can end for one seat, lower being better."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from math import inf, remainder

from games.bots.estimates import Cause
from games.bots.knowledge.goals import goal_of
from games.rules import Board, Moon, Scoreboard, SeatView, Standing, Trick

from .solver import Masks, bitset

GAME = 2**24
"""The cost of losing the game, which outweighs any round."""
MOON_CONCEDED = 0.5
"""Breaks a tie between conceding a moon and paying as much to stop it."""


class Costs:
    """The costs of one seat's position. Points are counted in parts of 1 / seats, to stay whole."""

    def __init__(self, view: SeatView, taken: Masks) -> None:
        rules = self.rules = view.rules
        self.standing, self.seat, self.side = view.standing, view.seat, rules.side_of(view.seat)
        self.penalties, self.bonuses = bitset(rules.penalty_cards), bitset(rules.bonus_cards)
        self.values = [(1 << card.index, value) for card, value in rules.values.items()]
        self.moon_sides = [rules.moon_side(seat) for seat in range(rules.seats)]
        self.points, self.overall = cache(self._points), cache(self._overall)
        self.game_may_end = self._can_reach_the_end(taken)

    def by_cause(self, taken: Masks, is_safe: bool) -> Mapping[Cause, tuple[float, float]]:
        """Bound each single aim: a moon missed, one conceded, a first heart, and points taken."""
        own, left = sum(taken[seat] for seat in self.side), ~sum(taken)
        reach = own if is_safe else own | left
        least, most = self.points(own & self.penalties), self.points(reach & self.penalties)
        shooters, is_over = self._shooters(taken), not left & self.penalties
        ours, theirs = bool({*shooters} & {*self.side}), bool({*shooters} - {*self.side})
        return {
            Cause.MOON: (not ours, not (ours and is_over)),
            Cause.MOON_AGAINST: (theirs and is_over, theirs),
            Cause.CLEAR: (least > 0, most > 0),
            Cause.HEARTS: (least, most),
            Cause.JACK: (self.points(reach & self.bonuses), self.points(own & self.bonuses)),
        }

    def _overall(self, taken: Masks, is_safe: bool) -> tuple[float, float]:
        """Bound the whole result: first a game won or lost, then the round against the table."""
        rules, left = self.rules, (self.penalties | self.bonuses) & ~sum(taken)
        shooters = self._shooters(taken)
        if not left and (self.game_may_end or shooters):
            return (self._settled(taken),) * 2
        if not isinstance(self.standing, Scoreboard) or (self.game_may_end and rules.exact_target):
            return -inf, inf
        own, table = sum(taken[seat] for seat in self.side), self.points(-1) * len(self.side)
        ends: list[float] = [
            rules.seats * self.points(own if is_safe else own | (left & cards)) - table
            for cards in (self.bonuses, self.penalties)
        ]
        for shooter, bonus_taker in product(shooters, (self.seat, self.seat - 1)):
            moon = list(taken)
            moon[shooter] |= left & self.penalties
            moon[bonus_taker] |= left & self.bonuses
            ends.append(remainder(self.overall(tuple(moon), False)[0], GAME))  # without the game
        return min(ends) - self.game_may_end * GAME, max(ends) + self.game_may_end * GAME

    def _settled(self, taken: Masks) -> float:
        """Return the cost of a finished round, as the rules score it."""
        rules, before, seat = self.rules, self.standing, self.seat
        cards = (tuple(c for c in rules.values if mask >> c.index & 1) for mask in taken)
        board = Board(rules, Trick(seat, (), rules.seats), (), tuple(cards))
        if isinstance(before, Scoreboard):
            is_chosen = rules.moon is Moon.SHOOTER_CHOOSES and board.shooter is not None
            result = before.settle(board, before.best_moon_choice(board) if is_chosen else None)
            added = [now - was for now, was in zip(result.after.totals, before.totals, strict=True)]
            is_conceded = result.shooter not in (None, *self.side)
            cost = rules.seats * added[seat] - sum(added) + MOON_CONCEDED * is_conceded
            after: Standing = result.after
        else:
            paid = before.settle(board)
            cost, after = -goal_of(before).worth_made(paid, seat), paid.after
        is_lost = not after.still_in[seat] or (after.over and seat not in after.winners)
        return cost + GAME * (is_lost - (seat in after.winners))

    def _can_reach_the_end(self, taken: Masks) -> bool:
        """Whether this round may end the game, or halve a total. Any round for chips may."""
        rules, standing = self.rules, self.standing
        if not isinstance(standing, Scoreboard) or rules.max_rounds == standing.rounds_played + 1:
            return True
        for side in rules.sides:
            theirs = sum(mask for seat, mask in enumerate(taken) if seat not in side)
            open_to_it = self.penalties & (-1 if self._shooters(taken) else ~theirs)
            if standing.totals[side[0]] + self.points(open_to_it) >= rules.target:
                return True
        return False

    def _shooters(self, taken: Masks) -> list[int]:
        """Return the seats that can still shoot the moon, or have."""
        scorers = {seat for seat, mask in enumerate(taken) if mask & self.penalties}
        return [seat for seat, side in enumerate(self.moon_sides) if scorers.issubset(side)]

    def _points(self, cards: int) -> int:
        return sum(value for card, value in self.values if card & cards)
