"""The page of a player's notifications and their settings."""

from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from games.forms.notifications import NotificationSettingsForm
from games.services.notifications import inbox, upkeep
from games.views.common import form_page, read_only_page
from games.views.downloads import json_download


@form_page
@login_required
def notifications(request: HttpRequest) -> HttpResponse:
    """Show a player's notifications and settings, and mark the notifications as read.

    A list that refreshes itself passes `peek`, which leaves them unread.
    """
    player = cast("User", request.user)
    rows = [(each, inbox.sentence(each)) for each in inbox.listed(player.pk)]
    context: dict[str, Any] = {"rows": rows}
    if request.method == "GET" and rows and "peek" not in request.GET:
        inbox.mark_read(player_id=player.pk, until=rows[0][0].at)
    if "HX-Request" in request.headers:
        return render(request, "notifications/_list.html", context)
    form = NotificationSettingsForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        messages.success(request, gettext("Your notification settings are saved."))
        return redirect(reverse("notifications"))
    return render(request, "notifications/page.html", context | {"form": form})


@read_only_page
@login_required
def download(request: HttpRequest) -> HttpResponse:
    return json_download("hearts-notifications.json", upkeep.export(cast("User", request.user)))
