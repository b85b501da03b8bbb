"""The base `Presenter`, which suits any game for points, and the registry of presenters."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext, ngettext, npgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rules import (
    HEARTS,
    QUEEN_OF_SPADES,
    Board,
    Cards,
    PointsResult,
    Result,
    Rules,
    Standing,
    opening_standing,
)
from games.rules.cards import USUAL_SEATS
from games.rules.keys import RANGES
from games.rules.messages.message import Message
from games.words import Voice, named_games, number, say, signed, story
from games.words.cards import PASSES
from games.words.rules import seats_line

from .cards import named_cards
from .sides import sides_of, told_of_sides

MOST_FIXED_ROUNDS = 40
"""A game with the highest target and at most this round limit is titled by its rounds."""
_TITLES = {  # four goes without saying
    3: _("%(game)s, for three"),
    5: _("%(game)s, for five"),
    6: _("%(game)s, for six"),
}


class Cell(NamedTuple):
    """One cell of a score sheet: a player's or team's score for a round, and the new total."""

    change: int
    total: int
    shot_moon: bool
    cards: Cards  # the named penalty cards that it took


class SheetRow(NamedTuple):
    number: int
    passing: StrOrPromise
    cells: list[Cell]
    story: str

    @property
    def has_moon(self) -> bool:
        return any(cell.shot_moon for cell in self.cells)


@dataclass(frozen=True)
class Presenter:
    """Supplies the names, labels and sentences with which pages display a game's rules and scores.

    A subclass sets at least `name` and `label`.
    """

    rules: Rules

    name: ClassVar[str]  # the variant's key in `DEFINITIONS`
    label: ClassVar[StrOrPromise]
    description: ClassVar[StrOrPromise] = _("For points: the lowest total wins.")

    sheet_template: ClassVar[str] = "variants/points/sheet.html"  # on a game's page
    scores_template: ClassVar[str] = "variants/points/scores.html"  # at the table
    rules_template: ClassVar[str] = ""
    statistics_template: ClassVar[str] = ""
    sheet_stylesheet: ClassVar[str] = ""
    lists_round_in_play: ClassVar[bool] = False
    stored_figures: ClassVar[str] = "scores"  # the key in a stored result, for the admin
    total_class: ClassVar[str] = ""  # CSS class of an icon beside a total
    taken_icon: ClassVar[str] = ""

    total_heading: ClassVar[StrOrPromise] = _("Total")
    total_label: ClassVar[StrOrPromise] = _("total")
    taken_heading: ClassVar[StrOrPromise] = _("Points")
    taken_sign: ClassVar[StrOrPromise] = pgettext_lazy("short for Points", "Pts")
    taken_a_round: ClassVar[StrOrPromise] = _("Points a round")
    rounds_heading: ClassVar[StrOrPromise] = _("Rounds")
    chart_title: ClassVar[StrOrPromise] = _("Points after each round (lower is better)")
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
    def unit(self) -> str:
        return self.rules.definition.unit

    @property
    def game_name(self) -> str:
        """The display name of the game that these rules match, such as Omnibus, or the variant."""
        return str(named_games.NAMES.get(self.rules.named_game or "", self.label))

    @property
    def fixed_rounds(self) -> int | None:
        """The number of rounds if the game always lasts that many, or None if a score ends it."""
        rounds = self.rules.max_rounds
        # Stored events have a target of 500, which only other card values bring within reach.
        highest = RANGES["target"][-1] if self.rules.house_values else 500
        has_no_target = rounds and rounds <= MOST_FIXED_ROUNDS and self.rules.target >= highest
        return rounds if has_no_target or self._ends_by_rounds_alone else None

    @property
    def title(self) -> str:
        """The game's name and length: `Black Lady to 100, for three`."""
        if rounds := self.fixed_rounds:
            words = ngettext(
                "%(variant)s, %(count)s round", "%(variant)s, %(count)s rounds", rounds
            )
            return self.with_seats(words % {"variant": self.game_name, "count": number(rounds)})
        parts = {"variant": self.game_name, "target": number(self.rules.target)}
        return self.with_seats(gettext("%(variant)s to %(target)s") % parts)

    @property
    def name_at_this_table(self) -> str:
        """The game's name, with the number of seats unless it is four."""
        return self.with_seats(self.game_name)

    @property
    def rule_lines(self) -> tuple[str, ...]:
        """A short sentence for each rule of this game, to show to those who join it."""
        unusual = [] if self.rules.seats == USUAL_SEATS else [seats_line(self.rules)]
        return (*unusual, *self._own_rules(), *self._shared_rules())

    @property
    def differences(self) -> tuple[str, ...]:
        """The lines describing this game's rules that differ from standard Black Lady's."""
        plain = presenter_for(Rules()).rule_lines
        return tuple(line for line in self.rule_lines if line not in plain)

    @property
    def differs_in_play(self) -> bool:
        """Whether the rules differ from plain Black Lady in more than seats and length."""
        plain = Rules()
        return replace(self.rules, seats=plain.seats, target=plain.target, max_rounds=None) != plain

    @property
    def common_lines(self) -> tuple[str, ...]:
        """The lines describing this game's rules that also hold in standard Black Lady."""
        differences = self.differences
        return tuple(line for line in self.rule_lines if line not in differences)

    @property
    def has_usual_penalties(self) -> bool:
        """Whether the only penalty cards are the hearts, at 1 point each, and the Q♠."""
        rules = self.rules
        return rules.plain_hearts == HEARTS and rules.penalty_cards - HEARTS == {QUEEN_OF_SPADES}

    @property
    def names_penalties(self) -> bool:
        """Whether the score sheet shows who took some particular penalty card, such as the Q♠."""
        return not self.rules.penalty_cards.isdisjoint(named_cards(self.rules))

    @property
    def has_only_hearts(self) -> bool:
        """Whether the penalty cards are exactly the hearts."""
        return self.rules.penalty_cards == HEARTS

    def value_lines(self) -> Iterator[str]:
        """A line for each card whose value is unusual for this kind of game."""
        return iter(())

    def amount(self, count: float) -> str:
        """A total or an estimate with its unit: `3 points`, `0.8 points`."""
        if isinstance(count, float):
            whole = int(abs(round(count, 1)))  # French keeps the singular below 2.
            words = npgettext("a decimal", "%(count)s points", "%(count)s points", whole)
            return words % {"count": number(count, 1)}
        words = ngettext("%(count)s point", "%(count)s points", abs(count))
        return words % {"count": number(count)}

    def taken(self, count: int) -> str:
        """Format the points or hearts taken in tricks, with the unit: `3 points`, `3 hearts`."""
        return self.amount(count)

    def taken_figure(self, count: int, *, alone: bool = False) -> str:
        """Format the points or hearts taken in tricks as a short figure, such as `+3`.

        Set `alone` if no `taken_icon` is beside it.
        """
        return signed(count)

    def plate_in_words(self, taken: int, total: int, *, out: bool) -> str:
        """Return the scores on a seat's name plate as text for a screen reader."""
        figures = {"taken": self.taken(taken), "total": number(total)}
        return gettext("%(taken)s this round, %(total)s in all") % figures

    def pool(self, standing: Standing, *, in_round: bool) -> Hashable:
        """The context for `table/_pool.html`, or None if the variant has no pool."""
        return None

    def stakes(self, standing: Standing) -> str:
        """Describe the next round's ante and pool. It is "" for a game without chips."""
        return ""

    def headline(self, before: Standing, result: Result, voice: Voice) -> str:
        """The title of the sheet that is shown when a round ends."""
        if voice.viewer is None:
            return gettext("The round is over")
        score = result.changes(before)[voice.viewer]
        if self.rules.partners:
            some, none = gettext("Your side took %(points)s"), gettext("No points for your side")
        else:
            some, none = gettext("You took %(points)s"), gettext("No points for you")
        return some % {"points": self.amount(score)} if score else none

    def sentence(self, event: Message, voice: Voice) -> str:
        """Return the text for one event, such as `moon`. With partners, it names the team."""
        return " ".join(self.tell([event], voice))

    def tell(self, events: Iterable[Message], voice: Voice) -> tuple[str, ...]:
        """Return the translated sentences that announce these events of a round."""
        if self.rules.partners:
            events = told_of_sides(self.rules, events)
        worded = map(self._worded, filter(self._is_told, events))
        return tuple(say(event, voice) for event in worded if event.code in story.SENTENCES)

    def recap(self, events: Iterable[Message], voice: Voice) -> tuple[str, ...]:
        """Return sentences for events, without the antes and penalty cards that the page shows."""
        return self.tell((e for e in events if e.code not in ("anted", "penalty_taken")), voice)

    def house_rule_notes(
        self, before: Standing, stored: Mapping[str, Any], voice: Voice
    ) -> tuple[str, ...]:
        """Sentences on house rules that changed a round's score, from its stored result."""
        return ()

    def scores_in_words(self, before: Standing, result: Result, names: Sequence[str]) -> str:
        """A round's scores as one sentence."""
        changes = result.changes(before)
        scores = (f"{side.name} {number(side.of(changes))}" for side in sides_of(self.rules, names))
        return gettext("Scores: %(scores)s.") % {"scores": ", ".join(scores)}

    def sheet(
        self,
        results: Sequence[Result],
        names: Sequence[str],
        *,
        boards: Sequence[Board] = (),
        in_round: bool = False,
        start: Standing | None = None,
    ) -> Sequence[Any]:
        """Return the score sheet's rows. With `boards`, they also say who took which cards."""
        before, rows = start or opening_standing(self.rules), []
        for index, result in enumerate(results):
            board = boards[index] if boards else None
            shooter = result.shooter if isinstance(result, PointsResult) else None
            changes, totals = result.changes(before), result.after.totals
            cells = [
                Cell(
                    changes[side[0]], totals[side[0]], shooter in side, self._penalties(board, side)
                )
                for side in self.rules.sides
            ]
            if board:
                told = self.recap(result.events(before, board), Voice(names))
            else:
                told = self.house_rule_notes(before, result.to_dict(), Voice(names))
            played = result.after.rounds_played
            passing = PASSES[self.rules.direction(played)]
            rows.append(SheetRow(played, passing, cells, " ".join(told)))
            before = result.after
        return rows

    def with_seats(self, game: str) -> str:
        """Add the number of seats to a game's name, unless it is four."""
        words = _TITLES.get(self.rules.seats)
        return words % {"game": game} if words else game

    def _penalties(self, board: Board | None, side: tuple[int, ...]) -> Cards:
        named = (card for card in named_cards(self.rules) if card in self.rules.penalty_cards)
        return tuple(card for card in named if board and board.taker_of(card) in side)

    def _is_told(self, event: Message) -> bool:
        """Whether to announce an event: False for taking a card that is only counted, not named."""
        is_taking = event.code in ("penalty_taken", "bonus_taken")
        return not is_taking or event["card"] in named_cards(self.rules)

    def _worded(self, event: Message) -> Message:
        """Return the message to show for a round's event, in this variant's terms and units."""
        if event.code == "gathered" and event["points"]:
            return Message("gathered_with", seat=event["seat"], taken=self.taken(event["points"]))
        if event.code in ("penalty_taken", "bonus_taken"):
            is_queen = event.code == "penalty_taken" and self.has_usual_penalties
            code = "queen_taken" if is_queen else event.code
            return Message(code, points=self.amount(event["count"]), **event.params)
        if event.code.startswith("moon_"):
            cards = "hearts_and_queen" if self.has_usual_penalties else "every_penalty_card"
            return Message(event.code, cards=Message(cards), **event.params)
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
        if self.rules.first_leader(1) is not None:
            yield gettext("The first lead moves one seat left each round, and need not be a club")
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
