"""The "Try again" page, on which a player retries a decision that was a mistake.

The answer reaches the browser only once the player finds it or asks for it.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from games import rules
from games.bots.review.judging import THE_PASS, Choice, Decision
from games.presenters import presenter_for
from games.views.common import read_only_page
from games.words.cards import short_name

from .board import board
from .frames import codes
from .loading import ReviewRequest, loads_review
from .mistakes import first_after, mistakes_in
from .tricks import trick_rows
from .verdicts import amount

_ORDER = codes(rules.DECK)


class Attempt(NamedTuple):
    result: str  # open, wrong, right or shown
    words: str = ""
    cards: rules.Cards = ()

    @property
    def is_over(self) -> bool:
        return self.result in ("right", "shown")


@read_only_page
@loads_review
def retry(request: HttpRequest, visit: ReviewRequest) -> HttpResponse:
    finished, place, progress = visit.finished, visit.place, visit.progress()
    mistakes = mistakes_in(progress.findings, place) if progress else []
    mistake = next((each for each in mistakes if each.place == place), None)
    if mistake is None:
        if nearest := first_after(mistakes, place) or next(iter(mistakes), None):
            return redirect(nearest.place.retry_url)
        messages.info(request, gettext("This review has no mistake to try again."))
        return redirect(place.url)

    decision, voice, game_rules = mistake.decision, visit.voice(), visit.game.rules
    told, attempt = mistake.told(finished, voice), _attempt(request, decision, game_rules)
    options = [codes(each.cards) for each in decision.choices if each.cards != decision.played]
    played, seen_from = finished.round(place.round), place._replace(only_seat=True)
    context: dict[str, Any] = {
        "game": visit.game,
        "presenter": presenter_for(game_rules),
        "place": place,
        "names": voice.names,
        "seen_from": seen_from,
        "is_pass": decision.at == THE_PASS,
        "mistake": told,
        "number": mistakes.index(mistake) + 1,
        "count": len(mistakes),
        "following": first_after(mistakes, place),
        "options": sorted(options, key=_hand_order),
        "attempt": attempt,
        "tried": codes(attempt.cards),
        "named": codes(told.reason.cards),
        "tricks": trick_rows(played, place, None)[: max(decision.at, 0) // game_rules.seats],
    }
    context |= board(played, seen_from, voice.names)
    return render(request, "review/retry/page.html", context)


def _hand_order(option: list[str]) -> list[int]:
    """Return a key that sorts choices as their cards lie in a hand.

    The stored order is best first, and would reveal the answer.
    """
    return [*map(_ORDER.index, option)]


def _attempt(request: HttpRequest, decision: Decision, game_rules: rules.Rules) -> Attempt:
    if request.GET.get("show") == "better":
        return Attempt("shown")
    if not (written := request.GET.get("cards")):
        return Attempt("open")
    with suppress(rules.HeartsError):
        cards = set(rules.parse_cards(written.upper()))
        for choice in decision.choices:
            if set(choice.cards) == cards:
                return _judged(choice, decision, game_rules)
    return Attempt("open", gettext("That is not one of the choices here."))


def _judged(choice: Choice, decision: Decision, game_rules: rules.Rules) -> Attempt:
    parts = {
        "cards": " ".join(map(short_name, choice.cards)),
        "cost": amount(choice.cost, game_rules),
    }
    if choice.cards == decision.better:
        result, words = "right", gettext("Yes: %(cards)s is Expert’s choice.")
    elif decision.is_put_right_by(choice):
        result, words = "right", gettext("Yes: %(cards)s is about as good as Expert’s choice.")
    elif choice.cost <= decision.cost - decision.least:
        result, words = "wrong", gettext("%(cards)s is better, but still costs about %(cost)s.")
    else:
        result, words = "wrong", gettext("Not %(cards)s: that costs about %(cost)s.")
    return Attempt(result, words % parts, choice.cards)
