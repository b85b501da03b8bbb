"""The pages on which a person makes, watches and deletes their bots."""

import shlex
from typing import NamedTuple

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import bot_presence
from accounts.forms import BotForm
from accounts.links import link_to_share
from accounts.models import ApiToken, User
from accounts.services import bot_accounts
from accounts.services.deletion import delete_account
from accounts.views.tokens import account_required
from games.models import BotIncident, Participant
from games.services.archive import history
from games.views.common import form_page, posted_data, read_only_page
from games.views.downloads import json_download

GAMES_SHOWN = 5
EXAMPLE_ENGINE = "hearts engine --level medium"


class Listed(NamedTuple):
    bot: User
    token: ApiToken | None
    is_online: bool
    played: list[Participant]
    incidents: list[BotIncident]


class NewToken(NamedTuple):
    bot: User
    secret: str


@form_page
@account_required
def page(request: HttpRequest, owner: User) -> HttpResponse:
    """List the bots, or make one. A redirect would have to store its token, so there is none."""
    form = BotForm(posted_data(request), owner=owner)
    if form.is_valid():
        try:
            made = NewToken(*bot_accounts.create_bot(owner=owner, name=form.cleaned_data["name"]))
        except ValidationError as refusal:
            form.add_error("name", refusal)
        else:
            return _page(request, BotForm(owner=owner), made)
    return _page(request, form)


@form_page
@account_required
def new_token(request: HttpRequest, owner: User, bot_id: int) -> HttpResponse:
    bot = get_object_or_404(owner.current_bots, pk=bot_id)
    if request.method != "POST":
        return redirect("bot_accounts")
    # The form names the token that it replaces, so reloading does not revoke the one just shown.
    if (token := bot.api_tokens.first()) and request.POST.get("replaces") != str(token.pk):
        messages.info(request, gettext("A token is shown only once. If you lost it, make another."))
        return redirect("bot_accounts")
    try:
        secret = bot_accounts.replace_token(bot=bot)
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
        return redirect("bot_accounts")
    return _page(request, BotForm(owner=owner), NewToken(bot, secret))


@require_POST
@never_cache
@account_required
def revoke_token(request: HttpRequest, owner: User, bot_id: int) -> HttpResponse:
    bot_accounts.revoke_token(bot=get_object_or_404(owner.current_bots, pk=bot_id))
    messages.success(request, gettext("The token is revoked."))
    return redirect("bot_accounts")


@form_page
@account_required
def delete(request: HttpRequest, owner: User, bot_id: int) -> HttpResponse:
    bot = get_object_or_404(owner.bots, pk=bot_id)
    # A suspended bot stays, or deleting it would undo the suspension and free its name.
    if bot.is_active and request.method != "POST":
        return render(request, "bot_accounts/delete.html", {"bot": bot})
    if bot.is_active:
        delete_account(user=bot)
    if bot.is_deleted:
        messages.success(request, gettext("The bot is deleted."))
    else:
        messages.error(request, gettext("Only an administrator can delete a suspended bot."))
    return redirect("bot_accounts")


@read_only_page
@account_required
def download(request: HttpRequest, owner: User) -> HttpResponse:
    """A person's bots and tokens as JSON. It has neither a token's secret nor its hash."""
    bots = [
        {
            "name": bot.username,
            "created_at": bot.date_joined,
            "tokens": _tokens(bot),
            "incidents": [_incident(each) for each in bot.incidents.select_related("game")],
        }
        for bot in owner.current_bots
    ]
    return json_download("hearts-bots.json", {"tokens": _tokens(owner), "bots": bots})


def _tokens(user: User) -> list[object]:
    return [*user.api_tokens.order_by("pk").values("name", "scope", "created_at", "last_used_at")]


def _incident(incident: BotIncident) -> dict[str, object]:
    return {
        "time": incident.created_at,
        "game": incident.game.token,
        "round": incident.round_number,
        "kind": incident.kind,
        "message": incident.sentence,
    }


def _page(request: HttpRequest, form: BotForm, made: NewToken | None = None) -> HttpResponse:
    online = bot_presence.online_ids()
    listed = [_listed(bot, bot.pk in online) for bot in form.owner.current_bots]
    address = shlex.quote(link_to_share(request, reverse("home")))
    context = {
        "form": form,
        "made": made,
        "listed": listed,
        "most": bot_accounts.MOST_BOTS,
        "command": f"hearts connect {address} {EXAMPLE_ENGINE}",
        "example_engine": EXAMPLE_ENGINE,
    }
    return render(request, "bot_accounts/page.html", context)


def _listed(bot: User, has_asked: bool) -> Listed:
    token, games = bot.api_tokens.first(), history.games_of(bot.pk, history.HistoryFilter())
    played = list(games.select_related("game")[:GAMES_SHOWN])
    is_online = has_asked and bot.is_active and token is not None
    return Listed(bot, token, is_online, played, list(bot.incidents.select_related("game")))
