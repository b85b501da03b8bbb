"""What it costs this seat when someone takes a trick, in points or their like."""

from games.bots.knowledge.counting import Sight
from games.rules import Moon

from .threat import moon_threat

# The weights of Medium were tuned for a moon of this worth, and are scaled for any other.
TUNED_MOON = 26
# The cost of another seat's moon, compared with stopping it. Under `shooter_adds` it is welcome.
MOON_COST = {Moon.NO_SCORE: 6.0, Moon.SHOOTER_ADDS: 0.0}
USUAL_MOON_COST = 20.0
WARINESS = {3: 0.2, 4: 0.2, 5: 0.05, 6: 0.05}  # by the number of seats: more make a moon harder
AIM = 0.25  # what a point on a runaway leader is worth
CLEAR_LEAD = 25  # the lead at which the aim is at its strongest
LOSING_THE_GAME = 12.0
WINNING_THE_GAME = 4.0

STAYING_CLEAR = 10.0
PAINTING = 2.0
SPARE_HEART = 1.0


class Stakes:
    """A seat that is out of the game: it avoids hearts, and favours nobody."""

    caution = 1.0  # how much the danger in its own hand matters
    heart_worth = 0.0  # what a heart in the hand is worth, to give away later
    shooter: int | None = None  # who may be shooting the moon
    threat = 0.0  # how likely that is
    wariness = 0.0  # how likely a moon is before there is any sign of one
    urgent = False  # more is at stake than this trick's points

    def __init__(self, sight: Sight) -> None:
        self.sight = sight

    def cost(self, taker: int, points: float, painted: float) -> float:
        """`points` are expected in the trick, and `painted` is the chance of a penalty card."""
        return points if taker in self.sight.side else 0


class PointStakes(Stakes):
    def __init__(self, sight: Sight) -> None:
        super().__init__(sight)
        totals = sight.view.standing.totals
        self.totals = sight.running_totals()
        self.moon_cost = MOON_COST.get(sight.rules.moon, USUAL_MOON_COST)
        self.moon_cost *= sight.rules.moon_points / TUNED_MOON
        if self.moon_cost and sight.rules.definition.has_moon:
            self.shooter, self.threat = moon_threat(sight)
            self.wariness = WARINESS[sight.rules.seats] * any(map(sight.could_shoot, sight.others))
        # Rivals are judged by the totals on the sheet, which do not swing with each trick.
        opponents = (seat for seat in sight.others if seat not in sight.side)
        self.rival, runner_up, *_ = sorted(opponents, key=totals.__getitem__)
        self.aim = AIM * min(1, (totals[runner_up] - totals[self.rival]) / CLEAR_LEAD)
        behind = self.totals[sight.seat] > min(self.totals)
        self.urgent = self.threat > 0.6 or (behind and len(sight.scorers) > 1)

    def cost(self, taker: int, points: float, painted: float) -> float:
        stops_moon = 0 if taker == self.shooter else painted * self.threat * self.moon_cost
        if taker in self.sight.side:
            return points - stops_moon + painted * self._halving_at_stake()
        aim = self.aim if taker == self.rival else -self.aim / 2
        gift = 0.2 * min(points, 0)  # a bonus card
        return self._ending(taker, points) - aim * points - gift - stops_moon

    def _halving_at_stake(self) -> float:
        """On the target exactly, one more point loses the halving."""
        rules = self.sight.rules
        on_target = rules.exact_target and self.totals[self.sight.seat] == rules.target
        return on_target * rules.target / 2

    def _ending(self, taker: int, points: float) -> float:
        """Pushing a seat over the target ends the game, which is good only for whoever leads."""
        reaches, totals = self.sight.reaches_target, self.totals
        if reaches(max(totals)) or not reaches(totals[taker] + points):
            return 0
        best = min(total + points * (seat == taker) for seat, total in enumerate(totals))
        return -WINNING_THE_GAME if totals[self.sight.seat] <= best else LOSING_THE_GAME


class FirstHeartStakes(Stakes):
    """Only a seat's first heart matters. Once painted, the best that is left is a jack."""

    def __init__(self, sight: Sight, clear: tuple[int, ...]) -> None:
        super().__init__(sight)
        self.clear = clear
        if sight.seat in self.clear:
            self.caution = 2.0
        else:
            self.caution, self.heart_worth = 0.3, SPARE_HEART

    def cost(self, taker: int, points: float, painted: float) -> float:
        if taker not in self.clear:
            return 0
        return painted * (STAYING_CLEAR if taker == self.sight.seat else -PAINTING)


def stakes_for(sight: Sight) -> Stakes:
    if not sight.view.standing.still_in[sight.seat]:
        return Stakes(sight)
    clear = sight.goal.clear(sight.board)
    return PointStakes(sight) if clear is None else FirstHeartStakes(sight, clear)
