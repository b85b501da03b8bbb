"""Template context for a review's report, which grows as its rounds are judged."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext, gettext_lazy, pgettext

from games import rules
from games.bots.review import judging
from games.bots.review.chances import win_chances
from games.presenters import presenter_for
from games.presenters.sides import sides_of
from games.services.archive import review_queue
from games.services.archive.finished_rounds import FinishedRounds
from games.services.results import reviews
from games.views.charts import MOST_POINTS, Chart, line_chart
from games.words import signed

from . import verdicts
from .loading import ReviewRequest
from .mistakes import first_after, mistakes_in
from .moments import moments_in
from .place import Place
from .tricks import trick_rows

_CARDS = (  # below, at and above the average
    gettext_lazy("The cards were %(amount)s worse than average."),
    gettext_lazy("The cards were just average."),
    gettext_lazy("The cards were %(amount)s better than average."),
)
_RESULT = (
    gettext_lazy("The result was %(amount)s worse than average."),
    gettext_lazy("The result was just average."),
    gettext_lazy("The result was %(amount)s better than average."),
)


class Balance(NamedTuple):
    """A result split into luck and skill: the deal's expected value, and the cost of mistakes."""

    place: Place | None
    dealt: float
    cost: float
    made: float

    @property
    def figures(self) -> list[str]:
        dealt, cost, made = (round(value, 1) for value in self[1:4])
        values = (dealt, -cost, made - dealt + cost, made)
        return [signed(value, 1) if round(value, 1) else "0" for value in values]


def report(visit: ReviewRequest) -> dict[str, Any]:
    finished, place, voice, progress = visit.finished, visit.place, visit.voice(), visit.progress()
    presenter, name = presenter_for(finished.game.rules), voice.names[place.seat]
    context = {
        "game": finished.game,
        "presenter": presenter,
        "place": place,
        "names": voice.names,
        "name": name,
    }
    if progress is None:
        return context | {"tricks": trick_rows(finished.round(place.round), place, None)}
    found, mistakes = progress.findings, mistakes_in(progress.findings, place)
    decisions = [decision for findings in found.values() for decision in findings.decisions]
    balances = [Balance(place.in_round(n), f.dealt, f.cost, f.made) for n, f in found.items()]
    overall = Balance(
        place=None,
        dealt=sum(each.dealt for each in balances),
        cost=sum(each.cost for each in balances),
        made=sum(each.made for each in balances),
    )
    return context | {
        "progress": progress,
        "offer": format_html(presenter.analysis_offer % {"name": "<bdi>{}</bdi>"}, name),
        "state": state_of(progress),
        "next_rounds": min(len(progress.wanted), reviews.ROUNDS_AT_ONCE),
        "moments": moments_in(found, place, finished.game.rules),
        "is_own": voice.viewer is not None,
        "notes": list(verdicts.notes_for(finished, place, found.get(place.round), voice)),
        "tricks": trick_rows(finished.round(place.round), place, found.get(place.round)),
        "balances": balances,
        "overall": overall,
        "story": _in_words(overall, finished.game.rules),
        "decisions": len(decisions),
        "mistake_count": len(mistakes),
        "accuracy": judging.accuracy(decisions),
        "next_mistake": first_after(mistakes, place) or next(iter(mistakes), None),
        "mistake_places": " ".join(f"{each.place.round}:{each.at}" for each in mistakes),
    }


def state_of(progress: review_queue.Progress | None) -> str:
    """Return a short string that changes whenever a review's report does, for polling."""
    if progress is None:
        return "closed"
    return f"{len(progress.findings)}.{len(progress.waiting)}.{bool(progress.late):d}"


def chances_chart(finished: FinishedRounds, names: Sequence[str], seat: int) -> Chart | None:
    numbers = sorted({*range(0, len(finished), ceil(len(finished) / MOST_POINTS)), len(finished)})
    chances = [win_chances(finished.standings[number]) for number in numbers]
    game_rules = finished.game.rules
    series = [
        (side.name, [100 * sum(each[s] for s in side.seats) / sum(each) for each in chances])
        for side in sides_of(game_rules, names)
    ]
    labels = [str(number or pgettext("before the first round", "Start")) for number in numbers]
    title = gettext("Chance of winning after each round")
    unit = gettext("%(number)s%%") % {"number": ""}
    own = game_rules.side_of(seat)[0]
    return line_chart(title, series, labels=labels, span=(0, 100), unit=unit, own=own)


def _in_words(overall: Balance, game_rules: rules.Rules) -> str:
    def against_average(value: float, sentences: Sequence[Any]) -> str:
        worse, average, better = sentences
        sentence = average if abs(value) < 0.05 else better if value > 0 else worse
        return str(sentence) % {"amount": verdicts.amount(abs(value), game_rules)}

    mistakes = gettext("Mistakes cost nothing.")
    if overall.cost:
        cost = verdicts.amount(overall.cost, game_rules)
        mistakes = gettext("Mistakes cost about %(amount)s.") % {"amount": cost}
    return " ".join(
        (against_average(overall.dealt, _CARDS), mistakes, against_average(overall.made, _RESULT))
    )
