"""The actions on tables. Each has its own permission, calls one service, and is logged."""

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

from accounts.admin.base import PanelAdmin, answer
from games.models import Game, Status
from games.services.core.errors import RefusedError
from games.services.moderation import administration

from .forms import HandOverForm, NoticeForm

logger = logging.getLogger(__name__)

NOT_SAVED = gettext_lazy("The database could not save that")
BROKEN = gettext_lazy(
    "The game cannot be loaded. The server’s log says why, and it can still be ended"
)
# By the words that the log keeps, which stay in English.
DONE = {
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


class TableActions(PanelAdmin[Game]):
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
        self._apply(request, self.chosen(queryset), administration.pause, "Paused")

    @admin.action(description=gettext_lazy("Resume"), permissions=["resume"])
    def resume(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        self._apply(request, self.chosen(queryset), administration.resume, "Resumed")

    @admin.action(description=gettext_lazy("Retry a stuck table"), permissions=["retry"])
    def retry(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        self._apply(request, self.chosen(queryset), administration.retry, "Retried")

    @admin.action(description=gettext_lazy("Hand a seat to a computer"), permissions=["hand_over"])
    def hand_over(self, request: HttpRequest, queryset: QuerySet[Game]) -> HttpResponse | None:
        games = self.chosen(queryset)
        if len(games) != 1 or not games[0].is_open:
            self.message_user(
                request, gettext("Choose one table that has not ended."), messages.ERROR
            )
            return None
        form = HandOverForm(answer(request), games[0].seats.all())
        if not form.is_valid():
            text = gettext("The player loses the seat. If no other person is left, the game ends.")
            title = gettext("Hand a seat to a computer")
            return self.ask(
                request, form, games, title=title, text=text, submit=gettext("Hand it over")
            )
        player_id = form.cleaned_data["player"]
        service = partial(administration.hand_over, player_id=player_id)
        # By number: `log_names` puts the name in when the entry is read.
        self._apply(request, games, service, "Handed over a seat at", detail=f"player {player_id}")
        return None

    @admin.action(description=gettext_lazy("End without a result"), permissions=["end"])
    def end(self, request: HttpRequest, queryset: QuerySet[Game]) -> HttpResponse | None:
        games, form = self.chosen(queryset), forms.Form(answer(request))
        if not form.is_valid():
            text = gettext(
                "Nobody wins or loses, and it cannot be undone. Finished rounds are kept."
            )
            title = gettext("End without a result")
            return self.ask(request, form, games, title=title, text=text, submit=title)
        self._apply(request, games, administration.end, "Ended")
        return None

    @admin.action(description=gettext_lazy("Send a notice"), permissions=["notice"])
    def notice(self, request: HttpRequest, queryset: QuerySet[Game]) -> HttpResponse | None:
        games, form = self.chosen(queryset), NoticeForm(answer(request))
        if not form.is_valid():
            text = gettext("Whoever has the table open sees it until they dismiss it.")
            return self.ask(
                request,
                form,
                games,
                title=gettext("Send a notice"),
                text=text,
                submit=gettext("Send"),
            )
        text = form.cleaned_data["text"]
        service = partial(administration.send_notice, text=text)
        self._apply(request, games, service, "Sent a notice to", detail=text)
        return None

    def has_pause_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.pause_game")

    def has_resume_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.resume_game")

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.retry_game")

    def has_hand_over_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.hand_over_seat")

    def has_end_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.end_game")

    def has_notice_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.send_notice")

    def _apply(
        self,
        request: HttpRequest,
        games: Sequence[Game],
        service: Callable[..., None],
        did: str,
        detail: str = "",
    ) -> None:
        """A transaction for each table, so that one refusal holds up no other."""
        entry = f"{did} the table: {detail}" if detail else f"{did} the table."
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
            self.message_user(request, DONE[did] % {"count": done}, messages.SUCCESS)
        for why, those in refused.items():
            count = len(those)
            several = ngettext("%(count)s table", "%(count)s tables", count) % {"count": count}
            self.say_unchanged(request, those[0] if count == 1 else several, f"{why}.")
