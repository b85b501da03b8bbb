"""The puzzle run's page. An open puzzle's key is never sent, since it leads to the solution."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from accounts.services.guests import player_for
from games import rules
from games.models.puzzles import MOST_MISSES, PuzzleRun
from games.services.core.errors import RefusedError
from games.services.puzzles import puzzles, runs
from games.views.common import form_page, redirect_on_refusal, viewer
from games.views.idempotency import idempotent
from games.views.review.place import whole_number
from games.words.saying import explain

from .context import question, solution


@form_page
@idempotent()
@redirect_on_refusal
def page(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    if request.method == "POST":
        return _submit(request, player)
    run = runs.latest_run(request.user.pk)
    step = whole_number(request.GET.get("step")) or 0
    if run and whole_number(request.GET.get("run")) == run.pk and 0 < step < run.step:
        given = run.answers[step - 1]
        if answered := puzzles.find(given["key"]):
            shown = solution(answered, rules.parse_cards(given["cards"]), None)
            return render(request, "puzzles/run/page.html", shown | _status(run))
        messages.info(request, gettext("That puzzle has been removed. Your answer still counts."))
    if run and (puzzle := runs.current_puzzle(run)):
        return render(request, "puzzles/run/page.html", question(puzzle) | _status(run))
    bests = runs.bests_among_friends(player) if player else []
    best = next((each.solved for each in bests if each.player == player), 0)
    return render(request, "puzzles/run/start.html", {"run": run, "bests": bests, "best": best})


def _status(run: PuzzleRun) -> dict[str, object]:
    return {"run": run, "misses": [each < run.missed for each in range(MOST_MISSES)]}


def _submit(request: HttpRequest, player: User | None) -> HttpResponse:
    run_id, step = (whole_number(request.POST.get(name)) or 0 for name in ("run", "step"))
    written = request.POST.get("cards", "")[:40]
    try:
        if "start" in request.POST:
            runs.start_run(player=player_for(request))
        elif player and "end" in request.POST:
            runs.end_run(player=player, run_id=run_id)
        elif player and written:
            cards = rules.parse_cards(written.upper())
            runs.record_answer(player=player, run_id=run_id, step=step, cards=cards)
            return redirect(reverse("puzzle_run", query={"run": run_id, "step": step}))
    except rules.HeartsError as error:
        messages.error(request, explain(error))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
    return redirect("puzzle_run")
