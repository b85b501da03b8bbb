"""The presenter for Black Lady."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from games.rules import (
    HEARTS,
    Card,
    Direction,
    FirstPass,
    Moon,
    PartnerMoon,
    Passing,
    PointsResult,
    Result,
    Rules,
    Scoreboard,
    Standing,
    Ties,
    Variant,
    format_cards,
)
from games.rules.messages.message import Message
from games.words import Voice, number
from games.words.cards import card_phrase

from .base import Presenter, register

_PASSING_LINES = {
    Passing.ROTATE: gettext_lazy("Pass left, right, across, then no pass"),
    Passing.NO_HOLD: gettext_lazy("Pass left, right, across"),
    Passing.NONE: gettext_lazy("No passing"),
    Passing.LEFT: gettext_lazy("Always pass left"),
    Passing.RIGHT: gettext_lazy("Always pass right"),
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
    Moon.OTHERS_ADD: gettext_lazy("A moon gives everyone else %(points)s"),
    Moon.SHOOTER_SUBTRACTS: gettext_lazy("A moon takes %(points)s off the shooter"),
    Moon.SHOOTER_CHOOSES: gettext_lazy(
        "A moon's shooter chooses: %(points)s to the others, or %(points)s off"
    ),
    Moon.SHOOTER_ADDS: gettext_lazy("A moon is no reward: the shooter takes %(points)s"),
    Moon.NO_SCORE: gettext_lazy("After a moon nobody scores"),
}
_SIDE_MOON_LINES = {
    Moon.OTHERS_ADD: gettext_lazy("A moon gives each other side %(points)s"),
    Moon.SHOOTER_SUBTRACTS: gettext_lazy("A moon takes %(points)s off the shooter’s side"),
}
_PARTNER_MOON_LINES = {
    PartnerMoon.TOGETHER: gettext_lazy("Partners may shoot the moon together"),
    PartnerMoon.ALONE: gettext_lazy("A moon counts only if one partner takes it alone"),
}


@register
class BlackLady(Presenter):
    name = Variant.BLACK_LADY
    label = gettext_lazy("Black Lady")
    description = gettext_lazy("For points: each heart costs 1, and the queen of spades 13.")

    rules_template = "variants/black_lady/rules.html"
    statistics_template = "variants/black_lady/statistics.html"

    @property
    def game_name(self) -> str:
        rules = self.rules
        if rules.named_game or not (rules.partners or rules.house_values):
            return super().game_name
        if rules.partners:
            singles = type(self)(replace(rules, partners=False))
            return gettext("%(game)s with partners") % {"game": singles.game_name}
        return gettext("House Hearts")

    def headline(self, before: Standing, result: Result, voice: Voice) -> str:
        assert isinstance(result, PointsResult)
        if result.shooter is None:
            return super().headline(before, result, voice)
        return self.sentence(Message("moon", seat=result.shooter), voice)

    def house_rule_notes(
        self, before: Standing, stored: Mapping[str, Any], voice: Voice
    ) -> tuple[str, ...]:
        assert isinstance(before, Scoreboard)
        return self.tell(_house_rule_events(before, stored), voice)

    @property
    def sample_hearts(self) -> str:
        """The codes of up to three hearts worth 1, for the rules page."""
        return format_cards(sorted(self.rules.plain_hearts)[::5])

    @property
    def moon_cards(self) -> str:
        """The codes of the penalty cards, for the rules page."""
        return format_cards(sorted(self.rules.penalty_cards))

    @property
    def card_values(self) -> list[tuple[Card, str, str]]:
        """(card, name, value as text) for each special card, and each that no longer scores."""
        cards = (
            *self.rules.special_cards,
            *sorted(Rules().scoring_cards - self.rules.scoring_cards),
        )
        if self.hearts_line:
            cards = tuple(card for card in cards if card not in HEARTS)
        return [(card, card_phrase(card), self.amount(self.rules.value(card))) for card in cards]

    @property
    def hearts_line(self) -> str:
        """A sentence on what hearts score, if all have one unusual value or their rank; else ""."""
        if all(self.rules.value(card) == card.rank for card in HEARTS):
            return gettext("Each heart scores its rank: jack 11, queen 12, king 13, ace 14")
        first, *others = set(map(self.rules.value, HEARTS))
        if others or first == 1:
            return ""
        return gettext("Each heart scores %(points)s") % {"points": number(first)}

    def value_lines(self) -> Iterator[str]:
        usual, cards = Rules(), self.rules.deck
        if hearts := self.hearts_line:
            yield hearts
            cards = tuple(card for card in cards if card not in HEARTS)
        for card in cards:
            if (value := self.rules.value(card)) != usual.value(card):
                parts = {"card": card_phrase(card), "points": number(value)}
                yield capfirst(gettext("The %(card)s scores %(points)s") % parts)

    @property
    def _ends_by_rounds_alone(self) -> bool:
        """Whether the game always runs to its round limit, as no total can end it sooner."""
        rounds, most = self.rules.max_rounds, self.rules.moon_points * (1 + self.rules.sun)
        return rounds is not None and most * (rounds - 1) < self.rules.target

    def _own_rules(self) -> Iterator[str]:
        rules = self.rules
        if rules.partners:
            yield gettext("The player across is your partner, and you share one total")
        yield from super()._own_rules()
        if rules.exact_target:
            words = gettext("A total of exactly %(target)s is halved")
            yield words % {"target": number(rules.target)}
        if rules.ties is Ties.PLAY_ON and not self._ends_by_rounds_alone:
            yield gettext("A tie for first place is played out, past the target")
        has_across = Direction.ACROSS in rules.pass_cycle
        yield str((_PASSING_LINES if has_across else _PASSING_LINES_WITHOUT_ACROSS)[rules.passing])
        if rules.passing is not Passing.NONE and rules.first_pass in _FIRST_PASS_LINES:
            yield str(_FIRST_PASS_LINES[rules.first_pass])
        moon = _MOON_LINES[rules.moon]
        if rules.partners:
            yield str(_PARTNER_MOON_LINES[rules.partner_moon])
            moon = _SIDE_MOON_LINES.get(rules.moon, moon)
            if rules.moon is Moon.OTHERS_ADD and len(rules.sides) == 2:
                moon = gettext_lazy("A moon gives the other side %(points)s")
        yield moon % {"points": number(rules.moon_points)}
        if rules.sun and rules.moon is not Moon.NO_SCORE:
            yield gettext("A sun, which is a moon with every trick, counts twice")
        yield from self.value_lines()
        if rules.queen_breaks_hearts and self.has_usual_penalties:
            yield gettext("The queen of spades breaks hearts")
        elif rules.queen_breaks_hearts:
            yield gettext("Every penalty card breaks hearts")


def _house_rule_events(before: Scoreboard, stored: Mapping[str, Any]) -> Iterator[Message]:
    rules, scores, after = before.rules, stored["scores"], before.after(stored)
    # Only a sun moves a score further than a moon and the bonus cards together.
    most = sum(map(abs, rules.values.values()))
    doubled = [abs(score) > most for score in scores]
    if any(doubled):
        others_added = rules.moon is not Moon.SHOOTER_ADDS and scores[doubled.index(True)] > 0
        first = scores.index(min(scores)) if others_added else doubled.index(True)
        if rules.partners:  # The scores do not say which partner it was.
            side = rules.side_of(first)
            yield from (Message("side_moon", seats=side), Message("side_sun", seats=side))
        else:
            yield from (Message("moon", seat=first), Message("sun", seat=first))
    for seat, total in enumerate(after.totals):
        if total != before.totals[seat] + scores[seat]:
            yield Message("halved", seat=seat, target=rules.target, total=total)
    if after.playing_off:
        yield Message("playing_off", seats=after.playing_off)
