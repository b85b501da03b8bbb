"""Updates a cached table with the moves that another process has saved."""

from dataclasses import replace

from games import rules
from games.models import Game, Move, MoveKind, Seat, apply_move

from .table import Table


def catch_up(known: Table, version: int) -> Table | None:
    """Update the cached game `known` to `version` by applying the newer moves, and return it.

    Return None unless all the changes were passes or cards in a round that is still in play.
    """
    round_ = known.round
    if round_ is None or round_.phase not in (rules.Phase.PASS, rules.Phase.PLAY):
        return None
    since = Move.objects.filter(round=known.round_id, sequence__gte=known.moves_made)
    moves = list(since.order_by("sequence").values_list("seat", "kind", "value", "round__foregone"))
    if not moves or len(moves) != version - known.game.version:
        return None
    for seat, kind, value, _ in moves:
        if kind not in (MoveKind.PASS, MoveKind.PLAY):
            return None
        try:
            round_ = apply_move(round_, seat, kind, value)
        except rules.HeartsError:
            return None  # a damaged game, which `load_table` handles
    if round_.phase is rules.Phase.SCORE:
        return None
    game = Game.objects.get(pk=known.game.pk)
    if game.version != version:
        return None
    return replace(
        known,
        game=game,
        seats=list(Seat.objects.filter(game=game).select_related("player")),
        round=round_,
        moves_made=known.moves_made + len(moves),
        foregone=moves[-1][-1],
    )
