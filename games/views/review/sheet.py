"""The summary of the viewer's review in the table's score dialog, polled until it is ready."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import get_object_or_404, render

from games.bots.review.judging import Findings, accuracy
from games.models import Game, Participant, Review, Status
from games.services.archive import review_queue
from games.services.archive.finished_rounds import FinishedRounds
from games.services.archive.review_accuracy import summaries
from games.services.core import access
from games.views.common import read_only_page
from games.words import Voice

from .mistakes import costliest, mistakes_in
from .place import Place


@read_only_page
def sheet(request: HttpRequest, token: str) -> HttpResponse:
    """Render the review of the requester's own seat in the latest finished round."""
    game, player_id = get_object_or_404(Game, token=token), request.user.pk
    person = game.participants.filter(player=player_id or 0).first()
    if not (
        person
        and access.may_review(game, player_id)
        and review_queue.may_see(game, person.seat, player_id)
    ):
        return HttpResponseForbidden()
    if game.status == Status.ABANDONED:
        return render(request, "review/_rating.html", {"change": person.rating_moved})
    waiting = list(person.reviews.waiting().select_related("round").defer("findings"))
    context = _round(game, person) if game.policy.reviewed else {}
    if game.is_open:
        waiting = [row for row in waiting if row.round.number == context["number"]]
    else:
        context["summary"] = summaries(pk=person.pk).get((game.pk, person.player_id))
        context["change"] = person.rating_moved
    context |= {"game": game, "waiting": len(waiting), "late": any(row.is_late for row in waiting)}
    return render(request, "review/sheet.html", context)


def _round(game: Game, person: Participant) -> dict[str, Any]:
    finished = FinishedRounds(game)
    number = len(finished)
    row = Review.objects.filter(round__game=game, round__number=number, seat=person.seat).first()
    if not (row and row.findings):
        return {"number": number}
    findings = Findings.from_dict(row.findings)
    mistakes = mistakes_in({number: findings}, Place(game.token, number, person.seat))
    voice = Voice([seat.name for seat in game.seats.select_related("player")], person.seat)
    return {
        "number": number,
        "findings": findings,
        "accuracy": accuracy(findings.decisions),
        "mistake": costliest(mistakes)[0].told(finished, voice) if mistakes else None,
    }
