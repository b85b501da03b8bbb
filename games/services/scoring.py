"""Settling a round, in the same commit as its last move."""

from games import rules
from games.models import Attendance, Ending, Kind, Round

from . import ledger
from .ending import finish_game
from .seating import vacate
from .table import Draft


def settle_round(draft: Draft, round_: rules.Round) -> None:
    result = rules.settle(draft.standing, round_)
    draft.results += (result,)
    Round.objects.filter(pk=draft.round_id).update(result=result.to_dict(), finished_at=draft.now)
    for seat in draft.seats:
        seat.total = result.after.totals[seat.index]
    if isinstance(result, rules.ChipsResult):
        ledger.pay_out(draft, result)
    draft.tell("scored", round=round_.number)
    if draft.game.kind == Kind.ONLINE:
        _replace_those_away_all_round(draft, round_.number)
    if result.after.over and draft.game.is_open:
        finish_game(draft)


def _replace_those_away_all_round(draft: Draft, number: int) -> None:
    for seat in draft.people:
        if seat.attendance == Attendance.AWAY and seat.away_since_round < number:
            draft.note(f"{seat.name} was away for a whole round. A computer takes the seat.")
            vacate(draft, seat, Ending.AWAY)
