"""A guest has no password, so on another device they ask for their seat, and are let in."""

from accounts.models import User
from games.models import Ending, Game, Participant, Seat
from games.models.chat import Mute
from games.services.core.agenda import successor
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.relations import seats_allowed
from games.services.core.table import Draft, Table
from games.services.play.attendance import drop_claim
from games.services.play.opening import check_room_for_another
from games.services.play.seating import occupy


def can_be_claimed(game: Game, seat: Seat) -> bool:
    is_guests = seat.player is not None and seat.player.is_guest
    has_invitation = game.policy.by_code
    return is_guests and seat.is_missing and has_invitation and game.is_open


def claimable_seats(table: Table, player_id: int | None) -> list[Seat]:
    allowed = [] if table.seat_of(player_id) else seats_allowed(table.game, table.seats, player_id)
    return [seat for seat in allowed if can_be_claimed(table.game, seat)]


def claim_of(table: Table, player_id: int | None) -> Seat | None:
    claimed = (seat for seat in table.seats if player_id and seat.claimant_id == player_id)
    return next(claimed, None) if table.game.is_open else None


def judge_of_claims(table: Table) -> Seat | None:
    """The host; or if they are missing, as when the seat is their own, whoever would follow."""
    host = table.seat_of(table.game.host_id)
    return host if host and not host.is_missing else successor(table)


def claim_number(player_id: int) -> int:
    """On both screens, so that the judge can tell that the one who asks is the one they mean."""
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
    """It names the one who asked, so it can never let in someone who has asked since."""
    with edit_table(token) as draft:
        if draft.own_seat(player_id) is not judge_of_claims(draft):
            raise RefusedError("host_only")
        seat = claim_of(draft, person_id)
        if seat is None:
            raise RefusedError("claim_gone")
        drop_claim(seat)
        claimant = User.objects.filter(pk=person_id, is_active=True).first()
        if let_in and claimant and seat in claimable_seats(draft, person_id):
            _move_seat(draft, seat, claimant)


def _move_seat(draft: Draft, seat: Seat, claimant: User) -> None:
    game, former = draft.game, seat.player
    assert former is not None
    check_room_for_another(claimant)
    Participant.objects.filter(game=game, seat=seat.index, ended_at=None).update(
        ended_at=draft.now, ending=Ending.MOVED
    )
    if claimant.is_guest and former.nickname:
        claimant.nickname = former.nickname
        claimant.save(update_fields=["nickname"])
    heir = {former.pk: claimant.pk}
    Mute.objects.bulk_create(
        (
            Mute(game_id=game.pk, player_id=heir.get(one, one), muted_id=heir.get(other, other))
            for one, other in draft.mutes
        ),
        ignore_conflicts=True,
    )
    if game.host_id == former.pk:
        game.host_id = claimant.pk
    occupy(draft, seat, claimant)
    draft.note("person_moved", name=claimant.name)
