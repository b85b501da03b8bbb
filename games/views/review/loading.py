"""Loading the game and position that a review request names, with the access check."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.models import Game
from games.services.archive import review_queue
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core import access
from games.views.access_denied import access_denied
from games.words import Voice

from .place import Place


class ReviewRequest(NamedTuple):
    """What a review page is asked for: the finished rounds, a position in them, and the viewer."""

    finished: FinishedRounds
    place: Place
    player_id: int | None

    @property
    def game(self) -> Game:
        return self.finished.game

    def voice(self) -> Voice:
        """Return the seats' names for use in sentences, with "you" for the viewer if reviewed."""
        names, seat = (
            [str(each.name) for each in self.game.seats.select_related("player")],
            self.place.seat,
        )
        own = self.game.participants.filter(player_id=self.player_id or 0, seat=seat).exists()
        return Voice(names, seat if own else None)

    def progress(self) -> review_queue.Progress | None:
        """The progress of this seat's review, or None if the viewer may not see it yet."""
        if review_queue.may_see(self.game, self.place.seat, self.player_id):
            return review_queue.progress_of(self.game, self.place.seat)
        return None


def loads_review(
    view: Callable[[HttpRequest, ReviewRequest], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Decorate a view to check access, and take a `ReviewRequest` in place of a game's token.

    If there is nothing to see, a page says why.
    """

    @wraps(view)
    def wrapped(request: HttpRequest, token: str) -> HttpResponse:
        game = get_object_or_404(Game, token=token)
        if not access.may_review(game, request.user.pk):
            return access_denied(request, game)
        if not (finished := FinishedRounds(game)):
            return render(request, "review/nothing_yet.html", {"game": game})
        place = Place.read(request.POST or request.GET, finished, _own_seat(request, game))
        return view(request, ReviewRequest(finished, place, request.user.pk))

    return wrapped


def _own_seat(request: HttpRequest, game: Game) -> int:
    """Return the seat to review by default: the viewer's, or else the first that a person held."""
    held = dict(game.participants.order_by("seat").values_list("player_id", "seat"))
    return held.get(request.user.pk or 0, next(iter(held.values()), 0))
