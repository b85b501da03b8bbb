"""Automatically played cards: those chosen in advance, and a correspondence game's forced cards."""

from games import rules
from games.models import Seat

from .private import ANY, LEAD, Plan
from .table import Draft, Table


def plannable_tricks(table: Table, seat: Seat) -> tuple[int, ...]:
    """Return the numbers of the tricks for which the seat may plan a card in advance.

    Those are the current trick, unless the seat has played to it, and the next. During the pass it
    is the first trick, once the seat has passed.
    """
    round_ = table.round
    if round_ is None or table.foregone:
        return ()
    if table.phase == rules.Phase.PASS:
        return (1,) if round_.passes[seat.index] else ()
    if table.phase != rules.Phase.PLAY or round_.board is None:
        return ()
    current, last = len(round_.board.tricks) + 1, round_.rules.hand_size
    first = last - len(round_.hands[seat.index]) + 1
    return tuple(range(first, min(current + 1, last) + 1))


def plannable_cards(table: Table, seat: Seat) -> rules.Cards:
    """The seat's hand, without the cards that it is passing."""
    view = table.view(seat.index)
    return tuple(card for card in view.hand if card not in view.passed)


def plans_of(table: Table, seat: Seat) -> tuple[Plan, ...]:
    """Return the cards that the seat has planned in advance and that can still be played."""
    if not (plans := table.private_of(seat).plans):
        return ()
    tricks, cards = plannable_tricks(table, seat), plannable_cards(table, seat)
    return tuple(plan for plan in plans if plan.trick in tricks and plan.card in cards)


def planned_card(table: Table, seat: Seat) -> rules.Card | None:
    """Return the legal card that the seat's player chose in advance for this trick, if any.

    A card planned for the suit that was led takes precedence over one planned for any lead.
    """
    plans = plans_of(table, seat)
    if not plans or table.round is None or (board := table.round.board) is None:
        return None
    cards = {plan.condition: plan.card for plan in plans if plan.trick == len(board.tricks) + 1}
    legal = table.view(seat.index).legal
    choices = (cards.get(board.trick.led or LEAD), cards.get(ANY))
    return next((card for card in choices if card in legal), None)


def automatic_card(table: Table, seat: Seat) -> rules.Card | None:
    """Return the planned or forced card that will be played for this seat's person, if any."""
    if card := planned_card(table, seat):
        return card
    if table.game.by_turns and table.private_of(seat).plays_forced:
        legal = table.view(seat.index).legal
        return legal[0] if len(legal) == 1 else None
    return None


def is_awaited(table: Table, seat: Seat) -> bool:
    """True if play cannot go on until this seat's person moves."""
    is_due = seat.index in table.to_act and seat.played_by_person and not table.foregone
    return is_due and automatic_card(table, seat) is None


def clear_plans(draft: Draft) -> None:
    draft.private = {player: own._replace(plans=()) for player, own in draft.private.items()}


def update_private(draft: Draft) -> None:
    """Update the players' private state in a game that is about to be saved.

    It records whose move a correspondence game waits for, and drops the state of players who left.
    """
    if not draft.private and not draft.game.by_turns:
        return
    seated = {seat.player_id for seat in draft.people}
    draft.private = {player: own for player, own in draft.private.items() if player in seated}
    if not draft.game.is_open:
        clear_plans(draft)
    for seat in draft.people:
        awaited = draft.game.by_turns and is_awaited(draft, seat)
        draft.set_private(seat, awaited_turn=draft.turn if awaited else "")
