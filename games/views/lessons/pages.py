"""The list of lessons, a lesson's table, and the frames that its script asks for."""

from contextlib import suppress
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext

from accounts.limits import RateLimit, client_address
from accounts.preferences import preferences_for
from accounts.services.guests import GuestRefusedError, player_for
from games import rules
from games.lessons.course import LESSONS
from games.lessons.position import Lesson
from games.live.render.seating import PLACES, SEATINGS
from games.services.core import timing
from games.services.lessons import progress_of, record_answer
from games.views.common import form_page, read_only_page
from games.views.review.place import whole_number
from games.words.saying import explain

from .frames import Frame, LessonTable
from .panels import Step, ending

REQUESTS = RateLimit("lesson-frames", count=600, seconds=600)


@read_only_page
def lessons(request: HttpRequest) -> HttpResponse:
    progress = progress_of(request.user.pk)
    rows = [(each, progress.get(each.slug)) for each in LESSONS.values()]
    left = [each for each, row in rows if not (row and row.passed_at)]
    begun = [each for each in left if each.slug in progress]
    context = {
        "rows": rows,
        "passed": len(rows) - len(left),
        "following": next(iter(begun or left), None),
        "has_begun": bool(progress),
    }
    return render(request, "lessons/list.html", context)


@read_only_page
def lesson(request: HttpRequest, lesson: str) -> HttpResponse:
    found = _lesson_or_404(lesson)
    row = progress_of(request.user.pk).get(lesson)
    index = row.position if row and row.position < len(found.positions) else 0
    header, regions = _table(request, Step(found, index)).question()
    plates = [regions[f"plate_{seat}"] for seat in range(header["seats"])]
    context = {
        "lesson": found,
        "header": header,
        "regions": regions,
        "places": list(zip(PLACES[len(plates)], plates, strict=True)),
        "fan": range(found.positions[index].rules.hand_size),
        "seatings": SEATINGS,
    }
    return render(request, "lessons/page.html", context)


@form_page
def frames(request: HttpRequest, lesson: str) -> HttpResponse:
    """Return frames as JSON: of a `position`, or of a `card` played in it. A POST is an answer."""
    found, given = _lesson_or_404(lesson), request.POST or request.GET
    if not REQUESTS.allow(request.user.pk or client_address(request)):
        words = gettext("That is a lot of answers. Try again in ten minutes.")
        return _refuse(words, HTTPStatus.TOO_MANY_REQUESTS)
    index = whole_number(given.get("position"))
    if index == len(found.positions) and request.method != "POST":
        sheet = ending(found, progress_of(request.user.pk))
        return _send(_table(request, Step(found, index - 1)).ending(sheet))
    if index is None or index not in range(len(found.positions)):
        return _refuse(gettext("This lesson has no such position."))
    step = Step(found, index)
    table = _table(request, step)
    if "card" not in given and request.method != "POST":
        return _send(table.opening(hinted="hinted" in given))
    try:
        card = rules.parse_card(given.get("card", "")[:8].strip().upper())
        step.position.after(card)
    except rules.HeartsError as error:
        return _refuse(explain(error))
    is_right = card in step.position.accepted
    if request.method != "POST":
        return _send(table.played_out(card, again=True))
    # Someone who may not become a guest can still take the lesson.
    with suppress(GuestRefusedError):
        record_answer(player=player_for(request), lesson=found, index=index, is_right=is_right)
    return _send(table.rest_of_trick(card) if is_right else table.played_out(card))


def _lesson_or_404(slug: str) -> Lesson:
    if slug not in LESSONS:
        raise Http404("There is no such lesson")
    return LESSONS[slug]


def _table(request: HttpRequest, step: Step) -> LessonTable:
    return LessonTable(step, timing.pace_factor(preferences_for(request)["pace"]))


def _send(sent: list[Frame]) -> JsonResponse:
    return JsonResponse({"frames": [each._asdict() for each in sent]})


def _refuse(why: str, status: int = HTTPStatus.BAD_REQUEST) -> JsonResponse:
    return JsonResponse({"refused": why}, status=status)
