"""`Gaps`: how far each other card trails the advised one, and whether that is worth saying."""

from collections.abc import Sequence

from games.bots.estimates import Cause, Estimate

from .causes import Contrast, contrast, is_same
from .play import Play

MATTERS = 0.6
"""The smallest loss that gets a warning, as a share of the smallest mistake."""
WORTH_A_FIGURE = 4
"""The smallest lead that gets a statistic, in the same unit."""
LARGE_CHANCE = 0.06
"""The smallest lead in the chance of winning the game that gets one."""


class Gaps:
    """`rivals` are the cards that do not equal the advised one, the closest first."""

    def __init__(self, play: Play, estimates: Sequence[Estimate]) -> None:
        self.sight = play.sight
        self.of = {each.cards[0]: each for each in estimates}
        self.own = self.of[play.card]
        others = (Play(self.sight, card) for card in sorted(self.of) if not play.equals(card))
        self.rivals = sorted(others, key=self.closeness)

    def unlike(self, rivals: list[Play]) -> list[Play]:
        return [each for each in rivals if not is_same(self.own, self.of[each.card])]

    def matters(self, rival: Play) -> bool:
        gap = self.contrast(rival)
        is_decisive = self.own.is_proved_over(self.of[rival.card]) or (
            gap is not None and Cause.GAME in gap.causes
        )
        return is_decisive or self.lead(rival) >= self.least(MATTERS)

    def is_large(self, rival: Play) -> bool:
        other = self.of[rival.card]
        return (
            self.lead(rival) >= self.least(WORTH_A_FIGURE)
            or self.own.is_proved_over(other)
            or self.own.chance - other.chance >= LARGE_CHANCE
        )

    def are_slight(self, worse: list[Play]) -> bool:
        """Whether most rivals are as good as the advised card, and none of `worse` is a mistake."""
        is_mistake = any(self.lead(each) >= self.least(1) or self.is_large(each) for each in worse)
        return not is_mistake and 2 * len(worse) <= len(self.rivals)

    def is_worth_a_figure(self, rival: Play) -> bool:
        """Whether `rival` is the next best card, and one that a player might choose."""
        if self.own.is_proved_over(self.of[rival.card]):
            return True
        behind_next = self.lead(rival) - min(map(self.lead, self.rivals))
        is_next = behind_next < self.least(MATTERS)
        return is_next and not rival.risks_itself and self.is_large(rival)

    def contrast(self, rival: Play) -> Contrast | None:
        return contrast(self.sight, self.own, self.of[rival.card])

    def closeness(self, rival: Play) -> tuple[bool, float]:
        return not self.own.is_proved_over(self.of[rival.card]), self.lead(rival)

    def lead(self, rival: Play) -> float:
        return self.own.worth - self.of[rival.card].worth

    def least(self, share: float) -> float:
        return share * self.sight.goal.least_cost
