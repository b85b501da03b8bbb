"""Picks a card's reason or drawback from the search's estimates."""

from collections.abc import Sequence

from games.bots.estimates import Cause, Estimate
from games.bots.strategy import strategy_for
from games.bots.strategy.winning import MOON_CHANCE, tries_for_moon
from games.rules.messages.message import Message

from . import costly_cards, taking
from .aims import aimed
from .causes import (
    BY_DUCKING,
    BY_TAKING,
    LEAST_MOON_CHANCE,
    Contrast,
    contrast,
    is_same,
    likely_causes,
    trick_odds,
    usual_causes,
)
from .descriptions import describe
from .facts import HABITS, NO_DUCK, STAKES, Fact, fault, first_of, merit
from .play import Play

MATTERS = 0.6
"""The smallest loss that gets a warning, as a share of the smallest mistake."""
WORTH_A_FIGURE = 4
"""The smallest lead that gets a statistic, in the same unit."""
LARGE_CHANCE = 0.06
"""The smallest lead in the chance of winning the game that gets one."""

_FIRST = {
    "fact_completes",
    "fact_stops",
    "fact_takes_bonus",
    "fact_sheds_costly",
    "fact_ducks_costly",
    "fact_sheds_costly_catcher",
    "fact_holder_has_played",
    "fact_stays_under_costly",
    "fact_flushes_costly",
    "fact_flushes_passed_costly",
    "fact_empties_suit_for_costly",
    "fact_holds_back_costly",
    "fact_safe_from_costly",
    "fact_avoids_dead_suit",
    "fact_spares_partner",
    "fact_free_trick",
    "fact_free_lead",
}
_LATE = {
    "fact_keeps_lower",
    "fact_keeps_guard",
    "fact_keeps_dead",
    "fact_keeps_higher",
    "fact_keeps_master",
    "fact_shortens",
    "fact_throws_top",
    "fact_gives_points",
    "fact_can_be_beaten",
}
_LAST = {"why_trick", "fact_keeps_exit", "fact_keeps_way_out", "fact_avoids_costly_suit"}
"""These three rank the facts that set a card apart from its rivals, by how telling they are."""
_WANT_TRICKS = ("aim_moon", "aim_stop", "aim_bonus")


class Weighing:
    """The advised card, with the estimates of every card and the hand's strategy."""

    def __init__(self, play: Play, estimates: Sequence[Estimate]) -> None:
        self.play, self.sight = play, play.sight
        self.of = {each.cards[0]: each for each in estimates}
        self.own = self.of[play.card]
        self.strategy = strategy_for(self.sight, self.own, estimates)

    def reason(self, rivals: list[Play]) -> Message:
        rivals = sorted((each for each in rivals if each.card in self.of), key=self._closeness)
        worse = [rival for rival in rivals if self._matters(rival)]
        no_duck = self._when_no_card_ducks(rivals)
        found = [*self._when_a_moon_is_stopped(rivals), *no_duck]
        found += [(fact, rival) for rival in worse if (fact := self._merit(rival))]
        best = min(found, key=lambda pair: self._rank(pair[0]), default=None)
        aim, grounds = self.strategy
        if aim.code == "aim_decide" and grounds:
            is_telling = best and (no_duck or self._causes(best[1])[0] is Cause.MOON)
            fact = _both(grounds, best[0]) if best and is_telling else grounds
            return Message("why_strategy", aim=aim, fact=fact)
        says_more = self.play.is_costly or (best and self._says_more_than_safe(*best))
        if aim.code == "aim_safe" and grounds and not says_more:
            return self.strategy.in_full if worse else grounds
        if best and best[0].code not in _LAST:
            return self._with_figure(*best)
        if self._is_for_moon() and (unlike := self._unlike(rivals)):
            return self._for_moon(unlike)
        if worse and (fact := describe(self.play, for_moon=False)):
            return self._aimed(fact, worse[0])
        if best:
            habits = self._first_facts(HABITS, self._unlike(rivals))
            return self._with_figure(*(habits[0] if habits else best))
        return self._without_a_fact(worse) or self._when_little_matters(rivals)

    def drawback(self, bad: Play) -> Message:
        good, gap = self.play, self._contrast(bad)
        as_good = Message("why_as_good", card=good.card, other=bad.card)
        if not self._matters(bad):
            return as_good
        for cause in self._causes(bad):
            if fact := fault(bad, good, [cause]):
                said = aimed(fact, good, self.strategy, cause)
                return _both(said, gap.figure(_with(good), of_worse=True)) if gap else said
            if fact := merit(good, bad, [cause]):
                said = aimed(fact, good, self.strategy, cause)
                return _both(said, _figure(gap, bad)) if gap else said
        if gap is None:
            return as_good
        if odds := self._merit(bad):
            return _both(self._aimed(odds, bad), _figure(gap, bad))
        return _both(Message("why_worse", card=bad.card), gap.figure(_with(good), of_worse=True))

    def _when_a_moon_is_stopped(self, rivals: list[Play]) -> list[tuple[Message, Play]]:
        """Return that the card stops a moon which is half made, even if a later one could too."""
        seat, rules = self.sight.rival_scorer, self.sight.rules
        taken = () if seat is None else self.sight.taken_for_moon(seat)
        if 2 * len(rules.penalty_cards.intersection(taken)) < len(rules.penalty_cards):
            return []
        return self._first_facts([taking.stops_moon], rivals)

    def _when_no_card_ducks(self, rivals: list[Play]) -> list[tuple[Message, Play]]:
        """Return why to play high or low over the trick, which is the choice whatever its worth."""
        play = self.play
        if not play.cannot_duck or not self.sight.still_to_play:
            return []
        if self.strategy.aim.code in _WANT_TRICKS or any(rival.is_costly for rival in rivals):
            return []
        return self._first_facts(NO_DUCK, rivals)

    def _first_facts(self, facts: Sequence[Fact], rivals: list[Play]) -> list[tuple[Message, Play]]:
        return [(fact, rival) for rival in rivals if (fact := first_of(facts, self.play, rival))]

    def _for_moon(self, rivals: list[Play]) -> Message:
        facts = (describe(self.play, for_moon=True), *map(self._merit, rivals))
        fact = next(filter(None, facts), None)
        return self._aimed(fact, rivals[0]) if fact else self.strategy.in_full

    def _without_a_fact(self, worse: list[Play]) -> Message | None:
        """Explain a card that differs from the worse ones in nothing that the seat can prove."""
        for rival in worse:
            if rival.higher and not rival.lower and rival.suit is not self.play.suit:
                return self._aimed(self.play.fact("keeps_exit", kept=rival.card), rival)
        for rival in worse:
            is_felt = self._is_large(rival) or self._lead(rival) >= self._least(2)
            if is_felt and (gap := self._contrast(rival)):
                return _both(Message("why_better", card=self.play.card), _figure(gap, rival))
        return None

    def _when_little_matters(self, rivals: list[Play]) -> Message:
        play, sight = self.play, self.sight
        if play.leads and not any(map(sight.higher_out, sight.view.hand)):
            return Message("why_all_win")
        if play.is_costly and (sheds := costly_cards.sheds(play, play, play.card)):
            return sheds
        unlike = self._unlike(rivals)
        if habits := self._first_facts(HABITS, unlike):
            return self._aimed(*habits[0])
        # The network's preference can put a card first that trails in the play-outs.
        for rival in (each for each in rivals if abs(self._lead(each)) >= self._least(1)):
            if fact := self._merit(rival):
                return self._aimed(fact, rival)
        return next(filter(None, map(self._at_stake, unlike)), Message("why_any"))

    def _at_stake(self, rival: Play) -> Message | None:
        """Explain a choice that is close on average, although points plainly depend on it."""
        play = self.play
        is_moon_threatened = self.sight.rival_scorer is not None and rival.loses
        facts = (*STAKES, taking.keeps_stopper) if is_moon_threatened else STAKES
        if fact := first_of(facts, play, rival):
            return self._aimed(fact, rival)
        if play.is_above(rival) and play.lower and first_of(STAKES, rival, play):
            return Message("why_either_way", card=play.card)
        return None

    def _unlike(self, rivals: list[Play]) -> list[Play]:
        return [each for each in rivals if not is_same(self.own, self.of[each.card])]

    def _rank(self, fact: Message) -> int:
        is_late = fact.code in _LATE or (fact.code == "fact_empties_suit" and self.play.leads)
        return 2 * (fact.code in _LAST) + is_late - (fact.code in _FIRST)

    def _merit(self, rival: Play) -> Message | None:
        causes = self._causes(rival)
        return merit(self.play, rival, causes) or trick_odds(
            self.own, self.of[rival.card], causes[:1]
        )

    def _causes(self, rival: Play) -> tuple[Cause, ...]:
        if self._is_for_moon():
            return (Cause.MOON,)
        causes = likely_causes(self.own, self.of[rival.card], self._contrast(rival))
        return (*causes, *usual_causes(self.sight))

    def _is_for_moon(self) -> bool:
        """Whether the hand tries for a moon, or leads a high card to keep an outside chance."""
        play, sight = self.play, self.sight
        leads_high = play.leads and (play.takes or play.lower > play.higher)
        has_begun = leads_high and sight.seat in sight.scorers
        return tries_for_moon(sight, self.own, LEAST_MOON_CHANCE if has_begun else MOON_CHANCE)

    def _says_more_than_safe(self, fact: Message, rival: Play) -> bool:
        is_about_trick = self.play.leads or (bool(rival.penalties) and not rival.loses)
        return is_about_trick or fact.code in _FIRST or self._causes(rival)[0] not in BY_DUCKING

    def _matters(self, rival: Play) -> bool:
        gap = self._contrast(rival)
        is_decisive = self.own.is_proved_over(self.of[rival.card]) or (
            gap is not None and Cause.GAME in gap.causes
        )
        return is_decisive or self._lead(rival) >= self._least(MATTERS)

    def _is_large(self, rival: Play) -> bool:
        other = self.of[rival.card]
        return (
            self._lead(rival) >= self._least(WORTH_A_FIGURE)
            or self.own.is_proved_over(other)
            or self.own.chance - other.chance >= LARGE_CHANCE
        )

    def _with_figure(self, fact: Message, rival: Play) -> Message:
        """Head `fact` with its aim, and add a statistic if it is large and on the same subject."""
        said, gap = self._aimed(fact, rival), self._contrast(rival)
        if not gap or not self._is_large(rival):
            return said
        if self._is_for_moon():
            is_apart = not {*gap.causes}.isdisjoint(BY_DUCKING)
        else:
            taking_causes = [cause for cause in gap.causes if cause in BY_TAKING]
            is_apart = bool(taking_causes) and merit(self.play, rival, taking_causes) != fact
        return said if is_apart else _both(said, _figure(gap, rival))

    def _aimed(self, fact: Message, rival: Play) -> Message:
        return aimed(fact, self.play, self.strategy, self._causes(rival)[0])

    def _contrast(self, rival: Play) -> Contrast | None:
        return contrast(self.sight, self.own, self.of[rival.card])

    def _closeness(self, rival: Play) -> tuple[bool, float]:
        return not self.own.is_proved_over(self.of[rival.card]), self._lead(rival)

    def _lead(self, rival: Play) -> float:
        return self.own.worth - self.of[rival.card].worth

    def _least(self, share: float) -> float:
        return share * self.sight.goal.least_cost


def _figure(gap: Contrast, rival: Play) -> Message:
    return gap.figure(_with(rival))


def _both(first: Message, second: Message) -> Message:
    return Message("why", first=first, second=second)


def _with(play: Play) -> Message:
    return Message("with_card", card=play.card)
