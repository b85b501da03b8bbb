"""Seat claims: a guest on a new browser asks for their seat back, and another player approves."""

from accounts.models import User
from games.models import EndReason, Game, Participant, Seat
from games.models.tables.chat import Mute
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.relations import seats_allowed
from games.services.core.table import Draft, Table
from games.services.play.attendance import drop_claim
from games.services.play.naming import take_name_if_free
from games.services.play.opening import check_game_limits
from games.services.play.seating import occupy


def can_be_claimed(game: Game, seat: Seat) -> bool:
    is_guests = seat.player is not None and seat.player.is_guest
    has_invitation = game.policy.by_code
    # By turns everyone is offline most of the time, so only a missed move shows a lost browser.
    is_missing = seat.timeouts_in_a_row > 0 if game.by_turns else seat.is_missing
    return is_guests and is_missing and has_invitation and game.is_open


def claimable_seats(table: Table, player_id: int | None) -> list[Seat]:
    allowed = [] if table.seat_of(player_id) else seats_allowed(table.game, table.seats, player_id)
    return [seat for seat in allowed if can_be_claimed(table.game, seat)]


def claim_of(table: Table, player_id: int | None) -> Seat | None:
    claimed = (seat for seat in table.seats if player_id and seat.claimant_id == player_id)
    return next(claimed, None) if table.game.is_open else None


def seat_to_take_back(table: Table, player_id: int | None) -> Seat | None:
    """Return the seat that another browser claimed from this player, if they may retake it."""
    if player_id is None or not table.game.is_open or player_id in table.game.barred:
        return None
    return next((seat for seat in table.seats if seat.first_holder_id == player_id), None)


def may_vouch(game: Game, seat: Seat, claimed: Seat) -> bool:
    """Whether this seat's player may approve a guest's request to resume the seat `claimed`.

    They must have sat down before the game started or, until then, before the claimed seat went
    offline. Otherwise a stranger could sit down and approve their own request.
    """
    since = game.started_at or claimed.offline_since
    came_in_time = seat.seated_at is None or (since is not None and seat.seated_at <= since)
    return seat.has_person and seat.first_holder_id is None and came_in_time


def vouchers_for(table: Table, claimed: Seat) -> list[Seat]:
    others = (seat for seat in table.people if seat is not claimed)
    return [seat for seat in others if may_vouch(table.game, seat, claimed)]


def approver_of(table: Table, claimed: Seat) -> Seat | None:
    """Return the seat that must approve a guest's return to `claimed`: the host's if present."""
    present = (seat for seat in vouchers_for(table, claimed) if not seat.is_missing)
    return max(present, key=lambda seat: seat.player_id == table.game.host_id, default=None)


def claim_number(player_id: int) -> int:
    """Return a four-digit code, shown to a guest who claims a seat and to whoever approves it."""
    return 1000 + player_id * 7919 % 9000


def claim_seat(*, token: str, player: User, seat_index: int) -> None:
    with edit_table(token) as draft:
        claimable = claimable_seats(draft, player.pk)
        seat = next((each for each in claimable if each.index == seat_index), None)
        if seat is None:
            raise RefusedError("seat_attended")
        if seat.claimant_id not in (None, player.pk):
            raise RefusedError("seat_claimed")
        if (earlier := claim_of(draft, player.pk)) and earlier is not seat:
            drop_claim(earlier)
        seat.claimant_id, seat.claimed_at = player.pk, seat.claimed_at or draft.now


def withdraw_claim(*, token: str, player_id: int) -> None:
    with edit_table(token) as draft:
        if seat := claim_of(draft, player_id):
            drop_claim(seat)


def answer_claim(*, token: str, player_id: int, person_id: int, let_in: bool) -> None:
    """Approve or refuse the seat claim made by the player `person_id`."""
    with edit_table(token) as draft:
        own, seat = draft.own_seat(player_id), claim_of(draft, person_id)
        if seat is None:
            raise RefusedError("claim_gone")
        if own is not approver_of(draft, seat):
            raise RefusedError("cannot_vouch")
        drop_claim(seat)
        claimant = User.objects.filter(pk=person_id, is_active=True).first()
        if let_in and claimant and seat in claimable_seats(draft, person_id):
            check_game_limits(claimant)
            assert seat.player
            if claimant.is_guest and seat.player.nickname:
                take_name_if_free(claimant, seat.player.nickname)
            seat.first_holder_id = seat.first_holder_id or seat.player_id
            move_seat(draft, seat, claimant)
            draft.note("person_moved", name=claimant.name)


def take_seat_back(*, token: str, player: User) -> None:
    """Give a seat that someone claimed back to its original player. No approval is needed."""
    with edit_table(token) as draft:
        if draft.seat_of(player.pk):
            return
        seat = seat_to_take_back(draft, player.pk)
        if seat is None:
            raise RefusedError("no_seat_to_take_back")
        move_seat(draft, seat, player)
        draft.note("person_back", name=player.name)


def move_seat(draft: Draft, seat: Seat, heir: User) -> None:
    game, former_id, seated_at = draft.game, seat.player_id, seat.seated_at
    Participant.objects.filter(game=game, seat=seat.index, ended_at=None).update(
        ended_at=draft.now, ending=EndReason.MOVED
    )
    now_is = {former_id: heir.pk}
    Mute.objects.bulk_create(
        (
            Mute(game=game, player_id=now_is.get(one, one), muted_id=now_is.get(other, other))
            for one, other in draft.mutes
            if heir.pk not in (one, other)
        ),
        ignore_conflicts=True,
    )
    if former_id and game.host_id == former_id:
        game.host_id = heir.pk
    occupy(draft, seat, heir, among_namesakes=True)
    if former_id:
        seat.seated_at = seated_at  # so that the first holder can vouch again once back
