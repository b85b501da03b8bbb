"""Loading and replaying games, with an in-memory cache that is checked against `Game.version`."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.db import Error, connection

from games import rules
from games.models import Game, Move, MoveKind, Round, Seat, Status, apply_move, read_hands

from .catching_up import catch_up
from .database.statements import versions_of
from .private import load_private
from .relations import load_relations
from .table import Table

logger = logging.getLogger(__name__)

CACHED_TABLES = 2_000
ROUNDS_AT_ONCE = 50

_cache: LRUCache[str, Table] = LRUCache(CACHED_TABLES)
_cache_lock = Lock()


class StoredMove(NamedTuple):
    seat: int
    kind: str
    value: str
    chooser: str


class Replayed(NamedTuple):
    row: Round
    moves: list[StoredMove]
    round: rules.Round
    standing: rules.Standing  # before the round
    result: rules.Result | None


def replay_rounds(game: Game) -> list[Replayed]:
    """Rebuild all of a game's rounds by replaying their stored deals and moves."""
    return replay(game, list(game.rounds.all()), rules.opening_standing(game.rules))


def replay(game: Game, rows: Sequence[Round], standing: rules.Standing) -> list[Replayed]:
    """Replay consecutive stored rounds, given the totals or chips before the first."""
    if not rows:
        return []
    moves: dict[int, list[StoredMove]] = defaultdict(list)
    stored = Move.objects.filter(
        round__game=game, round__number__range=(rows[0].number, rows[-1].number)
    ).order_by("round_id", "sequence")
    for round_id, *move in stored.values_list("round_id", *StoredMove._fields):
        moves[round_id].append(StoredMove(*move))
    replayed = []
    for row in rows:
        round_ = rules.Round.start(game.rules, row.number, read_hands(row.hands))
        for seat, kind, value, _ in moves[row.pk]:
            round_ = apply_move(round_, seat, kind, value)
        result = rules.settle(standing, round_) if round_.phase is rules.Phase.SCORE else None
        replayed.append(Replayed(row, moves[row.pk], round_, standing, result))
        standing = result.after if result else standing
    return replayed


def game_record(game: Game) -> dict[str, Any]:
    """Return the game as a `hearts-record/1` dictionary of its finished rounds.

    A round in play is left out, since it would reveal every hand.
    """
    names = [seat.name for seat in game.seats.select_related("player")]
    return rules.write_record(game.rules, names, _finished_rounds(game))


def _finished_rounds(game: Game) -> Iterator[rules.Round]:
    """Yield the game's finished rounds, loaded in batches to bound memory."""
    standing = rules.opening_standing(game.rules)
    while True:
        rows = list(game.rounds.filter(number__gt=standing.rounds_played)[:ROUNDS_AT_ONCE])
        for played in replay(game, rows, standing):
            if played.result is None:
                return
            standing = played.result.after
            yield played.round
        if len(rows) < ROUNDS_AT_ONCE:
            return


def load_table(token: str, *, salvage: bool = False) -> Table:
    """Load a game from the database. With `salvage`, a damaged one loads without its rounds."""
    game = Game.objects.get(token=token)
    seats = list(Seat.objects.filter(game=game).select_related("player"))
    try:
        return _replay_table(game, seats)
    except Error:
        raise
    except Exception:
        if not salvage and game.status != Status.ABANDONED:
            raise
        logger.warning("Game %s is damaged, and is loaded without its rounds", token)
    with suppress(rules.HeartsError):
        return Table(game, seats, rules.opening_standing(game.rules))
    game.rules = rules.Rules()
    return Table(game, seats, rules.opening_standing(game.rules))


def _replay_table(game: Game, seats: list[Seat]) -> Table:
    table = Table(game, seats, rules.opening_standing(game.rules))
    # Rounds that were dealt since a waiting game was read may be for another number of seats.
    # An upload is never shown at a table, and may have thousands.
    has_rounds = game.status != Status.WAITING and not game.policy.uploaded
    if has_rounds and (replayed := replay_rounds(game)):
        current = replayed[-1]
        table.results = tuple(played.result for played in replayed if played.result)
        table.round, table.standing = current.round, current.standing
        table.round_id, table.foregone = current.row.pk, current.row.foregone
        table.moves_made = len(current.moves)
        table.take_backs = sum(move.kind == MoveKind.TAKE_BACK for move in current.moves)
    load_relations(table)
    return _with_private(table, game.private_version)


def _with_private(table: Table, private_version: int) -> Table:
    if table.private_version == private_version:
        return table
    return replace(table, private=load_private(table.game.pk), private_version=private_version)


def current_table(token: str, versions: tuple[int, int], *, salvage: bool = False) -> Table:
    """Return a game's state from the cache, updated to `versions`, or else from the database.

    Unless the game is locked, the result may be newer than `versions`.
    """
    version, private_version = versions
    known = _cached(token)
    if known and known.game.version != version:
        known = catch_up(known, version)
    return _with_private(known, private_version) if known else load_table(token, salvage=salvage)


def read_table(token: str) -> Table:
    """Return a game's current table, without locking it. Raises `Game.DoesNotExist`."""
    versions = versions_of(token)
    if (known := _cached(token)) and known.versions == versions:
        return known
    while True:
        # Loading takes several queries; an unchanged version shows that no commit fell between.
        table = current_table(token, versions)
        if (latest := versions_of(token)) == versions:
            break
        versions = latest
    if not connection.in_atomic_block:
        cache_table(table)
    return table


def _cached(token: str) -> Table | None:
    with _cache_lock:
        return _cache.get(token)


def cache_table(table: Table) -> None:
    with _cache_lock:
        _cache[table.game.token] = table
