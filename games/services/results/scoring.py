"""Scores a round and stores the result, in the same transaction as its last move."""

from games import rules
from games.models import Review, Round
from games.rules import story
from games.services.core.table import Draft

from . import ledger
from .reviews import review_round


def settle_round(draft: Draft, round_: rules.Round) -> None:
    result = rules.settle(draft.standing, round_)
    draft.results += (result,)
    Round.objects.filter(pk=draft.round_id).update(result=result.to_dict(), finished_at=draft.now)
    for seat in draft.seats:
        seat.total = result.after.totals[seat.index]
    assert round_.board is not None
    ledger.announce_and_write(draft, story.of_ending(draft.standing, round_.board, result))
    review_round(draft)


def reopen_round(draft: Draft) -> None:
    """Undo the scoring of the latest round, so that a move in it can be taken back."""
    draft.results = draft.results[:-1]
    Round.objects.filter(pk=draft.round_id).update(result=None, finished_at=None)
    for seat in draft.seats:
        seat.total = draft.standing.totals[seat.index]
        seat.continued_round = min(seat.continued_round, len(draft.results))
    ledger.rewrite(draft, story.of_deal(draft.standing))
    Review.objects.filter(round=draft.round_id).delete()
