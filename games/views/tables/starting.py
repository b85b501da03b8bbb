"""Views that start a game. Each creates a guest user for an anonymous visitor."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from accounts.preferences import preferences_for
from accounts.services.guests import player_for
from games import bots
from games.forms.rules import SoloGameForm
from games.models import MOVE_HOURS, MoveHours, Status
from games.rules import Rules
from games.services.core.errors import RefusedError
from games.services.core.text import printable
from games.services.modes import bot_seats, guided, matchmaking, rooms, solo
from games.views.common import posted_data, redirect_on_refusal, viewer
from games.views.idempotency import idempotent

from .saved_rules import asked_rules, is_confirmed


@require_POST
@idempotent()
@redirect_on_refusal
def play_now(request: HttpRequest) -> HttpResponse:
    player = player_for(request)
    rules, level, rated = solo.last_settings(player)
    if (chosen := request.POST.get("level", "")) in bots.LEVELS:
        level = chosen
    return _deal(request, solo.Settings(rules, level, rated))


@require_http_methods(["GET", "HEAD", "POST"])
@idempotent()
@redirect_on_refusal
def new_game(request: HttpRequest) -> HttpResponse:
    rules, level, rated = solo.last_settings(viewer(request))
    if "rated" in request.GET:
        rules, rated = rules if bots.is_rated_at(rules) else Rules(), True
    prefers_coach = preferences_for(request)["coach"] == "on"
    form = SoloGameForm(
        posted_data(request),
        rules=asked_rules(request) or rules,
        player_id=request.user.pk,
        level=level,
        coach=prefers_coach,
        rated=rated,
        bot=request.GET.get("bot"),
    )
    if not is_confirmed(request, form):
        return render(request, "games/new.html", {"form": form})
    chosen = form.cleaned_data
    if chosen["bot"]:
        return _deal_against_bot(request, form)
    wanted = solo.Settings(form.rules, chosen["level"], chosen["rated"])
    return _deal(request, wanted, chosen["coach"])


def _deal_against_bot(request: HttpRequest, form: SoloGameForm) -> HttpResponse:
    bot, level = form.cleaned_data["bot"], form.cleaned_data["level"]
    try:
        game = bot_seats.start_against(
            player=player_for(request), bot_id=bot.pk, game_rules=form.rules, level=level
        )
    except RefusedError as refusal:
        form.add_error("bot", str(refusal))
        return render(request, "games/new.html", {"form": form})
    return redirect(game)


def _deal(
    request: HttpRequest, wanted: solo.Settings, coach_on: bool | None = None
) -> HttpResponse:
    player, (rules, level, rated) = player_for(request), wanted
    unfinished = solo.open_rated_game(player)
    game = solo.start_solo_game(
        player=player, game_rules=rules, level=level, coach_on=coach_on, rated=rated
    )
    if game == unfinished:
        messages.info(request, gettext("Finish this rated game before you start another."))
    return redirect(game)


@require_POST
@idempotent()
@redirect_on_refusal
def guided_hand(request: HttpRequest) -> HttpResponse:
    return redirect(guided.start_guided_hand(player=player_for(request)))


@require_POST
@idempotent()
@redirect_on_refusal
def play_online(request: HttpRequest) -> HttpResponse:
    queue = request.POST.get("queue") or matchmaking.DEFAULT_QUEUE
    player = player_for(request)
    if token := request.POST.get("table"):
        try:
            game = matchmaking.join_table(player=player, token=printable(token))
        except RefusedError as refusal:
            messages.error(request, str(refusal))
            return redirect("lobby")
    else:
        game = matchmaking.find_table(player=player, queue=queue)
    if game.status != Status.WAITING:
        messages.info(
            request, gettext("You still have a seat at this table. Leave it to join another.")
        )
    return redirect(game)


@require_POST
@idempotent()
@redirect_on_refusal
def play_friend(request: HttpRequest) -> HttpResponse:
    return redirect(rooms.open_room(host=player_for(request)))


@require_POST
@idempotent()
@redirect_on_refusal
def play_turns(request: HttpRequest) -> HttpResponse:
    chosen = request.POST.get("move_hours")
    hours = next((each for each in MOVE_HOURS if str(each) == chosen), MoveHours.DAY.value)
    return redirect(rooms.open_room(host=player_for(request), move_hours=hours))
