"""The form for reporting a player, which the table shows in a dialog."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.forms.reports import ReportForm
from games.models import Game, Reason
from games.services.core.errors import RefusedError
from games.services.moderation import reports
from games.views.common import form_page, posted_data


@form_page
def report(request: HttpRequest, token: str) -> HttpResponse:
    game, player_id = get_object_or_404(Game, token=token), request.user.pk
    people = reports.reportable_players(game, player_id)
    if player_id is None or people is None:
        raise PermissionDenied("Only someone who has sat at a table can report from it.")
    form = ReportForm(posted_data(request), people=people, chosen=request.GET.get("person_id"))
    if form.is_valid():
        try:
            reports.send_report(
                game=game,
                player_id=player_id,
                person_id=form.cleaned_data["person"],
                reason=Reason(form.cleaned_data["reason"]),
                details=form.cleaned_data["details"],
            )
        except RefusedError as refusal:
            form.add_error(None, f"{refusal}.")
        else:
            return render(request, "room/_report_sent.html")
    context = {"form": form, "game": game, "people": people}
    return render(request, "room/_report_form.html", context)
