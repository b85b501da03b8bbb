"""Reuse of computers' moves in duplicate play: the same position always gets the same move.

So new weights, a new search or another machine's arithmetic cannot change a daily deal midway. A
position includes only what the seat knows, so a reused move reveals nothing of other hands.
"""

from django.db.models import CharField, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Concat

from games import rules
from games.models import Chooser, DailyAttempt, Game, Move, MoveKind, Round
from games.services.core.access.duplicate_seals import attempts_at
from games.services.core.table import Table


def earlier_answer(table: Table, seat: int) -> rules.Cards | None:
    """Return the move that a computer made in this same position in another game, if any."""
    view = table.view(seat)
    if table.game.deals_from_id and not table.game.preset_deals.filter(number=view.round_number):
        return None  # the first game ended sooner, so this round was shuffled afresh
    answers = Move.objects.filter(
        _same_deals(table.game), round__number=view.round_number, seat=seat
    ).exclude(chooser=Chooser.PERSON)
    if view.board:
        answers = _with_same_history(answers, view, view.board, sequence=table.moves_made)
    else:
        answers = answers.filter(kind=MoveKind.PASS)
    before = Round.objects.filter(game=OuterRef("round__game"), number=view.round_number - 1)
    found = answers.order_by("pk").values_list("value", Subquery(before.values("result")))
    opening = rules.opening_standing(view.rules)
    for value, result in found:
        if (opening.after(result) if result else opening).totals == view.standing.totals:
            return rules.parse_cards(value)
    return None


def _same_deals(game: Game) -> Q:
    if game.deals_from_id:
        return Q(round__game__in=attempts_at(game.deals_from_id).filter(used_take_back=False))
    day = DailyAttempt.objects.filter(game_id=game.pk).values("deal")
    return Q(round__game__daily_attempt__deal=Subquery(day))


def _with_same_history(
    answers: QuerySet[Move], view: rules.SeatView, board: rules.Board, *, sequence: int
) -> QuerySet[Move]:
    """Filter moves to those made after the same passes and cards as in this view."""
    moves = Move.objects.filter(round=OuterRef("round"))
    plays = enumerate(board.plays, start=sequence - board.cards_played)
    differing = (
        moves.filter(kind=MoveKind.PLAY, sequence__lt=sequence)
        .alias(step=Concat("sequence", "value", output_field=CharField()))
        .exclude(step__in=[f"{number}{card.code}" for number, card in plays])
    )
    for giver, cards in ((view.seat, view.passed), (view.receives_from, view.received)):
        if cards:
            same = moves.filter(kind=MoveKind.PASS, seat=giver, value=rules.format_cards(cards))
            answers = answers.filter(Exists(same))
    return answers.filter(~Exists(differing), sequence=sequence)
