"""Taking a seat, and leaving it for good."""

from accounts.models import User
from games.models import Attendance, Block, Cause, Ending, Kind, Participant, Seat, Status

from .agenda import successor
from .attendance import pass_on_hosting
from .door import changing
from .ending import abandon_game
from .pausing import wait_if_deserted
from .table import Draft

LAST_PLACE = 4


def leave_table(*, token: str, player_id: int) -> None:
    """A computer takes over, or the game ends if no person is left."""
    with changing(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require_open()
        if seat.attendance == Attendance.SITTING_OUT:
            return  # the result is still theirs
        if draft.game.is_shared:
            takes_over = "" if draft.round is None else " A computer takes the seat."
            draft.note(f"{seat.name} left.{takes_over}")
        vacate(draft, seat, Ending.LEFT)


def occupy(draft: Draft, seat: Seat, player: User) -> None:
    _reset(seat)
    seat.player = player
    if draft.game.is_shared:
        blocked = Block.objects.filter(player=player).values_list("blocked", flat=True)
        seat.muted = seat.blocked = list(blocked)
    if draft.game.kind == Kind.ONLINE:
        # Until their socket opens: a tab that is closed while it loads leaves no word.
        seat.offline_since, seat.arriving = draft.now, True
    if draft.game.status != Status.WAITING:
        Participant.objects.update_or_create(
            game_id=draft.game.pk,
            player=player,
            defaults={"ended_at": None, "ending": "", "place": None, "total": None},
            create_defaults={
                "seat": seat.index,
                "first_round": draft.game.round_number,
                "variant": draft.game.variant,
                "kind": draft.game.kind,
            },
        )


def vacate(draft: Draft, seat: Seat, ending: Ending) -> None:
    game, player_id = draft.game, seat.player_id
    walked_out = ending in (Ending.LEFT, Ending.AWAY)
    Participant.objects.filter(game_id=game.pk, seat=seat.index, ended_at=None).update(
        ended_at=draft.now,
        ending=ending,
        total=seat.total,
        place=LAST_PLACE if walked_out else None,
    )
    if len(draft.people) == 1:
        if game.status == Status.WAITING:
            seat.player = None
        # The last person's name stays on a game that was played, as nobody replaced them.
        abandon_game(draft, Cause.PLAYER if walked_out else Cause.ADMIN)
        return
    _reset(seat)
    seat.player = None
    if player_id == game.host_id:
        pass_on_hosting(draft, successor(draft) or draft.people[0])
    wait_if_deserted(draft)


def _reset(seat: Seat) -> None:
    seat.attendance, seat.offline_since, seat.reclaimable = Attendance.PRESENT, None, False
    seat.arriving = False
    seat.timeouts = seat.timeouts_in_a_row = 0
    seat.muted, seat.blocked, seat.hint = [], [], {}
