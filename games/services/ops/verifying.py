"""Checking what is stored about a game against a replay of its deals and moves."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Count, Max

from games import rules
from games.models import ChipEntry, ChipPool, EndReason, Game, Status
from games.services.core.reading import Replayed, replay_rounds
from games.services.results.ledger import Ledger, deal_and_ending, ledger_of
from games.services.results.placing import final_places

GAMES_AT_ONCE = 500


def verify_all() -> Iterator[tuple[Game, list[str]]]:
    """Yield every game with its list of inconsistencies. Nothing is locked or written."""
    last = 0
    while games := list(Game.objects.filter(pk__gt=last).order_by("pk")[:GAMES_AT_ONCE]):
        last = games[-1].pk
        for game in games:
            yield game, _settled_faults(game)


def _settled_faults(game: Game) -> list[str]:
    """The game's inconsistencies, checked again if a move was made during the check."""
    while faults := faults_of(game):
        latest = Game.objects.filter(pk=game.pk).first()
        if latest is None:
            return []
        if latest.version == game.version:
            break
        game = latest
    return faults


def faults_of(game: Game) -> list[str]:
    try:
        replayed = replay_rounds(game)
    except Exception as error:  # noqa: BLE001 (damaged rows can break a replay in any way)
        # The rules' own words could name a card that someone still holds.
        reason = type(error).__name__ if game.is_open else error
        return [f"its rules, deals and moves cannot be replayed ({reason})"]
    standing = rules.opening_standing(game.rules)
    for played in replayed:
        standing = played.result.after if played.result else standing
    return [
        *_round_faults(game, replayed),
        *_result_faults(game, standing),
        *_ledger_faults(game, replayed),
    ]


def _differs(what: str, stored: object, replayed: object) -> Iterator[str]:
    if stored != replayed:
        yield f"{what}: stored {stored}, but the replay gives {replayed}"


def _round_faults(game: Game, replayed: list[Replayed]) -> Iterator[str]:
    numbers = [played.row.number for played in replayed]
    if numbers != list(range(1, game.round_number + 1)):
        yield f"it is at round {game.round_number}, but its stored rounds are {numbers}"
    counted = game.rounds.annotate(count=Count("moves"), last=Max("moves__sequence"))
    for number, count, last in counted.values_list("number", "count", "last"):
        if count and last != count - 1:
            yield f"round {number}: a move is missing from the sequence"
    for played in replayed:
        name, result = f"round {played.row.number}", played.result
        yield from _differs(f"{name}'s result", played.row.result, result and result.to_dict())
        yield from _differs(f"{name} is finished", bool(played.row.finished_at), bool(result))
        if played.standing.over:
            yield f"{name} was dealt after the game was over"
        if result is None and played is not replayed[-1]:
            yield f"{name} is unfinished, but another follows it"


def _result_faults(game: Game, standing: rules.Standing) -> Iterator[str]:
    seats = list(game.seats.values_list("total", "place"))
    yield from _differs("totals", [total for total, _ in seats], list(standing.totals))
    finished = game.status == Status.FINISHED
    if game.status != Status.ABANDONED:
        yield from _differs("the game is finished", finished, standing.over)
    forfeited = set(game.seats.filter(forfeited=True).values_list("index", flat=True))
    due = final_places(standing.places, forfeited, game.rules.sides)
    places = list(due) if finished and standing.over else [None] * game.rules.seats
    yield from _differs("places", [place for _, place in seats], places)
    finishers = game.participants.filter(ending=EndReason.FINISHED)
    for seat, place, total in finishers.values_list("seat", "place", "total"):
        yield from _differs(
            f"the place and total of the player in seat {seat}",
            (place, total),
            (places[seat], standing.totals[seat]),
        )


def _ledger_faults(game: Game, replayed: list[Replayed]) -> Iterator[str]:
    stories = {
        played.row.number: deal_and_ending(played.standing, played.round, played.result)
        for played in replayed
    }
    due, pool, is_jack = ledger_of(stories) or Ledger(Counter(), 0, is_jack=False)
    entries = ChipEntry.objects.filter(pool__game=game)
    rows = entries.values_list("round__number", "kind", "seat", "chips")
    stored = Counter({(number, kind, seat): chips for number, kind, seat, chips in rows})
    for key in sorted({*due, *stored}):
        number, kind, seat = key
        yield from _differs(f"round {number}'s {kind} for seat {seat}", stored[key], due[key])
    row = ChipPool.objects.filter(game=game).first() or ChipPool()
    yield from _differs("the pool", row.chips, pool)
    yield from _differs("the pool is a Jack", row.is_jack, is_jack)
