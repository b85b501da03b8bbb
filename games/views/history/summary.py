"""A game's summary page: its final places, and its score sheet round by round."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts.models import User
from games.models import Cause, EndReason, Game, Participant, Seat, Status, day_of_attempt
from games.presenters import Presenter, presenter_for
from games.presenters.sides import Side, sides_of
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core import access
from games.services.duplicate import daily
from games.services.duplicate.challenges import can_be_sent
from games.services.friends.friendships import Relation, relations_to
from games.views.access_denied import access_denied
from games.views.charts import line_chart
from games.views.common import read_only_page
from games.words.rules import level_name

ROUNDS_ON_A_PAGE = 30

_CAUSES = {
    Cause.EXPIRED.value: gettext_lazy(
        "This game was left for too long, and ended without a result."
    ),
    Cause.ADMIN.value: gettext_lazy("An administrator ended this game without a result."),
    Cause.ORGANISER.value: gettext_lazy(
        "An organiser of the club ended this game without a result."
    ),
}
_AIDS = {  # by whether the counter was used, and whether a take-back was
    (True, False): gettext_lazy("Played with the card counter, so it counts in no statistic."),
    (False, True): gettext_lazy("Played with a take-back, so it counts in no statistic."),
    (True, True): gettext_lazy(
        "Played with the card counter and a take-back, so it counts in no statistic."
    ),
}
_DEPARTURES = {
    EndReason.LEFT.value: gettext_lazy("%(name)s left the game."),
    EndReason.AWAY.value: gettext_lazy("%(name)s was away too long."),
    EndReason.REMOVED.value: gettext_lazy("%(name)s was removed from the game."),
}


class Finisher(NamedTuple):
    seat: Seat
    holder: Participant | None
    is_own: bool


class Placing(NamedTuple):
    """One row of a game's final results: a player's or team's place and total.

    A partner who forfeited gets a separate row.
    """

    place: int | None
    letter: str
    finishers: list[Finisher]
    total: str


@read_only_page
def summary(request: HttpRequest, token: str) -> HttpResponse:
    game, user_id = get_object_or_404(Game, token=token), request.user.pk
    if not access.may_watch(game, user_id):
        return access_denied(request, game)
    presenter = presenter_for(game.rules)
    seats = list(game.seats.select_related("player"))
    joined = ("player", "rating_change", "solo_rating_change")
    people = list(game.participants.select_related(*joined).order_by("pk"))
    own = next((each for each in people if each.player_id == user_id), None)
    holders = {(each.seat, each.player_id): each for each in people}
    finishers = [
        Finisher(
            seat,
            holders.get((seat.index, seat.player_id or 0)),
            user_id is not None and seat.player_id == user_id,
        )
        for seat in seats
    ]
    names = [seat.name for seat in seats]
    finished = FinishedRounds(game)
    numbers = range(1, len(finished) + 1)
    page = Paginator(numbers, ROUNDS_ON_A_PAGE).get_page(request.GET.get("page"))
    shown = finished.replayed(numbers[max(page.start_index() - 1, 0) : page.end_index()])
    scored = [played for played in shown if played.result]
    results = [played.result for played in scored if played.result]
    boards = [played.round.board for played in scored if played.round.board]
    start = scored[0].standing if scored else None
    rows = presenter.sheet(results, names, boards=boards, start=start)
    totals = [each.totals for each in finished.standings]
    sides = sides_of(game.rules, names)
    series = [(side.name, [side.of(each) for each in totals]) for side in sides]
    own_side = game.rules.side_of(own.seat)[0] if own else None
    answers_challenge = game.policy.duplicate and not game.policy.shared
    context = {
        "game": game,
        "presenter": presenter,
        "names": names,
        "level": level_name(game.level),
        "own": own,
        "company": _company(own, people),
        "own_seat": next((each.seat.index for each in finishers if each.is_own), None),
        "ranked": sorted(_placings(presenter, sides, finishers), key=lambda each: each.place or 0),
        "rows": rows,
        "page_obj": page,
        "chart": line_chart(
            str(presenter.chart_title),
            series,
            span=(0, 0),
            own=own_side,
        ),
        "notes": list(_notes(game, people, own)),
        "rated": game.rated and (game.is_open or any(each.rating_moved for each in people)),
        "has_challenge": own is not None and (can_be_sent(game, user_id) or answers_challenge),
        "may_review": bool(rows) and access.may_review(game, user_id),
    }
    return render(request, "history/summary.html", context)


def _placings(
    presenter: Presenter, sides: list[Side], finishers: list[Finisher]
) -> Iterator[Placing]:
    for side in sides:
        members = [finishers[seat] for seat in side.seats]
        total = presenter.amount(members[0].seat.total)
        for place, placed in groupby(members, key=lambda each: each.seat.place):
            yield Placing(place, side.letter, list(placed), total)


def _company(own: Participant | None, people: list[Participant]) -> list[tuple[User, Relation]]:
    """Return a game's other players and their friendship status, if the viewer played in it."""
    others = [each.player for each in people if each.ending != EndReason.MOVED and each != own]
    related = relations_to(own.player, others) if own and others else []
    return [each for each in related if each[1] is not Relation.UNAVAILABLE]


def _departure(game: Game, person: Participant) -> Iterator[str]:
    """Yield sentences about a player who left: why, which rounds they played, and the effect."""
    yield _DEPARTURES[person.ending] % {"name": person.player.name}
    scored = game.rounds.filter(finished_at__isnull=False)
    if own := [row.number for row in scored if person.sat_for(row)]:
        yield ngettext(
            "They played round %(first)d in the seat shown as %(seat)s.",
            "They played rounds %(first)d to %(last)d in the seat shown as %(seat)s.",
            len(own),
        ) % {"first": own[0], "last": own[-1], "seat": game.seats.all()[person.seat].name}
    else:
        yield gettext("They finished no round.")
    if person.place and game.status == Status.FINISHED:
        yield gettext("That counts as last place.")
    elif person.place and game.is_open:
        yield gettext("That will count as last place if the game is finished.")
    if change := person.rating_moved:
        yield gettext("Their rating went from %(before)d to %(after)d.") % {
            "before": change.before,
            "after": change.after,
        }


def _absence(person: Participant, *, is_own: bool) -> Iterator[str]:
    if is_own:
        yield gettext("A computer played most of this game for you, so it earns you nothing.")
    else:
        note = gettext(
            "A computer played most of this game for %(name)s, so it earns them nothing."
        )
        yield note % {"name": person.player.name}
    if person.place:
        yield gettext("That counts as last place.")
    elif is_own:
        yield gettext("You were not there at the start, so it is not among your results.")
    else:
        yield gettext("They were not there at the start, so it is not among their results.")


def _notes(game: Game, people: list[Participant], own: Participant | None) -> Iterator[str]:
    if game.policy.uploaded:
        yield _upload(game)
    elif game.status == Status.ABANDONED:
        yield _why_no_result(game)
        if game.is_rated_solo and any(each.rating_moved for each in people):
            yield gettext("For the rating, it counts as last place.")
    if game.policy.shared:
        for each in people:
            if each.ending in _DEPARTURES:
                yield " ".join(_departure(game, each))
            elif each.ending == EndReason.ABSENT:
                yield " ".join(_absence(each, is_own=each == own))
    if game.status == Status.FINISHED and daily.is_late(game, day_of_attempt(game)):
        yield gettext("It was finished after its day was over, so it takes no place that day.")
    if game.used_coach:
        yield gettext("Played with the coach, so it counts in no statistic.")
    elif aids := _AIDS.get((game.used_counter, game.used_take_back)):
        yield str(aids)


def _upload(game: Game) -> str:
    if game.status == Status.FINISHED:
        return gettext("An uploaded record, which counts in no statistic.")
    return gettext(
        "An uploaded record, which counts in no statistic. It stops before the game’s end."
    )


def _why_no_result(game: Game) -> str:
    if game.cause in _CAUSES:
        return str(_CAUSES[game.cause])
    if game.policy.shared:
        return gettext("Everyone left this game, so it has no result.")
    return gettext("This game was given up, so it has no result.")
