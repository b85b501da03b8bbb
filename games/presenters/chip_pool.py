"""The presenter for Chip pool."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy, ngettext, npgettext

from games.rules import Board, ChipsResult, PoolOutcome, Result, Stacks, Standing, Variant
from games.rules.messages.message import Message
from games.words import Voice, number, say

from .base import Presenter, register
from .chip_sheet import ChipRound

CHIPS_IN_A_PILE = 8
MOST_CHIPS_DRAWN = 32


class Pool(NamedTuple):
    """The pool as it is drawn on the table, before or after the round's antes."""

    stacks: Stacks
    anted: bool

    @property
    def chips(self) -> int:
        return self.stacks.pool_after_ante if self.anted else self.stacks.pool

    @property
    def piles(self) -> list[range]:
        """The piles of chips to draw for the pool: two for each initial ante, up to a limit."""
        drawn = min(ceil(2 * self.chips / self.stacks.rules.ante), MOST_CHIPS_DRAWN)
        starts = range(0, drawn, CHIPS_IN_A_PILE)
        return [range(start, min(start + CHIPS_IN_A_PILE, drawn)) for start in starts]


@register
class ChipPool(Presenter):
    name = Variant.TRADITIONAL
    label = gettext_lazy("Chip pool")
    description = gettext_lazy("For chips: take no hearts, and win the pool.")

    sheet_template = scores_template = "variants/chip_pool/sheet.html"
    rules_template = "variants/chip_pool/rules.html"
    statistics_template = "variants/chip_pool/statistics.html"
    sheet_stylesheet = "css/table/sheet.css"
    lists_round_in_play = True
    stored_figures = "hearts"
    total_class = "chip"
    taken_icon = "heart"

    total_heading = gettext_lazy("Chips")
    total_label = gettext_lazy("chips")
    taken_heading = gettext_lazy("Hearts")
    taken_sign = "♥"
    taken_a_round = gettext_lazy("Hearts a round")
    rounds_heading = gettext_lazy("Rounds: hearts taken")
    chart_title = gettext_lazy("Chips after each round")
    analysis_offer = gettext_lazy("See where %(name)s’s chips went, and how much was luck.")
    alternatives_label = gettext_lazy("Each choice, and how many chips it was behind the best")
    losses_heading = gettext_lazy("Where the chips go")
    losses_key = gettext_lazy("Chips a round that mistakes cost.")
    luck_key = gettext_lazy("Chips above an equal share of the pool, so plus is good.")

    @property
    def title(self) -> str:
        return self.name_at_this_table

    @property
    def differences(self) -> tuple[str, ...]:
        plain_queen = gettext("Nobody passes, and the queen of spades is an ordinary card")
        return (*super().differences, plain_queen)

    def amount(self, count: float) -> str:
        if isinstance(count, float):
            whole = int(abs(round(count, 1)))  # French keeps the singular below 2.
            words = npgettext("a decimal", "%(count)s chips", "%(count)s chips", whole)
            return words % {"count": number(count, 1)}
        words = ngettext("%(count)s chip", "%(count)s chips", abs(count))
        return words % {"count": number(count)}

    def taken(self, count: int) -> str:
        return ngettext("%(count)s heart", "%(count)s hearts", count) % {"count": number(count)}

    def taken_figure(self, count: int, *, alone: bool = False) -> str:
        return f"{self.taken_sign}{count}" if alone else str(count)

    def plate_in_words(self, taken: int, total: int, *, out: bool) -> str:
        figures = {"taken": self.taken(taken), "stack": self.amount(total)}
        if out:
            return gettext("%(taken)s this round, out of chips") % figures
        return gettext("%(taken)s this round, %(stack)s") % figures

    def pool(self, standing: Standing, *, in_round: bool) -> Pool:
        assert isinstance(standing, Stacks)
        return Pool(standing, in_round)

    def stakes(self, standing: Standing) -> str:
        assert isinstance(standing, Stacks)
        chips = {"ante": number(standing.ante), "pool": number(standing.pool_after_ante)}
        return gettext("Ante %(ante)s, pool %(pool)s") % chips

    def headline(self, before: Standing, result: Result, voice: Voice) -> str:
        assert isinstance(result, ChipsResult)
        if result.outcome is PoolOutcome.JACK:
            return gettext("A jack: the pool stays")
        paid = tuple(seat for seat, chips in enumerate(result.payouts) if chips)
        return say(Message("takes_pool", seats=paid), voice)

    def scores_in_words(self, before: Standing, result: Result, names: Sequence[str]) -> str:
        """Empty, since the round's events already say who won what."""
        return ""

    def sheet(
        self,
        results: Sequence[Result],
        names: Sequence[str],
        *,
        boards: Sequence[Board] = (),
        in_round: bool = False,
        start: Standing | None = None,
    ) -> list[ChipRound]:
        before, rows = start or Stacks.opening(self.rules), []
        assert isinstance(before, Stacks)
        for result in results:
            assert isinstance(result, ChipsResult)
            rows.append(self._row(before, result, names))
            before = result.after
        return [*rows, self._row(before, None, names)] if in_round else rows

    def _row(self, before: Stacks, result: ChipsResult | None, names: Sequence[str]) -> ChipRound:
        events = [*before.opening_events(), *(result.events(before) if result else ())]
        if result and result.after.over:
            events.append(result.after.why_over())
        return ChipRound(before, result, " ".join(self.tell(events, Voice(names))))

    def _worded(self, event: Message) -> Message:
        if event.code == "ended_early":
            return Message("hearts_ran_out", **event.params)
        return _pool_breakdown(event) if event.code == "anted" else super()._worded(event)

    def _own_rules(self) -> Iterator[str]:
        every = self.rules.ante_doubles_every
        yield gettext("Everyone starts with %(chips)s") % {"chips": self.amount(self.rules.chips)}
        if every > 1:
            words = ngettext(
                "The ante is %(ante)s, and doubles every %(count)s round",
                "The ante is %(ante)s, and doubles every %(count)s rounds",
                every,
            )
        elif every:
            words = gettext("The ante is %(ante)s, and doubles every round")
        else:
            words = gettext("The ante is %(ante)s, and never rises")
        yield words % {"ante": number(self.rules.ante), "count": number(every)}
        yield gettext("Take no hearts to win the pool")


def _pool_breakdown(anted: Message) -> Message:
    antes = [chips for chips in anted["chips"] if chips]
    pool, left = anted["pool"], anted["pool"] - sum(antes)
    if not antes:
        return Message("pool_without_ante", pool=pool, left=left)
    code = "pool_after_jack" if anted["jack"] else "pool_after_split" if left else "pool_of_antes"
    return Message(code, pool=pool, left=left, count=len(antes), ante=antes[0])
