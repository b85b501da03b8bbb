"""A game's page: who finished where, and its score sheet or chip ledger round by round."""

from collections.abc import Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import rules, wording
from games.models import Cause, Ending, Game, Kind, Participant, Seat, Status
from games.services import access
from games.services.reading import Replayed, replay_rounds

from .charts import line_chart
from .common import closed

_CAUSES: dict[str, str] = {
    Cause.EXPIRED: "This game was left for too long, and ended without a result.",
    Cause.ADMIN: "An administrator ended this game without a result.",
}
_DEPARTURES: dict[str, str] = {
    Ending.LEFT: "left the game, which counts as last place",
    Ending.AWAY: "was away too long, which counts as last place",
    Ending.REMOVED: "was removed from the game",
}


class Standing(NamedTuple):
    seat: Seat
    holder: Participant | None
    is_own: bool


class Cell(NamedTuple):
    change: int
    total: int
    mark: str = ""
    hearts: int = 0


class Row(NamedTuple):
    number: int
    heading: str
    cells: list[Cell]
    story: str


@require_safe
@never_cache
def summary(request: HttpRequest, token: str) -> HttpResponse:
    game, user_id = get_object_or_404(Game, token=token), request.user.pk
    if not access.may_watch(game, user_id):
        return closed(request)
    seats = list(game.seats.select_related("player"))
    people = list(game.participants.select_related("player", "rating_change").order_by("pk"))
    own = next((each for each in people if each.player_id == user_id), None)
    holders = {(each.seat, each.player_id): each for each in people}
    standings = [
        Standing(seat, holders.get((seat.index, seat.player_id or 0)), _is_own(seat, user_id))
        for seat in seats
    ]
    names = [seat.name for seat in seats]
    rows = [_row(played, names) for played in replay_rounds(game) if played.result]
    opening, chips = rules.opening_standing(game.rules).totals, game.rules.for_chips
    series = [(names[s], [opening[s], *(row.cells[s].total for row in rows)]) for s in rules.SEATS]
    title = "Chips after each round" if chips else "Points after each round (lower is better)"
    context = {
        "game": game,
        "chips": chips,
        "own": own,
        "standings": standings,
        "ranked": sorted(standings, key=lambda each: each.seat.place or 0),
        "rows": rows,
        "chart": line_chart(title, series, span=(0, 0), own=own.seat if own else None),
        "remarks": list(_remarks(game, people)),
        "rules": wording.rules_in_force(game.rules),
        "may_review": bool(rows) and access.may_review(game, user_id),
    }
    return render(request, "history/summary.html", context)


def _is_own(seat: Seat, user_id: int | None) -> bool:
    return user_id is not None and seat.player_id == user_id


def _row(played: Replayed, names: list[str]) -> Row:
    result, round_ = played.result, played.round
    if isinstance(result, rules.ChipsResult):
        assert isinstance(played.standing, rules.Stacks)
        return _chip_row(round_.number, played.standing, result, names)
    assert result is not None
    assert round_.board is not None
    cells, story = [], []
    for seat, taken in enumerate(round_.board.taken):
        mark = "queen" if rules.QUEEN_OF_SPADES in taken else ""
        mark = "moon" if seat == result.shooter else mark
        cells.append(Cell(result.scores[seat], result.after.totals[seat], mark))
    if result.shooter is not None:
        story.append(f"{names[result.shooter]} shot the moon.")
    if result.jack_taker is not None:
        story.append(f"{names[result.jack_taker]} took the jack of diamonds.")
    heading = round_.direction.name.lower() if round_.direction else "no pass"
    return Row(round_.number, heading, cells, " ".join(story))


def _chip_row(
    number: int, before: rules.Stacks, result: rules.ChipsResult, names: list[str]
) -> Row:
    after, pool = result.after, wording.counted(before.pool_after_ante, "chip")
    cells = [
        Cell(now - was, now, "" if is_in else "out", hearts)
        for was, now, is_in, hearts in zip(
            before.chips, after.chips, before.still_in, result.hearts, strict=True
        )
    ]
    paid = " and ".join(names[seat] for seat in before.clear(result.hearts))
    prize = f"the {'jack' if before.jack else 'pool'} of {pool}"
    if result.outcome is rules.Outcome.WON:
        story = f"{paid} won {prize}."
    elif result.outcome is rules.Outcome.SPLIT:
        story = f"{paid} split {prize}.{' The odd chip stays.' if after.pool else ''}"
    elif len(rules.HEARTS) in result.hearts:
        taker = names[result.hearts.index(len(rules.HEARTS))]
        story = f"{taker} took all 13 hearts: a jack of {pool}."
    else:
        story = f"All painted: a jack of {pool}."
    for seat in rules.SEATS:
        story += f" {names[seat]} is out." if after.went_out[seat] == number else ""
    return Row(number, f"ante {result.ante:,}", cells, story)


def _remarks(game: Game, people: list[Participant]) -> Iterator[str]:
    if game.kind == Kind.IMPORTED:
        stops = "" if game.status == Status.FINISHED else " It stops before the game’s end."
        yield f"An uploaded record, which counts in no statistic.{stops}"
    elif game.status == Status.ABANDONED:
        given_up = "Everyone left this game" if game.is_shared else "This game was given up"
        yield _CAUSES.get(game.cause, f"{given_up}, so it has no result.")
    if game.is_shared:
        for each in people:
            if departure := _DEPARTURES.get(each.ending):
                yield f"{each.player.name} {departure}."
    aids = ["the card counter"] * game.used_counter + ["a take-back"] * game.used_take_back
    if aids:
        yield f"Played with {' and '.join(aids)}, so it counts in no statistic."
