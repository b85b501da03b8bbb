"""The doctor's routes: its probe, browsers' reports, and the checks on the admin panel."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import render

from games.views.common import form_page, read_only_page
from hearts_site.doctor import checks, probe
from hearts_site.proxies import log

REPORTS = {"websocket": log.Symptom.NO_WEBSOCKET, "policy": log.Symptom.BLOCKED}


@form_page
def doctor(request: HttpRequest) -> HttpResponse:
    """Answer the doctor's challenge, or take a browser's report of what a proxy has blocked."""
    if request.method == "POST":
        if not (symptom := REPORTS.get(request.POST.get("blocked", ""))):
            return HttpResponseBadRequest()
        log.warn(symptom, request)
        return HttpResponse(status=204)
    challenge = request.META.get("QUERY_STRING", "")
    if not probe.is_valid(challenge):
        raise Http404
    return JsonResponse(probe.answer(request, challenge))


@read_only_page
def admin_checks(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    return render(request, "admin/_checks.html", checks.for_page(request, slow=True))
