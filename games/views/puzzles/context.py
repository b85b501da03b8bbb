"""Template context for a puzzle. Other hands are included only after it is answered."""

from typing import Any, NamedTuple

from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from games import rules
from games.bots.knowledge.counting import without
from games.bots.puzzles.mistakes import OwnMistake
from games.bots.puzzles.puzzle import PublicPuzzle, Puzzle, Theme
from games.presenters import presenter_for
from games.services.archive.finished_rounds import FinishedRound
from games.services.play.opening import COMPUTER_NAMES
from games.services.puzzles import own_mistakes, puzzles
from games.views.review.board import board
from games.views.review.frames import codes
from games.views.review.place import Place
from games.views.review.tricks import trick_rows
from games.views.review.verdicts import amount
from games.words import Voice
from games.words.marking import say_marked

OWN = "mine"
ANY_GAME = "any"
THEMES: dict[str, StrOrPromise] = {
    "": gettext_lazy("All themes"),
    Theme.PASS: gettext_lazy("The pass"),
    Theme.DUCKING: gettext_lazy("Ducking"),
    Theme.QUEEN: gettext_lazy("The queen"),
    Theme.STOP: gettext_lazy("Stopping a moon"),
    Theme.MOON: gettext_lazy("Making a moon"),
    Theme.ENDGAME: gettext_lazy("The endgame"),
    Theme.CHIPS: gettext_lazy("Chip pool"),
    Theme.PARTNERS: pgettext_lazy("a game's name", "Partners"),
    ANY_GAME: gettext_lazy("All games and tables"),
    OWN: gettext_lazy("My mistakes"),
}


class Offered(NamedTuple):
    code: str
    enabled: bool
    given: bool


def question(puzzle: Puzzle) -> dict[str, Any]:
    view, given = puzzle.view, codes(puzzle.given)
    enabled = codes(view.legal or without(view.hand, *puzzle.given))
    context = _position(puzzle, puzzle.round, only_seat=True)
    del context["replay"]  # it holds every hand
    return context | {
        "result": "open",
        "hand": [Offered(code, code in enabled, code in given) for code in codes(view.hand)],
        "tricks": context["tricks"][: max(puzzle.at, 0) // view.rules.seats],
    }


def solution(puzzle: Puzzle, answer: rules.Cards, change: int | None) -> dict[str, Any]:
    context = _position(puzzle, puzzle.line(), only_seat=False)
    voice, is_right = Voice(context["names"], puzzle.seat), answer in puzzle.right
    reason = say_marked(puzzle.reason(), voice)
    drawback = None if is_right else puzzle.drawback(answer)
    best, *equal = (codes(without(each, *puzzle.given)) for each in puzzle.right)
    context |= {
        "result": "right" if is_right else "wrong",
        "answer": codes(without(answer, *puzzle.given)),
        "best": best,
        "equal": [code for each in equal for code in each],
        "cost": "" if is_right else amount(puzzle.cost(answer), puzzle.round.rules),
        "reason": reason.html,
        "named": codes(reason.cards),
        "drawback": drawback and say_marked(drawback, voice).html,
        "change": change,
    }
    if isinstance(puzzle, PublicPuzzle):
        about = [THEMES[theme] for theme in puzzle.themes]
        return context | {"about": about, "rating": puzzles.rating_of(puzzle)}
    assert isinstance(puzzle, OwnMistake)
    row = own_mistakes.review_of(puzzle).round
    place = Place(row.game.token, row.number, puzzle.seat, puzzle.at)
    return context | {"review_url": place.url, "played": codes(puzzle.decision.played)}


def _position(puzzle: Puzzle, round_: rules.Round, *, only_seat: bool) -> dict[str, Any]:
    view, seats = puzzle.view, round_.rules.seats
    names = [COMPUTER_NAMES[(seat - puzzle.seat) % seats] for seat in range(seats)]
    names[puzzle.seat] = pgettext("in place of a name", "Your seat")
    played = FinishedRound(round_, puzzle.standing, ())
    place = Place("", round_.number, puzzle.seat, puzzle.at, only_seat)
    presenter = presenter_for(round_.rules)
    return board(played, place, names) | {
        "key": puzzle.key,
        "is_own": isinstance(puzzle, OwnMistake),
        "presenter": presenter,
        "place": place,
        "names": names,
        "task": _task(view, names),
        "given": codes(puzzle.given),
        "passed": codes(view.passed),
        "received": codes(view.received),
        "receiver": names[view.passes_to] if view.passed else "",
        "tricks": trick_rows(played, place, None),
    }


def _task(view: rules.SeatView, names: list[str]) -> str:
    if view.board is None:
        words = gettext("Two cards are going to %(name)s. Which is the best third?")
        if view.passes_to in view.rules.side_of(view.seat):
            words = gettext(
                "Two cards are going to your partner, %(name)s. Which is the best third?"
            )
        return words % {"name": names[view.passes_to]}
    if view.board.trick.cards:
        return gettext("Which card is best?")
    return gettext("Which lead is best?")
