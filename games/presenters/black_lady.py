"""Black Lady, as it is shown."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext, gettext_lazy

from games.rules import (
    JACK_OF_DIAMONDS,
    MOON_POINTS,
    QUEEN_OF_SPADES,
    Board,
    Direction,
    FirstPass,
    Moon,
    Passing,
    PointsResult,
    Result,
    Scoreboard,
    Standing,
    Ties,
    Variant,
)
from games.rules.messages.message import Message
from games.words import Voice, number, say

from .base import Presenter, register

_PASSING_LINES = {
    Passing.ROTATE: gettext_lazy("Pass left, right, across, then no pass"),
    Passing.NO_HOLD: gettext_lazy("Pass left, right, across"),
    Passing.NONE: gettext_lazy("No passing"),
}
_PASSING_LINES_WITHOUT_ACROSS = _PASSING_LINES | {
    Passing.ROTATE: gettext_lazy("Pass left, right, then no pass"),
    Passing.NO_HOLD: gettext_lazy("Pass left, then right"),
}
_FIRST_PASS_LINES = {
    FirstPass.RIGHT: gettext_lazy("Round 1 passes right"),
    FirstPass.ACROSS: gettext_lazy("Round 1 passes across"),
    FirstPass.HOLD: gettext_lazy("Round 1 has no pass"),
}
_MOON_LINES = {
    Moon.OTHERS_ADD: gettext_lazy("A moon gives everyone else 26"),
    Moon.SHOOTER_SUBTRACTS: gettext_lazy("A moon takes 26 off the shooter"),
    Moon.SHOOTER_CHOOSES: gettext_lazy("A moon's shooter chooses: 26 to the others, or 26 off"),
    Moon.SHOOTER_ADDS: gettext_lazy("A moon is no reward: the shooter takes 26"),
    Moon.NO_SCORE: gettext_lazy("After a moon nobody scores"),
}


@register
class BlackLady(Presenter):
    name = Variant.BLACK_LADY
    label = gettext_lazy("Black Lady")
    description = gettext_lazy("For points: each heart costs 1, and the queen of spades 13.")

    rules_template = "variants/black_lady/rules.html"
    statistics_template = "variants/black_lady/statistics.html"
    sheet_key = gettext_lazy(
        "Each total, with the round’s points below it. A spade marks who took the queen."
    )
    first_trick_rule = gettext_lazy(
        "Even with no clubs, you may not play a heart or the queen of spades on it, "
        "unless you hold nothing else."
    )

    def headline(self, before: Standing, result: Result, voice: Voice) -> str:
        assert isinstance(result, PointsResult)
        if result.shooter is None:
            return super().headline(before, result, voice)
        return say(Message("moon", seat=result.shooter), voice)

    def rules_that_acted(
        self, before: Standing, stored: Mapping[str, Any], voice: Voice
    ) -> tuple[str, ...]:
        assert isinstance(before, Scoreboard)
        return self.tell(_house_rule_events(before, stored), voice)

    def _mark(self, result: Result, board: Board | None, seat: int) -> str:
        assert isinstance(result, PointsResult)
        if seat == result.shooter:
            return "moon"
        return "queen" if board and board.taker_of(QUEEN_OF_SPADES) == seat else ""

    @property
    def _ends_by_rounds_alone(self) -> bool:
        """Nobody can reach the target before the last round."""
        rounds, most = self.rules.max_rounds, MOON_POINTS * (1 + self.rules.sun)
        return rounds is not None and most * (rounds - 1) < self.rules.target

    def _own_rules(self) -> Iterator[str]:
        yield from super()._own_rules()
        rules = self.rules
        if rules.exact_target:
            words = gettext("A total of exactly %(target)s is halved")
            yield words % {"target": number(rules.target)}
        if rules.ties is Ties.PLAY_ON and not self._ends_by_rounds_alone:
            yield gettext("A tie for first place is played out, past the target")
        has_across = Direction.ACROSS in rules.pass_cycle
        yield str((_PASSING_LINES if has_across else _PASSING_LINES_WITHOUT_ACROSS)[rules.passing])
        if rules.passing is not Passing.NONE and rules.first_pass in _FIRST_PASS_LINES:
            yield str(_FIRST_PASS_LINES[rules.first_pass])
        yield str(_MOON_LINES[rules.moon])
        if rules.sun and rules.moon is not Moon.NO_SCORE:
            yield gettext("A sun, which is a moon with every trick, counts twice")
        if rules.jack_of_diamonds:
            yield gettext("The jack of diamonds scores −10")
        if rules.queen_breaks_hearts:
            yield gettext("The queen of spades breaks hearts")


def _house_rule_events(before: Scoreboard, stored: Mapping[str, Any]) -> Iterator[Message]:
    rules, scores, after = before.rules, stored["scores"], before.after(stored)
    # Only a sun moves a score further than a moon and the jack together.
    doubled = [abs(score) > MOON_POINTS - rules.value(JACK_OF_DIAMONDS) for score in scores]
    if any(doubled):
        shooter = doubled.index(sum(doubled) == 1)  # the odd one out
        yield from (Message("moon", seat=shooter), Message("sun", seat=shooter))
    for seat, total in enumerate(after.totals):
        if total != before.totals[seat] + scores[seat]:
            yield Message("halved", seat=seat, target=rules.target, total=total)
    if after.playing_off:
        yield Message("playing_off", seats=after.playing_off)
