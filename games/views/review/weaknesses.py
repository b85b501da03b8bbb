"""The "What to work on" page, and its summary for a player's own statistics."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from games.bots.puzzles.puzzle import Theme
from games.bots.review.ideas import Idea
from games.bots.review.judging import Findings
from games.models import Game, Review
from games.services.archive import weaknesses
from games.services.archive.weaknesses import Direction, Weaknesses
from games.views.charts import line_chart
from games.views.common import read_only_page
from games.words import ideas

from .mistakes import Mistake, costliest, mistakes_in, when
from .place import Place
from .verdicts import amount

EXAMPLES = 3
STUDY = {  # each idea's lesson and puzzles
    Idea.PASSING: ("passing", Theme.PASS),
    Idea.DUCKING: ("ducking", Theme.DUCKING),
    Idea.VOIDS: ("voids", Theme.PASS),
    Idea.QUEEN: ("the-queen", Theme.QUEEN),
    Idea.FLUSHING: ("flushing-the-queen", Theme.QUEEN),
    Idea.COUNTING: ("counting-a-suit", Theme.ENDGAME),
    Idea.EXIT_CARDS: ("exit-cards", Theme.DUCKING),
    Idea.STOPPING: ("stopping-a-moon", Theme.STOP),
    Idea.SHOOTING: ("shooting-the-moon", Theme.MOON),
    Idea.BONUS_CARDS: ("counting-a-suit", Theme.ENDGAME),
    Idea.POOL: ("chip-game", Theme.CHIPS),
    Idea.PARTNERS: ("partners", Theme.PARTNERS),
}


class Row(NamedTuple):
    idea: Idea
    name: StrOrPromise
    advice: StrOrPromise
    cost: str  # a game
    percentage: int  # of the costliest idea's
    lesson_url: str
    puzzles_url: str


class Example(NamedTuple):
    game: Game
    place: Place
    when: str
    cost: str


@read_only_page
def page(request: HttpRequest) -> HttpResponse:
    found = weaknesses.weaknesses_of(request.user.pk)
    context = summary(found)
    if rows := context["rows"]:
        first = rows[0]
        context["examples"] = _examples(found, first.idea)
        context["chart"] = line_chart(
            gettext("Its cost in each game"),
            [(str(first.name), found.costs(first.idea))],
            labels=[str(number + 1) for number in range(len(found.games))],
            across=gettext("Game"),
            span=(0, 1),
            decimals=1,
        )
    return render(request, "weaknesses/page.html", {"weaknesses": context})


def summary(found: Weaknesses) -> dict[str, Any]:
    """Return the context for `weaknesses/_summary.html`."""
    ranked = found.ranked()
    rows = [
        Row(
            idea=idea,
            name=ideas.NAMES[idea],
            advice=ideas.ADVICE[idea],
            cost=amount(cost, found.rules),
            percentage=round(100 * cost / ranked[0][1]),
            lesson_url=reverse("lesson", args=[STUDY[idea][0]]),
            puzzles_url=reverse("puzzles", query={"theme": STUDY[idea][1].value}),
        )
        for idea, cost in ranked
    ]
    is_close = len(rows) > 1 and not found.is_clearly_costlier(rows[0].idea, rows[1].idea)
    return {
        "games": len(found.games),
        "needed": weaknesses.LEAST_GAMES,
        "is_scaled": found.is_scaled,
        "stake": weaknesses.USUAL_STAKE,
        "rows": rows,
        "runner_up": rows[1] if is_close else None,
        "trend": _trend(found, rows[0].idea) if rows else "",
    }


def _trend(found: Weaknesses, idea: Idea) -> str:
    if (trend := found.trend(idea)) is None:
        needed = weaknesses.LEAST_FOR_A_TREND
        return gettext("A trend needs %(count)s analysed games.") % {"count": needed}
    sentences = {
        Direction.BETTER: gettext(
            "You are improving: %(after)s a game in your last %(count)s, down from %(before)s."
        ),
        Direction.WORSE: gettext(
            "It is getting worse: %(after)s a game in your last %(count)s, up from %(before)s."
        ),
        Direction.UNCLEAR: gettext(
            "No clear trend: %(after)s a game in your last %(count)s, and %(before)s before."
        ),
    }
    before, after = (amount(cost, found.rules) for cost in (trend.before, trend.after))
    return sentences[trend.direction] % {
        "before": before,
        "after": after,
        "count": trend.later_games,
    }


def _examples(found: Weaknesses, idea: Idea) -> list[Example]:
    """Return the worst mistake about `idea` from each of the rounds in which it cost most."""
    keys = found.costliest_reviews(idea, EXAMPLES)
    rows = Review.objects.select_related("round__game").in_bulk(keys)
    examples = []
    for row in (rows[key] for key in keys if key in rows):
        game, worst = row.round.game, _worst(row, idea)
        if worst:  # unless the round was reviewed again just now
            moment = when(worst.place.round, worst.decision.at, game.rules)
            cost = amount(worst.decision.cost, game.rules)
            examples.append(Example(game, worst.place, moment, cost))
    return examples


def _worst(row: Review, idea: Idea) -> Mistake | None:
    assert row.findings
    place = Place(row.round.game.token, row.round.number, row.seat)
    mistakes = mistakes_in({place.round: Findings.from_dict(row.findings)}, place)
    return next((each for each in costliest(mistakes) if each.decision.idea is idea), None)
