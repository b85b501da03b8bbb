"""Services that change a player's private state: premoves, forced cards and the last card seen."""

from games import rules
from games.models import Status
from games.services.core.editing import edit_table
from games.services.core.errors import LateError, RefusedError
from games.services.core.plans import plannable_cards, plannable_tricks, plans_of
from games.services.core.private import CONDITIONS, Plan, Position

from .attendance import mark_present


def set_plan(
    *, token: str, player_id: int, round_number: int, trick: int, condition: str, card: str
) -> None:
    """Choose a card in advance, to be played in `trick` if `condition` on the lead holds.

    The condition is a suit led, the seat's own lead, or any case. It replaces any card chosen for
    the same trick and condition. An empty `card` removes that one.
    """
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require(Status.PLAYING, Status.PAUSED)
        if condition not in CONDITIONS:
            raise RefusedError("bad_field", field="condition")
        tricks = plannable_tricks(draft, seat)
        if round_number != draft.game.round_number or not tricks or trick < tricks[0]:
            raise LateError
        if trick not in tricks:
            raise RefusedError("plan_too_far")
        plans = [old for old in plans_of(draft, seat) if old[:2] != (trick, condition)]
        if card:
            plans.append(_checked(plannable_cards(draft, seat), trick, condition, card))
            if not seat.played_by_person:
                mark_present(draft, seat)
        draft.set_private(seat, plans=tuple(sorted(plans)))


def _checked(hand: rules.Cards, trick: int, condition: str, code: str) -> Plan:
    try:
        card = rules.parse_card(code)
    except rules.HeartsError:
        raise RefusedError("bad_field", field="card") from None
    if card not in hand:
        raise RefusedError("not_held", card=card)
    return Plan(trick, condition, card)


def clear_own_plans(*, token: str, player_id: int) -> None:
    with edit_table(token) as draft:
        draft.set_private(draft.own_seat(player_id), plans=())


def set_plays_forced(*, token: str, player_id: int, on: bool) -> None:
    """Set whether the player's only legal card is played automatically in correspondence games.

    It applies to this game and to new ones.
    """
    with edit_table(token) as draft:
        draft.set_private(draft.own_seat(player_id), plays_forced=on)


def mark_seen(*, token: str, player_id: int, round_number: int, cards_played: int) -> None:
    """Record the last card that a player has seen in a correspondence game. It never goes back."""
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        if draft.game.by_turns:
            seen = min(Position(round_number, min(cards_played, len(rules.DECK))), draft.position)
            draft.set_private(seat, seen=max(seen, draft.private_of(seat).seen))
