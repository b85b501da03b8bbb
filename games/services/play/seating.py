"""Taking a seat, and leaving it for good."""

from contextlib import suppress

from accounts.models import User
from games.models import Attendance, Cause, EndReason, Participant, Round, Seat, Status
from games.models.clubs import Membership
from games.rules import Phase
from games.services.core.deadlines import next_host
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.relations import load_relations, remove_from_waitlist, seats_for_newcomer
from games.services.core.table import Draft
from games.services.results.ending import abandon_game

from .attendance import apply_attendance, drop_claim, transfer_host
from .naming import ensure_unique_name_at
from .opening import check_game_limits, check_turns_limit
from .turns import begin_turns, switch_if_agreed


def leave_table(*, token: str, player_id: int) -> None:
    """Give up the player's seat. A computer takes over, or the game ends if no person is left."""
    with edit_table(token) as draft:
        seat = draft.own_seat(player_id)
        draft.require_open()
        if seat.attendance == Attendance.SITTING_OUT:
            return  # the result is still theirs
        if draft.game.policy.shared:
            draft.note("person_left_to_computer" if draft.round else "person_left", name=seat.name)
        vacate(draft, seat, EndReason.LEFT)


def replace_absentees(draft: Draft) -> None:
    """Unseat the players who were away for the whole of the round that has just ended."""
    for seat in draft.people:
        if seat.attendance == Attendance.AWAY and seat.away_since_round < draft.game.round_number:
            draft.note("person_replaced", name=seat.name)
            vacate(draft, seat, EndReason.AWAY)


def drop_from_queue(draft: Draft, seat: Seat) -> None:
    """Free a matchmaking seat whose player has no page open. The player is told on their return."""
    draft.game.dropped = [*draft.game.dropped, seat.player_id]
    vacate(draft, seat, EndReason.LEFT)


def occupy(draft: Draft, seat: Seat, player: User, *, among_namesakes: bool = False) -> None:
    """Seat a player. A guest whose name is taken is refused, or renamed if `among_namesakes`."""
    if player.is_bot and not draft.game.policy.admits_bots:
        raise RefusedError("no_bots_here")
    ensure_unique_name_at(draft, player, replacing=seat, may_refuse=not among_namesakes)
    if seat.is_bot:
        draft.note("bot_gave_way", name=seat.name)
    _reset(seat)
    seat.player, seat.seated_at = player, draft.now
    remove_from_waitlist(draft, player.pk)
    draft.game.dropped = [each for each in draft.game.dropped if each != player.pk]
    for other in draft.seats:
        if other.claimant_id == player.pk:
            drop_claim(other)
        if other.first_holder_id == player.pk:
            other.first_holder = None
    if draft.game.by_turns and seat.has_person:
        begin_turns(draft, seat)
    elif draft.game.policy.shared and seat.has_person:
        # Until their socket opens: a tab that is closed while it loads never tells the server.
        seat.offline_since, seat.arriving = draft.now, True
    if draft.game.policy.shared:
        load_relations(draft)
    if draft.game.status != Status.WAITING:
        _record_participant(draft, seat, player)
        apply_attendance(draft)
        if seat.index in draft.to_act:
            draft.game.turn_from = max(draft.game.turn_from, draft.now)


def seat_waitlist(draft: Draft) -> None:
    """Give free seats to the waiting list, in order. Anyone who is refused must rejoin it."""
    for player in draft.waitlist:
        if seat := next(iter(seats_for_newcomer(draft.game, draft.seats)), None):
            remove_from_waitlist(draft, player.pk)
            with suppress(RefusedError):
                check_game_limits(player)
                if draft.game.by_turns:
                    check_turns_limit(player.pk)
                occupy(draft, seat, player)
                draft.note("person_joined", name=player.name)


def _record_participant(draft: Draft, seat: Seat, player: User) -> None:
    """Create the player's `Participant` row, or if they return, note the rounds they missed."""
    game = draft.game
    person, _ = Participant.objects.get_or_create(
        game_id=game.pk,
        player=player,
        defaults={
            "seat": seat.index,
            # Someone who sits down at a score sheet had no part in that round.
            "first_round": game.round_number + (draft.phase == Phase.SCORE),
            "side": game.rules.side_number(seat.index),
            "named_game": game.named_game,
            "kind": game.kind,
        },
    )
    if person.ended_at:
        missed = Round.objects.filter(game_id=game.pk, finished_at__gt=person.ended_at)
        person.missed_rounds += missed.values_list("number", flat=True)
        person.ended_at, person.ending, person.place, person.total = None, "", None, None
        person.save()


def vacate(draft: Draft, seat: Seat, ending: EndReason) -> None:
    game, player_id = draft.game, seat.player_id
    walked_out = ending in (EndReason.LEFT, EndReason.AWAY)
    Participant.objects.filter(game_id=game.pk, seat=seat.index, ended_at=None).update(
        ended_at=draft.now,
        ending=ending,
        total=seat.total,
        place=len(game.rules.sides) if walked_out else None,
    )
    if game.policy.organised and walked_out and not game.by_turns:  # or the next would wait too
        Membership.objects.filter(club__slug=game.club_id, player=player_id).update(seated_at=None)
    if draft.played_for == [seat]:
        if game.status == Status.WAITING:
            seat.player = None
            load_relations(draft)
        # The last person's name stays on a game that was played, as nobody replaced them.
        abandon_game(draft, Cause.PLAYER if walked_out else Cause.ADMIN)
        return
    _reset(seat)
    seat.player = None
    if game.status == Status.WAITING:  # no hand has been seen, so any seat will do
        seat.first_holder = None
    load_relations(draft)
    if game.asked_by == seat.index:
        game.asked_by = None
    if player_id == game.host_id:
        transfer_host(draft, next_host(draft) or draft.people[0])
    apply_attendance(draft)
    switch_if_agreed(draft)
    seat_waitlist(draft)


def _reset(seat: Seat) -> None:
    seat.attendance, seat.offline_since, seat.arriving = Attendance.PRESENT, None, False
    seat.timeouts = seat.timeouts_in_a_row = 0
    seat.hint, seat.coach_feedback, seat.coach_strategy = {}, {}, {}
    drop_claim(seat)
