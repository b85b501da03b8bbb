"""The history page: a filtered list of the player's games."""

from collections.abc import Callable
from functools import cache, partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, ngettext

from accounts.models import User
from games.forms.history import HistoryFilterForm
from games.models import EndReason, Participant, Status
from games.presenters import presenter_for
from games.services.archive.history import Page, games_of, load_people, page_of, people_in
from games.services.friends import gathering
from games.views.common import read_only_page
from games.words import listed
from games.words.rules import level_name


class Entry:
    """One row of the history page. Its HTML is cached under `key`, so its details load lazily."""

    def __init__(self, played: Participant, load_page: Callable[[], object]) -> None:
        self.played, self.game, self._load_page = played, played.game, load_page
        self.place = played.place if played.ending == EndReason.FINISHED else None

    @property
    def key(self) -> str:
        """The row's cache key. It includes the game's version, which a rename also changes."""
        change = self.played.rating_moved
        return f"{self.game.token} {self.game.version} {self.played.pk} {change and change.gain}"

    @property
    def outcome(self) -> str:
        played, game = self.played, self.game
        if played.ending == EndReason.FINISHED:
            return ""
        if not played.ending:
            return gettext("Paused") if game.status == Status.PAUSED else gettext("In play")
        if played.ending == EndReason.LEFT and not game.policy.shared:
            return gettext("Given up")
        if played.ending == EndReason.NO_RESULT:
            return gettext("No result")
        return played.get_ending_display()

    @property
    def score(self) -> str:
        self._load_page()
        played, game = self.played, self.game
        total = game.seats.all()[played.seat].total if played.total is None else played.total
        return presenter_for(game.rules).amount(total)

    @property
    def company(self) -> str:
        self._load_page()
        return _company(self.played)

    @property
    def others(self) -> list[User]:
        """The game's other players, whom the viewer could invite to play again."""
        self._load_page()
        return gathering.company_in(self.game, self.played.player_id)


@read_only_page
def history(request: HttpRequest) -> HttpResponse:
    player_id, form = request.user.pk or 0, HistoryFilterForm(request.GET)
    page = Page([], has_newer=False, has_older=False)
    if form.is_valid():
        before, after = (_marker(request, side) for side in ("before", "after"))
        page = page_of(games_of(player_id, form.wanted), before=before, after=after)
    load_page = cache(partial(load_people, page.played))
    entries = [Entry(each, load_page) for each in page.played]
    context = {"form": form, "page": page, "entries": entries}
    return render(request, "history/page.html", context)


def _marker(request: HttpRequest, side: str) -> Participant | None:
    """The pagination cursor: the participation named by the `before` or `after` parameter."""
    token = request.GET.get(side, "")
    if not (token.isascii() and token.isalnum()):
        return None
    return Participant.objects.filter(player_id=request.user.pk or 0, game__token=token).first()


def _company(played: Participant) -> str:
    game = played.game
    side = set(game.rules.side_of(played.seat))
    names = _holders(played, set(range(game.rules.seats)) - side)
    if partner := side - {played.seat}:
        words = gettext("With %(partner)s, against %(names)s")
        names = words % {"partner": _holders(played, partner), "names": names}
    if game.policy.counted and not game.policy.shared:
        return names
    if partner:
        return f"{game.policy.label} · {names}"
    return gettext("%(kind)s: %(names)s") % {"kind": game.policy.label, "names": names}


def _holders(played: Participant, seats: set[int]) -> str:
    """Describe who held these seats, as text such as "Ann and 2 Medium computers"."""
    game, people = played.game, people_in(played, seats)
    if count := len(seats - {each.seat for each in game.participants.all()}):
        words = ngettext("%(count)s %(level)s computer", "%(count)s %(level)s computers", count)
        people.append(words % {"count": count, "level": level_name(game.level)})
    return listed(people)
