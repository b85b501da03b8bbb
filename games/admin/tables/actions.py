"""Admin actions on tables. Each needs a permission, calls one service, and is logged."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from django import forms
from django.contrib import admin, messages
from django.db import DatabaseError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy, ngettext, ngettext_lazy

from accounts.admin.base import BaseAdmin, confirmed_data, requires
from games.models import Game, Status
from games.services.core.errors import RefusedError
from games.services.moderation import administration

from .forms import HandOverForm, NoticeForm

logger = logging.getLogger(__name__)

NOT_SAVED = gettext_lazy("The database could not save that")
BROKEN = gettext_lazy(
    "The game cannot be loaded. The server’s log says why, and it can still be ended"
)
# Keyed by the verb that is stored in the log, in English.
SUCCESS_MESSAGES = {
    "Paused": ngettext_lazy("Paused %(count)s table.", "Paused %(count)s tables.", "count"),
    "Resumed": ngettext_lazy("Resumed %(count)s table.", "Resumed %(count)s tables.", "count"),
    "Retried": ngettext_lazy("Retried %(count)s table.", "Retried %(count)s tables.", "count"),
    "Handed over a seat at": ngettext_lazy(
        "Handed over a seat at %(count)s table.", "Handed over a seat at %(count)s tables.", "count"
    ),
    "Ended": ngettext_lazy("Ended %(count)s table.", "Ended %(count)s tables.", "count"),
    "Sent a notice to": ngettext_lazy(
        "Sent a notice to %(count)s table.", "Sent a notice to %(count)s tables.", "count"
    ),
}


class TableActions(BaseAdmin[Game]):
    actions = ["pause", "resume", "hand_over", "end", "retry", "notice"]

    def buttons(self, obj: Game) -> Sequence[str]:
        suits = {
            "retry": obj.stuck,
            "pause": obj.status == Status.PLAYING,
            "resume": obj.status == Status.PAUSED,
            "notice": True,
            "hand_over": obj.is_open and obj.policy.shared,
            "end": obj.is_open,
        }
        return [name for name, suited in suits.items() if suited]

    @admin.action(description=gettext_lazy("Pause"), permissions=["pause"])
    def pause(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        self._apply(request, self.selected(queryset), administration.pause, "Paused")

    @admin.action(description=gettext_lazy("Resume"), permissions=["resume"])
    def resume(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        self._apply(request, self.selected(queryset), administration.resume, "Resumed")

    @admin.action(description=gettext_lazy("Retry a stuck table"), permissions=["retry"])
    def retry(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        self._apply(request, self.selected(queryset), administration.retry, "Retried")

    @admin.action(description=gettext_lazy("Hand a seat to a computer"), permissions=["hand_over"])
    def hand_over(self, request: HttpRequest, queryset: QuerySet[Game]) -> HttpResponse | None:
        games = self.selected(queryset)
        if len(games) != 1 or not games[0].is_open:
            self.message_user(
                request, gettext("Choose one table that has not ended."), messages.ERROR
            )
            return None
        form = HandOverForm(confirmed_data(request), games[0].seats.all())
        if not form.is_valid():
            text = gettext("The player loses the seat. If no other person is left, the game ends.")
            title = gettext("Hand a seat to a computer")
            return self.confirm(
                request, form, games, title, text=text, submit=gettext("Hand it over")
            )
        player_id = form.cleaned_data["player"]
        service = partial(administration.hand_over, player_id=player_id)
        # By number: `log_names` puts the name in when the entry is read.
        self._apply(request, games, service, "Handed over a seat at", detail=f"player {player_id}")
        return None

    @admin.action(description=gettext_lazy("End without a result"), permissions=["end"])
    def end(self, request: HttpRequest, queryset: QuerySet[Game]) -> HttpResponse | None:
        games, form = self.selected(queryset), forms.Form(confirmed_data(request))
        if not form.is_valid():
            text = gettext(
                "Nobody wins or loses, and it cannot be undone. Finished rounds are kept."
            )
            title = gettext("End without a result")
            return self.confirm(request, form, games, title, text=text)
        self._apply(request, games, administration.end, "Ended")
        return None

    @admin.action(description=gettext_lazy("Send a notice"), permissions=["notice"])
    def notice(self, request: HttpRequest, queryset: QuerySet[Game]) -> HttpResponse | None:
        games, form = self.selected(queryset), NoticeForm(confirmed_data(request))
        if not form.is_valid():
            text = gettext("Whoever has the table open sees it until they dismiss it.")
            return self.confirm(
                request, form, games, gettext("Send a notice"), text=text, submit=gettext("Send")
            )
        text = form.cleaned_data["text"]
        service = partial(administration.send_notice, text=text)
        self._apply(request, games, service, "Sent a notice to", detail=text)
        return None

    has_pause_permission = requires("games.pause_game")
    has_resume_permission = requires("games.resume_game")
    has_retry_permission = requires("games.retry_game")
    has_hand_over_permission = requires("games.hand_over_seat")
    has_end_permission = requires("games.end_game")
    has_notice_permission = requires("games.send_notice")

    def _apply(
        self,
        request: HttpRequest,
        games: Sequence[Game],
        service: Callable[..., None],
        log_verb: str,
        detail: str = "",
    ) -> None:
        """Call the service for each game, in a transaction of its own, and report the results."""
        entry = f"{log_verb} the table: {detail}" if detail else f"{log_verb} the table."
        refused: dict[str, list[Game]] = defaultdict(list)
        for game in games:
            try:
                with transaction.atomic():
                    service(token=game.token)
                    self.log_change(request, game, entry)
            except RefusedError as refusal:
                refused[str(refusal)].append(game)
            except Exception as error:
                logger.exception("Game %s: an administrator's action failed", game.token)
                fault = NOT_SAVED if isinstance(error, DatabaseError) else BROKEN
                refused[str(fault)].append(game)
        if done := len(games) - sum(map(len, refused.values())):
            self.message_user(
                request, SUCCESS_MESSAGES[log_verb] % {"count": done}, messages.SUCCESS
            )
        for why, those in refused.items():
            count = len(those)
            several = ngettext("%(count)s table", "%(count)s tables", count) % {"count": count}
            self.warn_unchanged(request, those[0] if count == 1 else several, f"{why}.")
