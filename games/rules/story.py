"""The events of a round, as messages for the table, the sheets, the ledger and the review.

Every event is public: none names a card that is still in a hand.
"""

from collections.abc import Iterator

from .board import Board
from .cards import Card
from .messages.message import Message
from .round import Phase, Round
from .standing import Result, Standing, settle


def of_round(standing: Standing, round_: Round) -> Iterator[Message]:
    """Yield every public event so far in a round. `standing` is the score before it."""
    yield from of_deal(standing)
    yield from (Message("passed", seat=seat) for seat, cards in enumerate(round_.passes) if cards)
    if round_.board is None:
        return
    yield from _exchange(round_)
    board = Board.replay(round_.rules, round_.board.opener)
    for card in round_.board.plays:
        before, board = board, board.after(card)
        yield from of_card(before, card, board)
    if round_.phase is Phase.SCORE:
        yield from of_ending(standing, board, settle(standing, round_))


def of_deal(standing: Standing) -> Iterator[Message]:
    """The events that start a round: any antes, and the deal."""
    yield from standing.opening_events()
    yield Message("dealt", round=standing.rounds_played + 1)


def of_pass(seat: int, after: Round) -> Iterator[Message]:
    """The events of one seat's pass, with the exchange if it was the last."""
    yield Message("passed", seat=seat)
    yield from _exchange(after)


def of_card(before: Board, card: Card, after: Board) -> Iterator[Message]:
    """The events of playing one card: hearts broken, a trick taken, a moon."""
    rules = after.rules
    yield Message("played", seat=before.to_move, card=card)
    if after.hearts_broken and not (before.hearts_broken or rules.lead_hearts_any_time):
        yield Message("hearts_broken")
    if after.trick.cards:
        return
    points = sum(map(rules.value, after.tricks[-1].cards))
    yield Message("gathered", seat=after.trick.leader, points=points)
    if rules.definition.has_moon and after.shooter is not None and before.shooter is None:
        yield Message("moon", seat=after.shooter)


def of_ending(standing: Standing, board: Board, result: Result) -> Iterator[Message]:
    """Yield the messages that tell players how a finished round ended and was scored."""
    yield from result.events(standing, board)
    if len(board.tricks) < board.rules.hand_size:
        yield Message("ended_early", count=len(board.tricks))
    yield Message("scored", round=result.after.rounds_played)


def _exchange(round_: Round) -> Iterator[Message]:
    if round_.board and round_.direction:
        yield Message("exchanged", direction=round_.rules.pass_offset(round_.number))
