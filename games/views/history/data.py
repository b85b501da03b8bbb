"""A player's data: downloads of it, and uploads of records."""

from collections.abc import AsyncIterator, Callable, Iterator
from datetime import timedelta
from http import HTTPStatus

from asgiref.sync import sync_to_async
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.limits import RateLimit, client_address
from accounts.services.guests import player_for
from games.forms.uploads import UploadForm
from games.models import Participant, PuzzleAttempt
from games.models.ladder.contests import LadderEntry
from games.services import lessons
from games.services.archive import exports, upload_queue, uploads
from games.services.archive.upload_queue import UploadReport
from games.services.core.errors import RefusedError
from games.services.core.text import printable
from games.services.friends import head_to_head
from games.services.ladder import standings
from games.services.puzzles import runs
from games.views.common import form_page, read_only_page, redirect_on_refusal
from games.views.downloads import attachment
from games.views.idempotency import idempotent
from games.words import say

UPLOADS = RateLimit("uploads", count=300, seconds=3600)
OWN_UPLOADS = RateLimit("own-uploads", count=200, seconds=3600)  # leaves the network a share
ROUNDS_FOR_AN_UPLOAD = 50  # a large upload counts as several
DOWNLOADS = RateLimit("downloads", count=20, seconds=600)
UPLOADS_ON_A_PAGE = 10
PROBLEMS_SHOWN = 10


@form_page
@idempotent(within=timedelta(seconds=2))  # A later copy is told that the games are already here.
@redirect_on_refusal
def data(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, UploadForm())
    form = UploadForm(request.POST, request.FILES)
    if refusal := _count_upload(request):
        messages.error(request, refusal)
        unread = UploadForm(initial={"text": request.POST.get("text")})
        return _page(request, unread, HTTPStatus.TOO_MANY_REQUESTS)
    if not form.is_valid():
        return _page(request, form)
    rounds = form.rounds_for_later or sum(len(each.rounds) for each in form.reading.records)
    if extra := min(rounds, uploads.MOST_ROUNDS) // ROUNDS_FOR_AN_UPLOAD:
        UPLOADS.allow(client_address(request), cost=extra)
        OWN_UPLOADS.allow(player_for(request).pk, cost=extra)
    if not form.rounds_for_later:
        return _store_now(request, form)
    try:
        upload_queue.enqueue(owner=player_for(request), content=form.content, rounds=rounds)
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
        return _page(request, form)
    return redirect("data")


def _count_upload(request: HttpRequest) -> str | None:
    """Count an upload against the rate limits. Returns an error message if one is exceeded."""
    if request.user.pk and not OWN_UPLOADS.allow(request.user.pk):
        return _("You have uploaded a lot. Try again in an hour.")
    if not UPLOADS.allow(client_address(request)):
        return _("Too many uploads have come from your network. Try in an hour.")
    return None


def _store_now(request: HttpRequest, form: UploadForm) -> HttpResponse:
    outcome, games = UploadReport(faults=form.reading.faults), []
    for record in form.reading.records:
        kept = uploads.store_record(owner=player_for(request), record=record)
        outcome.count(record, kept)
        games.append(kept.game)
    if len(games) == 1 and not outcome.faults:
        _show_report(request, UploadReport(cut_short=outcome.cut_short))
        if outcome.known:
            messages.info(request, _("You already have this game, so it was not added again."))
        return redirect("review", games[0].token)
    _show_report(request, outcome)
    for problem in _problems(outcome):
        form.add_error(None, problem)
    return _page(request, form) if outcome.faults else redirect("data")


def _problems(outcome: UploadReport) -> Iterator[str]:
    """Yield the first few errors of an upload as sanitised sentences."""
    yield from (printable(say(fault)) for fault in outcome.faults[:PROBLEMS_SHOWN])
    if len(outcome.faults) > PROBLEMS_SHOWN + 1:
        yield _("There are more faults after these.")
    if len(outcome.faults) > PROBLEMS_SHOWN:
        yield printable(say(outcome.faults[-1]))  # It may say that reading stopped.


def _show_report(request: HttpRequest, outcome: UploadReport) -> None:
    if outcome.cut_short:
        messages.info(request, _("An unfinished last round was left out: it cannot be reviewed."))
    if added := outcome.added:
        uploaded = ngettext("Uploaded %(count)d game.", "Uploaded %(count)d games.", added)
        messages.success(request, uploaded % {"count": added})
    if known := outcome.known:
        skipped = ngettext(
            "%(count)d record is of a game that you already have, so it was not added again.",
            "%(count)d records are of games that you already have, so they were not added again.",
            known,
        )
        messages.info(request, skipped % {"count": known})


@read_only_page
def upload_progress(request: HttpRequest) -> HttpResponse:
    """Render the progress of queued uploads, or reload the page once one has finished."""
    waiting = list(upload_queue.waiting_for(request.user.pk or 0))
    if request.GET.get("of", "0") != str(len(waiting)):
        return HttpResponseClientRedirect(reverse("data"))
    return render(request, "history/_uploading.html", {"waiting": waiting})


def _page(request: HttpRequest, form: UploadForm, status: int = HTTPStatus.OK) -> HttpResponse:
    player_id = request.user.pk or 0
    # In this order, so that one which ends just now is not missed by both.
    waiting = list(upload_queue.waiting_for(player_id))
    for outcome in upload_queue.collect_reports(player_id):
        _show_report(request, outcome)
        for problem in _problems(outcome):
            messages.error(request, problem)
    own = uploads.uploads_of(player_id).prefetch_related("seats")
    context = {
        "waiting": waiting,
        "form": form,
        "has_games": Participant.objects.filter(player_id=player_id).exists(),
        "has_puzzles": PuzzleAttempt.objects.filter(player_id=player_id).exists(),
        "has_ladder_results": LadderEntry.objects.filter(bot__owner=player_id).exists(),
        "page_obj": Paginator(own, UPLOADS_ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "history/data.html", context, status=status)


@require_POST
def delete_upload(request: HttpRequest, token: str) -> HttpResponse:
    if uploads.delete_upload(player_id=request.user.pk or 0, token=token):
        messages.success(request, _("The upload was removed."))
    return redirect("data")


@read_only_page
def all_records(request: HttpRequest) -> HttpResponseBase:
    return _download(request, exports.record_lines, "hearts-games.jsonl", "application/x-ndjson")


@read_only_page
def history_csv(request: HttpRequest) -> HttpResponseBase:
    return _download(request, exports.history_csv, "hearts-history.csv", "text/csv")


@read_only_page
def puzzles_csv(request: HttpRequest) -> HttpResponseBase:
    return _download(request, exports.puzzles_csv, "hearts-puzzles.csv", "text/csv")


@read_only_page
def runs_csv(request: HttpRequest) -> HttpResponseBase:
    return _download(request, runs.runs_csv, "hearts-runs.csv", "text/csv")


@read_only_page
def lessons_csv(request: HttpRequest) -> HttpResponseBase:
    return _download(request, lessons.lessons_csv, "hearts-lessons.csv", "text/csv")


@read_only_page
def milestones_csv(request: HttpRequest) -> HttpResponseBase:
    return _download(request, exports.milestones_csv, "hearts-milestones.csv", "text/csv")


@read_only_page
def ladder_csv(request: HttpRequest) -> HttpResponseBase:
    return _download(request, standings.own_results_csv, "hearts-ladder.csv", "text/csv")


@read_only_page
def friends_csv(request: HttpRequest) -> HttpResponseBase:
    return _download(request, head_to_head.friends_csv, "hearts-friends.csv", "text/csv")


def _download(
    request: HttpRequest, pieces: Callable[[int], Iterator[str]], name: str, media_type: str
) -> HttpResponseBase:
    if request.user.pk is None:
        return redirect("data")
    if not DOWNLOADS.allow(request.user.pk):
        messages.error(request, _("That is a lot of downloads. Try again in ten minutes."))
        return redirect("data")
    return StreamingHttpResponse(
        _as_async(pieces(request.user.pk)),
        content_type=f"{media_type}; charset=utf-8",
        # GZipMiddleware would pack each piece by itself, and browsers unpack only the first.
        headers=attachment(name) | {"Content-Encoding": "identity"},
    )


async def _as_async(pieces: Iterator[str]) -> AsyncIterator[str]:
    """Wrap an iterator as an async one. Under ASGI, Django would buffer a plain one whole."""
    following = sync_to_async(lambda: next(pieces, None))
    while (piece := await following()) is not None:
        yield piece
