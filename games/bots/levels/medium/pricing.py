"""Medium's estimate of how bad a trick is for its seat, given who wins it and the scores."""

from games.bots.knowledge.counting import Sight
from games.bots.knowledge.values import tuning_scale
from games.rules import Moon

from .threat import moon_threat

# The cost of another seat's moon, compared with stopping it. Under `shooter_adds` it is welcome.
MOON_COST = {Moon.NO_SCORE: 6.0, Moon.SHOOTER_ADDS: 0.0}
USUAL_MOON_COST = 20.0
WARINESS = {3: 0.2, 4: 0.2, 5: 0.05, 6: 0.05}  # by the number of seats: more make a moon harder
AIM = 0.25  # the worth of giving a point to a seat that leads by far
CLEAR_LEAD = 25  # the lead at which the aim is at its strongest
GIVING = 0.3  # the worth of giving an opponent a point that might have gone to the partner later
LOSING_THE_GAME = 12.0
WINNING_THE_GAME = 4.0

STAYING_CLEAR = 10.0
GIVING_FIRST_HEART = 2.0
SPARE_HEART = 1.0


class Pricing:
    """Base class for Medium's estimate of how bad a trick's outcome is for its seat.

    Here that is the trick's points if the seat or its partner wins it, and otherwise 0. It is used
    as it is for a seat that has run out of chips and so can no longer win a chip game.
    """

    scale = 1.0  # for the weights that were tuned for Black Lady's points
    caution = 1.0  # how much the danger in its own hand matters
    heart_worth = 0.0  # what a heart in the hand is worth, to give away later
    shooters: tuple[int, ...] = ()  # who may be shooting the moon
    threat = 0.0  # how likely that is
    wariness = 0.0  # how likely a moon is before there is any sign of one
    urgent = False  # more is at stake than this trick's points

    def __init__(self, sight: Sight) -> None:
        self.sight = sight

    def cost(self, taker: int, points: float, penalty_chance: float) -> float:
        """Return how bad it is for this seat, in points, if `taker` wins a trick worth `points`.

        `penalty_chance` is the chance that the trick has a penalty card in it.
        """
        return points if taker in self.sight.side else 0


class PointPricing(Pricing):
    """Estimates a trick's cost in a game for points, allowing for moons and the standings."""

    def __init__(self, sight: Sight) -> None:
        super().__init__(sight)
        totals = sight.view.standing.totals
        self.totals = sight.running_totals()
        self.scale = tuning_scale(sight.rules)
        self.moon_cost = self.scale * MOON_COST.get(sight.rules.moon, USUAL_MOON_COST)
        if self.moon_cost and sight.rules.definition.has_moon:
            shooter, self.threat = moon_threat(sight)
            self.shooters = () if shooter is None else sight.rules.moon_side(shooter)
            may_shoot = any(map(sight.could_shoot, sight.opponents))
            self.wariness = WARINESS[sight.rules.seats] * may_shoot
        # Rivals are judged by the totals on the sheet, which do not swing with each trick.
        rival = min(sight.opponents, key=totals.__getitem__)
        self.rivals = sight.rules.side_of(rival)
        rest = (totals[seat] for seat in sight.opponents if seat not in self.rivals)
        lead = min(rest, default=totals[rival]) - totals[rival]
        self.aim = AIM * min(1, lead / (self.scale * CLEAR_LEAD))
        behind = self.totals[sight.seat] > min(self.totals)
        self.urgent = self.threat > 0.6 or (behind and not sight.moon_is_possible)

    def cost(self, taker: int, points: float, penalty_chance: float) -> float:
        stops_moon = 0 if taker in self.shooters else penalty_chance * self.threat * self.moon_cost
        if taker in self.sight.side:
            return points - stops_moon + penalty_chance * self._halving_at_stake()
        aim = self.aim if taker in self.rivals else -self.aim / 2
        aim += GIVING * (self.sight.partner is not None and points > 0)
        gift = 0.2 * min(points, 0)  # a bonus card
        return self._ending(taker, points) - aim * points - gift - stops_moon

    def _halving_at_stake(self) -> float:
        """Return the extra cost of taking a point for a seat whose total is exactly the target.

        That point would stop its total from being halved.
        """
        rules = self.sight.rules
        on_target = rules.exact_target and self.totals[self.sight.seat] == rules.target
        return on_target * rules.target / 2

    def _ending(self, taker: int, points: float) -> float:
        """Return the cost to this seat if giving `taker` these points ends the game, or else 0.

        It is negative if this seat would win.
        """
        reaches, totals = self.sight.reaches_target, self.totals
        if reaches(max(totals)) or not reaches(totals[taker] + points):
            return 0
        takers = self.sight.rules.side_of(taker)
        best = min(total + points * (seat in takers) for seat, total in enumerate(totals))
        wins = totals[self.sight.seat] <= best
        return self.scale * (-WINNING_THE_GAME if wins else LOSING_THE_GAME)


class ChipPricing(Pricing):
    """Estimates a trick's cost in the chip game, where only a seat's first heart matters."""

    def __init__(self, sight: Sight, clear: tuple[int, ...]) -> None:
        super().__init__(sight)
        self.clear = clear
        if sight.seat in self.clear:
            self.caution = 2.0
        else:
            self.caution, self.heart_worth = 0.3, SPARE_HEART

    def cost(self, taker: int, points: float, penalty_chance: float) -> float:
        if taker not in self.clear:
            return 0
        return penalty_chance * (STAYING_CLEAR if taker == self.sight.seat else -GIVING_FIRST_HEART)


def pricing_for(sight: Sight) -> Pricing:
    if not sight.view.standing.still_in[sight.seat]:
        return Pricing(sight)
    clear = sight.goal.clear(sight.board)
    return PointPricing(sight) if clear is None else ChipPricing(sight, clear)
