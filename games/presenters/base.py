"""What pages ask of a variant. The answers here suit any game for points."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext, ngettext, npgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rules import Board, Result, Rules, Standing, opening_standing
from games.rules.messages.message import Message
from games.rules.options import RANGES
from games.words import Voice, number, say, signed, story
from games.words.cards import PASSES
from games.words.rules import SEATS_LINES

MOST_FIXED_ROUNDS = 40
"""In so few rounds the highest target is not meant to be reached: events are set up so."""
_TITLES = {3: _("%(game)s, for three"), 5: _("%(game)s, for five")}  # four goes without saying


class Cell(NamedTuple):
    change: int
    total: int
    mark: str


class SheetRow(NamedTuple):
    number: int
    passing: StrOrPromise
    cells: list[Cell]
    story: str

    @property
    def has_moon(self) -> bool:
        return any(cell.mark == "moon" for cell in self.cells)


@dataclass(frozen=True)
class Presenter:
    """A new variant gives its `name` and `label`, and whatever else it does differently."""

    rules: Rules

    name: ClassVar[str]  # its definition's
    label: ClassVar[StrOrPromise]
    description: ClassVar[StrOrPromise] = _("For points: the lowest total wins.")
    unit: ClassVar[str] = "points"

    sheet_template: ClassVar[str] = "variants/points/sheet.html"  # on a game's page
    scores_template: ClassVar[str] = "variants/points/scores.html"  # at the table
    rules_template: ClassVar[str] = ""
    statistics_template: ClassVar[str] = ""
    sheet_stylesheet: ClassVar[str] = ""
    sheet_key: ClassVar[StrOrPromise] = _("Each total, with the round’s points below it.")
    lists_round_in_play: ClassVar[bool] = False
    stored_figures: ClassVar[str] = "scores"  # the key in a stored result, for the admin
    total_class: ClassVar[str] = ""  # of a picture beside a total
    taken_icon: ClassVar[str] = ""

    total_heading: ClassVar[StrOrPromise] = _("Total")
    total_label: ClassVar[StrOrPromise] = _("total")
    taken_heading: ClassVar[StrOrPromise] = _("Points")
    taken_sign: ClassVar[StrOrPromise] = pgettext_lazy("short for Points", "Pts")
    taken_a_round: ClassVar[StrOrPromise] = _("Points a round")
    rounds_heading: ClassVar[StrOrPromise] = _("Rounds")
    chart_title: ClassVar[StrOrPromise] = _("Points after each round (lower is better)")
    first_trick_rule: ClassVar[StrOrPromise] = _(
        "Even with no clubs, you may not play a penalty card on it, unless you hold nothing else."
    )
    analysis_offer: ClassVar[StrOrPromise] = _(
        "See where %(name)s’s points went, and how much was luck."
    )
    alternatives_label: ClassVar[StrOrPromise] = _(
        "Each choice, and how many points it was behind the best"
    )
    losses_heading: ClassVar[StrOrPromise] = _("Where the points go")
    losses_key: ClassVar[StrOrPromise] = _("Points a round that mistakes cost.")
    luck_key: ClassVar[StrOrPromise] = _(
        "Points saved against the table’s average, so plus is good."
    )

    @property
    def title(self) -> str:
        rounds = self.rules.max_rounds
        if rounds and rounds <= MOST_FIXED_ROUNDS and self.rules.target == RANGES["target"][-1]:
            words = ngettext(
                "%(variant)s, %(count)s round", "%(variant)s, %(count)s rounds", rounds
            )
            return self._with_seats(words % {"variant": self.label, "count": number(rounds)})
        parts = {"variant": self.label, "target": number(self.rules.target)}
        return self._with_seats(gettext("%(variant)s to %(target)s") % parts)

    @property
    def name_at_this_table(self) -> str:
        """The variant and its number of seats, whatever the other rules."""
        return self._with_seats(str(self.label))

    @property
    def rule_lines(self) -> tuple[str, ...]:
        seats = self.rules.seats
        unusual = [str(SEATS_LINES[seats])] if seats in _TITLES else []
        return (*unusual, *self._own_rules(), *self._shared_rules())

    def amount(self, count: float) -> str:
        """Of a total, or an estimate: `3 points`, `0.8 points`."""
        if isinstance(count, float):
            whole = int(abs(round(count, 1)))  # French keeps the singular below 2.
            words = npgettext("a decimal", "%(count)s points", "%(count)s points", whole)
            return words % {"count": number(count, 1)}
        words = ngettext("%(count)s point", "%(count)s points", abs(count))
        return words % {"count": number(count)}

    def taken(self, count: int) -> str:
        """Of what is in tricks."""
        return self.amount(count)

    def taken_figure(self, count: int, *, alone: bool = False) -> str:
        """On a plate. `alone` is without the `taken_icon` beside it."""
        return signed(count)

    def plate_in_words(self, taken: int, total: int, *, out: bool) -> str:
        figures = {"taken": self.taken(taken), "total": number(total)}
        return gettext("%(taken)s this round, %(total)s in all") % figures

    def pool(self, standing: Standing, *, in_round: bool) -> Hashable:
        """What lies in the middle of the table, for `table/_pool.html`."""
        return None

    def stakes(self, standing: Standing) -> str:
        """What the coming round is played for, if anything is put up."""
        return ""

    def headline(self, before: Standing, result: Result, voice: Voice) -> str:
        if voice.viewer is None:
            return gettext("The round is over")
        if score := result.changes(before)[voice.viewer]:
            return gettext("You took %(points)s") % {"points": self.amount(score)}
        return gettext("No points for you")

    def tell(self, events: Iterable[Message], voice: Voice) -> tuple[str, ...]:
        """The sentences for events from `games.rules.story`."""
        worded = map(self._worded, events)
        return tuple(say(event, voice) for event in worded if event.code in story.SENTENCES)

    def recap(self, events: Iterable[Message], voice: Voice) -> tuple[str, ...]:
        """`tell`, less what every round has, for a page that draws it."""
        return self.tell((e for e in events if e.code not in ("anted", "queen_taken")), voice)

    def rules_that_acted(
        self, before: Standing, stored: Mapping[str, Any], voice: Voice
    ) -> tuple[str, ...]:
        """What a round's figures leave unexplained, from its stored result and no card."""
        return ()

    def scores_in_words(self, before: Standing, result: Result, names: Sequence[str]) -> str:
        scores = zip(map(str, names), map(number, result.changes(before)), strict=True)
        return gettext("Scores: %(scores)s.") % {"scores": ", ".join(map(" ".join, scores))}

    def sheet(
        self,
        results: Sequence[Result],
        names: Sequence[str],
        *,
        boards: Sequence[Board] = (),
        in_round: bool = False,
        start: Standing | None = None,
    ) -> Sequence[Any]:
        """The rows that its sheet's templates draw. With each round's board they say more."""
        before, rows = start or opening_standing(self.rules), []
        for index, result in enumerate(results):
            board = boards[index] if boards else None
            cells = [
                Cell(change, result.after.totals[seat], self._mark(result, board, seat))
                for seat, change in enumerate(result.changes(before))
            ]
            if board:
                told = self.recap(result.events(before, board), Voice(names))
            else:
                told = self.rules_that_acted(before, result.to_dict(), Voice(names))
            played = result.after.rounds_played
            passing = PASSES[self.rules.direction(played)]
            rows.append(SheetRow(played, passing, cells, " ".join(told)))
            before = result.after
        return rows

    def _with_seats(self, game: str) -> str:
        words = _TITLES.get(self.rules.seats)
        return words % {"game": game} if words else game

    def _mark(self, result: Result, board: Board | None, seat: int) -> str:
        return ""

    def _worded(self, event: Message) -> Message:
        """The message that says an event in this variant's terms."""
        if event.code == "gathered" and event["points"]:
            return Message("gathered_with", seat=event["seat"], taken=self.taken(event["points"]))
        return event

    @property
    def _ends_by_rounds_alone(self) -> bool:
        return False

    def _own_rules(self) -> Iterator[str]:
        if self._ends_by_rounds_alone and (rounds := self.rules.max_rounds):
            yield ngettext(
                "The lowest total after %(count)s round wins",
                "The lowest total after %(count)s rounds wins",
                rounds,
            ) % {"count": number(rounds)}
        else:
            words = gettext("The lowest total wins once someone reaches %(target)s")
            yield words % {"target": number(self.rules.target)}

    def _shared_rules(self) -> Iterator[str]:
        if self.rules.first_trick_points:
            yield gettext("Anything may be discarded on the first trick")
        if self.rules.lead_hearts_any_time:
            yield gettext("Hearts may be led at any time")
        if (rounds := self.rules.max_rounds) and not self._ends_by_rounds_alone:
            yield ngettext(
                "The game ends after %(count)s round at the latest",
                "The game ends after %(count)s rounds at the latest",
                rounds,
            ) % {"count": number(rounds)}


PRESENTERS: dict[str, type[Presenter]] = {}


def register(presenter: type[Presenter]) -> type[Presenter]:
    PRESENTERS[presenter.name] = presenter
    return presenter


def presenter_for(rules: Rules) -> Presenter:
    return PRESENTERS[rules.variant](rules)
