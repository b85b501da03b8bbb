"""Reordering and resizing a room's seats before the deal."""

from collections.abc import Sequence

from games import rules
from games.models import EndReason, Seat, Status
from games.services.core.errors import RefusedError
from games.services.core.relations import bots_latest_first
from games.services.core.table import Draft

from .opening import COMPUTER_NAMES
from .seating import seat_waitlist, vacate

_PLAYER_FIELDS = (
    "player",
    "seated_at",
    "offline_since",
    "arriving",
    "claimant",
    "claimed_at",
    "first_holder",
)
_FOUR_AT_SIX = (0, 1, 4, 2, 3, 5)  # the two new seats are the third side


def rearrange(draft: Draft, order: Sequence[Seat]) -> None:
    """Move the player of `order[i]` to seat `i` of a room, and remove any seats beyond those."""
    moves = [
        (seat, {name: getattr(source, name) for name in _PLAYER_FIELDS})
        for seat, source in zip(draft.seats, order, strict=False)
        if seat.player_id != source.player_id
    ]
    # Seats are saved one at a time, and nobody may sit in two even for a moment.
    Seat.objects.filter(pk__in=[seat.pk for seat, _ in moves]).update(player=None)
    for seat, held in moves:
        for name, value in held.items():
            setattr(seat, name, value)
    del draft.seats[len(order) :]


def apply_rules(draft: Draft, game_rules: rules.Rules) -> None:
    """Change a waiting room's rules, and resize it to their number of seats.

    People keep their order, and their partners if the new table has room for each side. Bots
    that no longer fit lose their seats.
    """
    draft.require(Status.WAITING)
    wanted, people = game_rules.seats, len(draft.people)
    if wanted < people:
        raise RefusedError("too_few_seats", people=people, wanted=wanted)
    for seat in bots_latest_first(draft.game, draft.seats)[: max(len(draft.players) - wanted, 0)]:
        draft.note("bot_does_not_fit", name=seat.name)
        vacate(draft, seat, EndReason.REMOVED)
    free = [seat for seat in draft.seats if seat.player_id is None]
    spare = free[wanted - len(draft.players) :]
    keeps_sides = draft.game.rules.partners and game_rules.partners
    if keeps_sides and spare:
        sides = ([draft.seats[index] for index in side] for side in draft.game.rules.sides)
        spare = next((side for side in sides if all(seat in free for seat in side)), spare)
    rearrange(draft, [seat for seat in draft.seats if seat not in spare])
    draft.seats += (
        Seat(game_id=draft.game.pk, index=index, label=COMPUTER_NAMES[index])
        for index in range(len(draft.seats), wanted)
    )
    if keeps_sides and wanted > draft.game.rules.seats:
        rearrange(draft, [draft.seats[index] for index in _FOUR_AT_SIX])
    draft.game.set_rules(game_rules)
    draft.standing = rules.opening_standing(game_rules)
    for seat in draft.seats:
        seat.total = draft.standing.totals[seat.index]
    seat_waitlist(draft)
