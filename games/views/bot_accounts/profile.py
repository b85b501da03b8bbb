"""A bot account's profile."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from accounts.services.bot_accounts import online_bots
from games.models import EndReason, Participant
from games.models.policy import kinds_that_are
from games.services.ladder import contests
from games.services.modes import bot_seats


def bot_profile(request: HttpRequest, bot: User) -> HttpResponse:
    finished = Participant.objects.filter(player=bot, ending=EndReason.FINISHED)
    on_ladder = bot.ladder_entries.select_related("contest").order_by("contest")
    context = {
        "bot": bot,
        "is_online": online_bots().filter(pk=bot.pk).exists(),
        "is_on_offer": bot in bot_seats.on_offer(request.user.pk),
        "finished": finished.exclude(kind__in=kinds_that_are("ladder")).count(),
        "ladder_entry": on_ladder.last() if contests.is_on() else None,
    }
    return render(request, "bot_accounts/profile.html", context)
