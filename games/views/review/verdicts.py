"""Text for a review's verdicts on each decision."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from games import rules
from games.bots import reasons
from games.bots.review.judging import THE_PASS, Decision, Findings, Verdict, turns
from games.bots.strategy import Strategy
from games.models import Chooser
from games.presenters import presenter_for
from games.services.archive.finished_rounds import FinishedRounds
from games.words import Voice, number
from games.words.cards import short_name
from games.words.marking import Marked, say_marked

from .frames import codes
from .place import Place, written_position

_LABELS = {
    Verdict.BEST: pgettext_lazy("verdict", "Best"),
    Verdict.CLOSE: pgettext_lazy("verdict", "Sound"),
    Verdict.UNCLEAR: pgettext_lazy("verdict", "Unclear"),
    Verdict.FOR_THE_GAME: pgettext_lazy("verdict", "For the game"),
    Verdict.MISTAKE: pgettext_lazy("verdict", "Mistake"),
}
_CARD_HEADLINES = {
    Verdict.MISTAKE: gettext_lazy("%(played)s cost about %(gap)s"),
    Verdict.CLOSE: gettext_lazy("%(played)s was about as good as %(better)s"),
    Verdict.UNCLEAR: gettext_lazy("%(played)s may have been worse than %(better)s"),
}
_PASS_HEADLINES = {
    Verdict.MISTAKE: gettext_lazy("This pass cost about %(gap)s"),
    Verdict.CLOSE: gettext_lazy("This pass was about as good as %(better)s"),
    Verdict.UNCLEAR: gettext_lazy("This pass may have been worse than %(better)s"),
}
_EXPLANATIONS = {
    Verdict.FOR_THE_GAME: gettext_lazy(
        "It gives up about %(gap)s next to %(better)s, but won the game more often in trials."
    ),
    Verdict.UNCLEAR: gettext_lazy("The gap of %(gap)s is too uncertain to call a mistake."),
}
_NOT_A_DECISION: dict[str, StrOrPromise] = {
    Chooser.CLOCK: gettext_lazy("The clock ran out, so this choice is not judged."),
    Chooser.OVERDUE: gettext_lazy("The clock ran out, so this choice is not judged."),
    Chooser.COMPUTER: gettext_lazy("A computer stood in, so this choice is not judged."),
    Chooser.FOREGONE: gettext_lazy("The round played itself out from here."),
    Chooser.COPY: gettext_lazy("This choice was copied from the original game."),
}


class Alternative(NamedTuple):
    cards: list[str]
    cost: str
    is_played: bool


class Note(NamedTuple):
    """The review's comment on one of the seat's turns."""

    at: str
    played: list[str]
    text: str
    verdict: str = ""
    label: str = ""
    headline: str = ""
    better: Sequence[str] = ()
    alternatives: Sequence[Alternative] = ()
    named: Sequence[str] = ()  # the cards that the text speaks of
    retry_url: str = ""
    strategy: str = ""  # the hand's plan, where it is new


def notes_for(
    finished: FinishedRounds, place: Place, findings: Findings | None, voice: Voice
) -> Iterator[Note]:
    if findings is None:
        return
    played, decider = finished.round(place.round), finished.decider(place.seat)
    decisions = {decision.at: decision for decision in findings.decisions}
    changes = _strategy_changes(findings.decisions)
    for at, cards in turns(played.round, place.seat).items():
        view, chooser = played.view(place.seat, at), played.choosers[place.seat][at]
        if at in decisions:
            yield _judged(view, decisions[at], voice, place._replace(at=at), changes.get(at))
            continue
        if len(view.legal) == 1:
            text = gettext("The only card that could be played.")
        elif chooser != decider:
            text = str(_NOT_A_DECISION[chooser])
        else:
            text = gettext("Nothing hung on this choice.")
        yield Note(written_position(at), codes(cards), text)


def _strategy_changes(decisions: Sequence[Decision]) -> dict[int, Strategy]:
    """Return the hand's first strategy and each change of it, keyed by position."""
    found = [(each.at, each.strategy) for each in decisions if each.strategy]
    return dict(next(run) for _, run in groupby(found, key=lambda pair: pair[1].aim))


def amount(value: float, game_rules: rules.Rules) -> str:
    """Format an estimated cost, suitably rounded: `0.8 points`, `12 chips`."""
    is_whole = value >= 10 or round(value, 1) == round(value)
    return presenter_for(game_rules).amount(round(value) if is_whole else round(value, 1))


def reason_for(view: rules.SeatView, decision: Decision, voice: Voice) -> Marked:
    """The explanation of a decision: the drawback of a mistake, or the reason for a good choice."""
    if stored := decision.drawback or decision.reason:
        with suppress(KeyError):  # an earlier release's sentence, which this one has dropped
            return say_marked(stored, voice)
    if decision.verdict is Verdict.MISTAKE:
        return say_marked(reasons.drawback(view, decision.played, decision.better), voice)
    return say_marked(reasons.reason(view, decision.played), voice)


def _judged(
    view: rules.SeatView, decision: Decision, voice: Voice, place: Place, new: Strategy | None
) -> Note:
    played, better = (" ".join(map(short_name, c)) for c in (decision.played, decision.better))
    parts = {"played": played, "better": better, "gap": amount(decision.gap, view.rules)}
    if decision.at == THE_PASS:
        headline = _PASS_HEADLINES.get(decision.verdict, gettext("This pass"))
    else:
        headline = _CARD_HEADLINES.get(decision.verdict, played)
    text: str
    named: rules.Cards = ()
    if decision.verdict in _EXPLANATIONS:
        text = _EXPLANATIONS[decision.verdict] % parts
    elif new and (stored := decision.drawback or decision.reason):
        said = reasons.without_aim(stored)
        text, named = say_marked(said, voice)
        if said == new.grounds:
            new = new._replace(grounds=None)
    else:
        text, named = reason_for(view, decision, voice)
    alternatives = [
        Alternative(codes(cards), _behind(cost), cards == decision.played)
        for cards, cost, _ in decision.choices
    ]
    return Note(
        at=written_position(decision.at),
        played=codes(decision.played),
        text=text,
        verdict=decision.verdict,
        label=str(_LABELS[decision.verdict]),
        headline=headline % parts,
        better=codes(decision.better) if decision.verdict is Verdict.MISTAKE else (),
        alternatives=alternatives,
        named=codes(named),
        strategy=say_marked(new.in_full, voice).html if new else "",
        retry_url=place.retry_url if decision.verdict is Verdict.MISTAKE else "",
    )


def _behind(cost: float) -> str:
    return number(-cost, int(cost < 10)) if round(cost, 1) else "0"
