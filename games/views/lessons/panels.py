"""The words and buttons beside a lesson's table, at each moment of a position."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext, ngettext, pgettext

from games.lessons.course import LESSONS
from games.lessons.playout import play_out, result_of
from games.lessons.position import LEARNER, Lesson, Position
from games.models import LessonProgress
from games.presenters import presenter_for
from games.rules import Card, ChipsResult, SeatView
from games.rules.messages.message import Message
from games.services.play.opening import COMPUTER_NAMES
from games.words import Voice
from games.words.marking import mark_signs


class Step(NamedTuple):
    """One of a lesson's positions, by its number from 0."""

    lesson: Lesson
    number: int

    @property
    def position(self) -> Position:
        return self.lesson.positions[self.number]

    @property
    def is_test(self) -> bool:
        return self.number >= len(self.lesson.taught)

    @property
    def label(self) -> str:
        taught = len(self.lesson.taught)
        if self.is_test:
            counts = {"number": self.number - taught + 1, "count": len(self.lesson.test)}
            return gettext("Test %(number)s of %(count)s") % counts
        return gettext("Step %(number)s of %(count)s") % {
            "number": self.number + 1,
            "count": taught,
        }

    @property
    def test_url(self) -> str:
        return Step(self.lesson, len(self.lesson.taught)).url()

    def url(self, **query: object) -> str:
        fields: dict[str, Any] = {"position": self.number, **query}
        return reverse("lesson_frames", args=[self.lesson.slug], query=fields)


class Action(NamedTuple):
    """A button that shows the frames at `url`. With no URL, it skips to the last frame."""

    name: str
    label: str
    url: str = ""
    is_default: bool = False


class Panel(NamedTuple):
    tone: str  # "open", "right" or "wrong"
    verdict: str = ""
    text: str = ""
    outcomes: tuple[tuple[str, Card | None, str], ...] = ()  # a label, its card, and a sentence
    actions: tuple[Action, ...] = ()


class Prompt(NamedTuple):
    text: str
    tone: str = "turn"


def prompt(view: SeatView) -> Prompt:
    if view.board is None:
        return Prompt(gettext("Tap the third card to pass"))
    return Prompt(gettext("Your turn") if view.board.trick.cards else gettext("Your lead"))


def names() -> tuple[str, ...]:
    return (pgettext("the learner’s name plate", "You"), *COMPUTER_NAMES[1:4])


def question(step: Step, *, hinted: bool = False) -> Panel:
    position = step.position
    if hinted:
        return Panel("open", text=mark_signs(position.why))
    if position.advice:
        return Panel("open", text=mark_signs(position.advice))
    if position.passing:
        task = gettext("The two raised cards are in your pass. Which is the best third?")
    elif position.view.board and position.view.board.trick.cards:
        task = gettext("Which card is best?")
    else:
        task = gettext("Which lead is best?")
    if position.totals:
        task += " " + gettext("Add this round’s points to each total first.")
    return Panel("open", gettext("On your own."), task)


def right(step: Step, card: Card) -> Panel:
    following = Step(step.lesson, step.number + 1)
    is_last = following.number == len(step.lesson.taught)
    label = gettext("Go to the test") if is_last else gettext("Continue")
    actions = (
        Action("watch", gettext("Play it out"), step.url(card=card.code)),
        Action("continue", label, following.url(), is_default=True),
    )
    return Panel("right", gettext("Right."), mark_signs(step.position.why), actions=actions)


def watching(step: Step, card: Card) -> Panel:
    skip = (Action("skip", gettext("Skip to the end"), is_default=True),)
    if card in step.position.accepted:
        return right(step, card)._replace(actions=skip)
    text = gettext("Watch what it leads to.")
    return Panel("wrong", gettext("Not the best."), text, actions=skip)


def watched(step: Step, card: Card) -> Panel:
    position = step.position
    own = (pgettext("the card that the learner chose", "Yours"), card, _outcome(position, card))
    if card in position.accepted:
        return right(step, card)._replace(text="", outcomes=(own,))
    best = (gettext("The best card"), None, _outcome(position, position.accepted[0]))
    actions = (
        Action("show", gettext("Show me"), step.url(hinted=1)),
        Action("again", gettext("Try again"), step.url(), is_default=True),
    )
    return Panel("wrong", gettext("Not the best."), outcomes=(own, best), actions=actions)


def _outcome(position: Position, card: Card) -> str:
    """Say how the round ends after this answer, or the game if its score is the subject."""
    result, presenter = result_of(position, card), presenter_for(position.rules)
    voice = Voice(names(), LEARNER)
    if isinstance(result, ChipsResult):
        if won := result.payouts[LEARNER]:
            words = ngettext("You win %(count)s chip.", "You win %(count)s chips.", won)
            return words % {"count": won}
        if not any(result.payouts):
            return gettext("Nobody wins the pool, so it stays.")
        return presenter.headline(position.standing, result, voice) + "."
    if position.totals:
        if not result.after.over:
            return gettext("The game goes on.")
        if LEARNER in result.after.winners:
            return gettext("The game ends, and you win it.")
        return gettext("The game ends, and you lose it.")
    words = (
        gettext("Your side’s score for the round is %(score)s.")
        if position.rules.partners
        else gettext("Your score for the round is %(score)s.")
    ) % {"score": result.scores[LEARNER]}
    board = play_out(position, card).board
    if board is None or board.shooter is None:
        return words
    moon = presenter.sentence(Message("moon", seat=board.shooter), voice)
    return f"{moon} {words}"


def ending(lesson: Lesson, progress: Mapping[str, LessonProgress]) -> dict[str, Any]:
    """Return the context of the sheet that closes a lesson."""
    passed = {slug for slug, row in progress.items() if row.passed_at}
    course = list(LESSONS.values())
    place = course.index(lesson)
    left = (each for each in (*course[place + 1 :], *course[:place]) if each.slug not in passed)
    return {"lesson": lesson, "row": progress.get(lesson.slug), "following": next(left, None)}
