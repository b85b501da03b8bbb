"""Picks a card's reason or drawback from the search's estimates."""

from collections.abc import Sequence

from games.bots.estimates import Cause, Estimate
from games.bots.strategy import strategy_for
from games.bots.strategy.outlook import sweeping
from games.bots.strategy.winning import MOON_CHANCE, tries_for_moon
from games.rules import Cards
from games.rules.messages.message import Message

from . import costly_cards, ducking, kinds, taking
from .aims import aimed
from .causes import (
    BY_DUCKING,
    BY_TAKING,
    LEAST_MOON_CHANCE,
    LEAST_TRICK_CHANCE,
    Contrast,
    likely_causes,
    trick_odds,
    usual_causes,
)
from .descriptions import close_call, describe
from .facts import HABITS, NO_DUCK, STAKES, WAITS, Fact, fault, first_of, merit
from .gaps import MATTERS, Gaps
from .moon_risk import accepted_risk, mentions_moon
from .play import Play, cards_named

SURE = 0.98
"""From this chance of an opponent's moon after every card, no card is said to stop it."""
MOON_GAP = 0.05
"""The smallest difference in the chance of a moon that is given as a reason to keep a card."""

_WANT_TRICKS = ("aim_moon", "aim_stop", "aim_bonus")


class Weighing:
    """The advised card, with the estimates of every card and the hand's strategy."""

    def __init__(self, play: Play, estimates: Sequence[Estimate]) -> None:
        self.play, self.sight = play, play.sight
        self.gaps = Gaps(play, estimates)
        self.of, self.own, self.rivals = self.gaps.of, self.gaps.own, self.gaps.rivals
        self.strategy = strategy_for(self.sight, self.own, estimates)

    def reason(self) -> Message:
        if self.sight.is_painted and not self._is_for_moon():
            return self._when_painted()
        # Nobody considers leading the queen, or winning a trick with her, so that is no comparison.
        blunders = [each for each in self.rivals if each.risks_itself and self.gaps.matters(each)]
        rivals = [each for each in self.rivals if each not in blunders] or blunders
        said = self._against(rivals)
        if blunders and said.code == "why_any":
            said = Message("why_any_but_costly", kept=blunders[0].card)
        elif waits := self._why_costly_kept(cards_named(said)):
            said = _both(said, waits)
        elif usual := self._usual_card(said):
            said = _both(said, usual)
        risk = None if mentions_moon(said) else accepted_risk(self.play, self.gaps)
        return _both(said, risk) if risk else said

    def _against(self, rivals: list[Play]) -> Message:
        worse = [rival for rival in rivals if self.gaps.matters(rival)]
        no_duck = self._when_no_card_ducks(self.gaps.unlike(rivals))
        found = [*self._when_a_moon_is_stopped(rivals), *no_duck]
        found += [(fact, rival) for rival in worse if (fact := self._merit(rival))]
        best = min(found, key=lambda pair: self._rank(pair[0]), default=None)
        aim, grounds = self.strategy
        if aim.code == "aim_decide" and grounds:
            is_telling = best and (no_duck or self._is_about_moon(*best))
            fact = _both(grounds, best[0]) if best and is_telling else grounds
            return Message("why_strategy", aim=aim, fact=fact)
        says_more = self.play.is_costly or (best and self._says_more_than_safe(*best))
        if aim.code == "aim_safe" and grounds and not says_more:
            return self.strategy.in_full if worse else grounds
        if best and not self._is_last(best[0]):
            return self._with_figure(*best)
        if self._is_for_moon() and (unlike := self.gaps.unlike(rivals)):
            return self._for_moon(unlike)
        if best and best[0].code == "fact_keeps_exit" and self._is_only_mistake(best[1]):
            return Message("why_any_but_exit", kept=best[1].card)
        is_slight = self.gaps.are_slight(worse)
        fact = describe(self.play, for_moon=False) if worse else None
        if fact and not (is_slight and self._is_last(fact)):
            return self._with_better_figures(self._aimed(fact, worse[0]))
        if is_slight:
            return self._when_little_matters(rivals)
        if best:
            habits = self._first_facts(HABITS, self.gaps.unlike(rivals))
            return self._with_figure(*(habits[0] if habits else best))
        return self._without_a_fact(worse) or self._when_little_matters(rivals)

    def drawback(self, bad: Play) -> Message:
        good, gap = self.play, self.gaps.contrast(bad)
        as_good = Message("why_as_good", card=good.card, other=bad.card)
        if not self.gaps.matters(bad):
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

    def _usual_card(self, said: Message) -> Message | None:
        """Name the card that a player would expect instead, and say how it compares."""
        play, gaps = self.play, self.gaps
        if self._is_for_moon() and play.loses and not play.leads and not play.penalties:
            weaker = (each for each in taking.weaker_cards(play) if not play.equals(each.card))
            if (card := next(weaker, None)) and said.code != "why":
                if gaps.matters(card):
                    return Message("why_weaker_stays", kept=card.card)
                return Message("why_also", other=card.card)
        elif said.code == "why_any":
            close = [each for each in self.rivals if not gaps.matters(each)]
            close.sort(key=lambda each: each.card, reverse=True)
            return next(filter(None, (ducking.ducks_higher(play, each) for each in close)), None)
        return None

    def _is_only_mistake(self, rival: Play) -> bool:
        """Whether there are other cards than `rival`, and each is about as good as the advice."""
        rest = [each for each in self.rivals if each is not rival]
        return bool(rest) and self.gaps.are_slight(list(filter(self.gaps.matters, rest)))

    def _with_better_figures(self, said: Message) -> Message:
        """Name a card that beat the advised one in the play-outs, which the network outweighed."""
        ahead = min(self.rivals, key=self.gaps.lead)
        is_ahead = -self.gaps.lead(ahead) >= self.gaps.least(MATTERS) and said.code != "why"
        return _both(said, Message("why_also", other=ahead.card)) if is_ahead else said

    def _when_painted(self) -> Message:
        """Explain a card of the chip game's seat that has a heart, and so nothing left to duck."""
        worse = list(filter(self.gaps.matters, self.rivals))
        for rival in worse:
            causes = [cause for cause in self._causes(rival) if cause not in BY_DUCKING]
            if fact := merit(self.play, rival, causes):
                return self._with_figure(fact, rival)
        return self._by_figure(worse) or Message("why_any")

    def _when_a_moon_is_stopped(self, rivals: list[Play]) -> list[tuple[Message, Play]]:
        """Return that the card stops a moon which is half made, even if a later one could too."""
        seat, rules = self.sight.rival_scorer, self.sight.rules
        taken = () if seat is None else self.sight.taken_for_moon(seat)
        if 2 * len(rules.penalty_cards.intersection(taken)) < len(rules.penalty_cards):
            return []
        return self._first_facts([taking.stops_moon], rivals)

    def _when_no_card_ducks(self, rivals: list[Play]) -> list[tuple[Message, Play]]:
        """Return why to play a high or a low card, when none is below the trick's best."""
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
            if rival.suit is not self.play.suit and ducking.keeps_lowest(self.play, rival):
                return self._aimed(self.play.fact("keeps_exit", kept=rival.card), rival)
        return self._by_figure(worse)

    def _by_figure(self, worse: list[Play]) -> Message | None:
        for rival in worse:
            is_felt = self.gaps.is_large(rival) or self.gaps.lead(rival) >= self.gaps.least(2)
            if is_felt and (gap := self.gaps.contrast(rival)):
                said = first_of([taking.keeps_lead], self.play, rival)
                if said is None and rival.is_above(self.play):
                    said = Message("why_higher_stays", kept=rival.card)
                said = said or Message("why_better", card=self.play.card)
                return _both(said, _figure(gap, rival))
        return None

    def _when_little_matters(self, rivals: list[Play]) -> Message:
        play, sight = self.play, self.sight
        if play.leads and not any(map(sight.higher_out, sight.view.hand)):
            return Message("why_all_win")
        shooter = sight.rival_scorer
        if shooter is not None and all((e.moon_against or 0) >= SURE for e in self.of.values()):
            return Message("why_no_stop", other_seat=shooter, sweeping=sweeping(sight))
        if play.is_costly and (sheds := costly_cards.sheds(play, play, play.card)):
            return sheds
        unlike = self.gaps.unlike(rivals)
        if shooter is not None and (stops := self._first_facts([taking.stops_moon], rivals)):
            return self._aimed(*stops[0])
        if habits := self._first_facts(HABITS, unlike):
            return self._aimed(*habits[0])
        # The network's preference can put a card first that trails in the play-outs.
        for rival in (each for each in rivals if abs(self.gaps.lead(each)) >= self.gaps.least(1)):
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
        if not play.is_above(rival) or not play.lower or not first_of(STAKES, rival, play):
            return None
        fact = describe(play, for_moon=False) if play.leads else ducking.wins_early(play, rival)
        if fact:
            return self._aimed(fact, rival)
        return close_call(play) or ducking.keeps_lower(play, rival)

    def _rank(self, fact: Message) -> int:
        # A void is a weak reason for a lead, and losing the trick says less than ducking high.
        is_weak = fact.code == ("fact_empties_suit" if self.play.leads else "fact_loses")
        is_late = is_weak or fact.code in kinds.LATE
        is_stop = fact.code in kinds.KEEP_A_STOPPER and self.strategy.aim.code == "aim_stop"
        return 2 * self._is_last(fact) + is_late - (fact.code in kinds.FIRST or is_stop)

    def _is_last(self, fact: Message) -> bool:
        is_early = fact.code in kinds.KEEP_A_STOPPER and self.sight.rival_scorer is None
        return is_early or fact.code in kinds.LAST

    def _merit(self, rival: Play) -> Message | None:
        causes, other = self._causes(rival), self.of[rival.card]
        is_stopper = (other.moon_against or 0) - (self.own.moon_against or 0) >= LEAST_MOON_CHANCE
        if causes[0] is Cause.MOON_AGAINST and is_stopper:
            # Both suits may have a card that could win, so only the estimates tell them apart.
            stops = merit(self.play, rival, causes[:1])
            if stops := stops or taking.keeps_stopping_suit(self.play, rival):
                return stops
        return merit(self.play, rival, causes) or trick_odds(self.own, other, causes[:1])

    def _causes(self, rival: Play) -> tuple[Cause, ...]:
        if self._is_for_moon():
            return (Cause.MOON,)
        causes = likely_causes(self.own, self.of[rival.card], self.gaps.contrast(rival))
        return (*causes, *usual_causes(self.sight))

    def _is_for_moon(self) -> bool:
        """Whether the hand tries for a moon, or leads a high card to keep an outside chance."""
        play, sight = self.play, self.sight
        leads_high = play.leads and (play.takes or play.lower > play.higher)
        has_begun = leads_high and sight.seat in sight.scorers
        return tries_for_moon(sight, self.own, LEAST_MOON_CHANCE if has_begun else MOON_CHANCE)

    def _is_about_moon(self, fact: Message, rival: Play) -> bool:
        return merit(self.play, rival, [Cause.MOON]) == fact

    def _says_more_than_safe(self, fact: Message, rival: Play) -> bool:
        is_about_trick = self.play.leads or (bool(rival.penalties) and not rival.loses)
        return (
            is_about_trick or fact.code in kinds.FIRST or self._causes(rival)[0] not in BY_DUCKING
        )

    def _with_figure(self, fact: Message, rival: Play) -> Message:
        """Head `fact` with its aim, and add a statistic if it is large and on the same subject."""
        said, gap = self._aimed(fact, rival), self.gaps.contrast(rival)
        is_enough = said.code == "why" or fact.code in kinds.EVIDENT
        if is_enough or not gap or not self.gaps.is_worth_a_figure(rival):
            return said
        if self._is_for_moon():
            gives_up = self.play.takes and (self.of[rival.card].moon or 0) < MOON_GAP
            is_apart = gives_up or not {*gap.causes}.isdisjoint(BY_DUCKING)
        else:
            taking_causes = [cause for cause in gap.causes if cause in BY_TAKING]
            is_stop = fact.code in kinds.KEEP_A_STOPPER and Cause.MOON_AGAINST in taking_causes
            is_own = is_stop or merit(self.play, rival, taking_causes) == fact
            is_apart = bool(taking_causes) and not is_own
        return said if is_apart else _both(said, _figure(gap, rival))

    def _aimed(self, fact: Message, rival: Play) -> Message:
        """Head `fact` with its aim, and answer the question that it leaves open, if any."""
        leads_elsewhere = self.play.leads and rival.suit is not self.play.suit
        is_stopper = leads_elsewhere and fact.code in kinds.KEEP_A_STOPPER
        rules_out = is_stopper or fact.code in kinds.RULE_OUT
        if rules_out and (own := describe(self.play, for_moon=False)):
            said = self._aimed(own, rival)
            # That another suit's card spends no guard goes without saying.
            is_enough = said.code == "why" or fact.code == "fact_keeps_guard"
            return said if is_enough else _both(said, fact)
        spends = fact.code in kinds.SPEND or (rules_out and self.play.discards)
        if spends and (higher := self._higher_kept()):
            return _both(fact, self._why_kept(higher))
        return aimed(fact, self.play, self.strategy, self._causes(rival)[0])

    def _higher_kept(self) -> Play | None:
        """Return the highest card of the suit that could have been spent in the same way."""
        play = self.play
        higher = (each for each in self.rivals if each.saves(play) and each.loses >= play.loses)
        return max(higher, key=lambda each: each.card, default=None)

    def _why_kept(self, higher: Play) -> Message:
        if self.gaps.lead(higher) < self.gaps.least(1) and not self.gaps.is_large(higher):
            return Message("why_also", other=higher.card)
        if higher.card in self.sight.bonus or any(map(higher.could_catch, self.sight.bonus)):
            return Message("why_higher_for_bonus", kept=higher.card)
        spent = self.of[higher.card]
        if (spent.trick or 0) - (self.own.trick or 0) >= LEAST_TRICK_CHANCE:
            return Message("why_higher_wins", kept=higher.card)
        if waits := self._kept_for_a_moon(higher) or ducking.can_wait(self.play, higher):
            return waits
        stays, gap = Message("why_higher_stays", kept=higher.card), self.gaps.contrast(higher)
        return _both(stays, _figure(gap, higher)) if gap else stays

    def _why_costly_kept(self, named: Cards) -> Message | None:
        """Return why a costly card that could go now stays, unless it is one of `named`."""
        rivals = (each for each in self.rivals if each.is_costly and each.side_loses)
        kept = max(rivals, key=lambda each: each.rules.value(each.card), default=None)
        if kept is None or kept.card in named or self.play.is_costly or self._is_for_moon():
            return None
        facts = (fact(self.play, kept) for fact in WAITS)
        return self._kept_for_a_moon(kept) or next(filter(None, facts), None)

    def _kept_for_a_moon(self, kept: Play) -> Message | None:
        own, spent = self.own, self.of[kept.card]
        if (own.moon or 0) - (spent.moon or 0) >= MOON_GAP:
            return Message("why_kept_for_moon", kept=kept.card, sweeping=sweeping(self.sight))
        if (spent.moon_against or 0) - (own.moon_against or 0) >= MOON_GAP:
            return Message("why_kept_to_stop", kept=kept.card, sweeping=sweeping(self.sight))
        return None


def _figure(gap: Contrast, rival: Play) -> Message:
    return gap.figure(_with(rival))


def _both(first: Message, second: Message) -> Message:
    return Message("why", first=first, second=second)


def _with(play: Play) -> Message:
    return Message("with_card", card=play.card)
