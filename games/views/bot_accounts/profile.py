"""A bot account's profile."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from accounts.services.bot_accounts import online_bots
from games.models import EndReason, Participant
from games.services.core.relations import blocked_ids


def bot_profile(request: HttpRequest, bot: User) -> HttpResponse:
    context = {
        "bot": bot,
        "is_online": online_bots().filter(pk=bot.pk).exists(),
        "is_blocked": bool(request.user.pk) and bot.pk in blocked_ids(request.user.pk),
        "finished": Participant.objects.filter(player=bot, ending=EndReason.FINISHED).count(),
    }
    return render(request, "bot_accounts/profile.html", context)
