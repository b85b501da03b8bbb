"""Tables of three and five: a room's number of seats, who waits for one, and play."""

import pytest

from accounts.models import User
from games.models import Game, Tally, WaitlistEntry
from games.rules import FirstPass, Rules, Variant
from games.services.core.errors import RefusedError
from games.services.core.reading import load_table, read_table
from games.services.modes import claims, rematch, rooms, solo, waitlist
from games.services.ops import accounts, erasure, verifying
from games.services.play import attendance, hints, seating
from tests.support.people import person
from tests.support.tables import move, play_until, public_game, room, solo_game, turn_of


def sitting(token):
    """As stored, which the table in memory must agree with."""
    stored, remembered = load_table(token), read_table(token)
    assert [(s.pk, s.player) for s in stored.seats] == [(s.pk, s.player) for s in remembered.seats]
    assert [seat.index for seat in stored.seats] == list(range(stored.game.rules.seats))
    assert stored.waitlist == remembered.waitlist
    return [seat.player for seat in stored.seats]


def configure(token, rules):
    game = Game.objects.get(token=token)
    settings = rooms.RoomSettings.of(game)
    rooms.configure_room(token=token, player_id=game.host_id, game_rules=rules, room=settings)


def full_room(host, *waiting, seats=4):
    token = room(host, *(person() for _ in range(seats - 1)), rules=Rules(seats=seats), start=False)
    for each in waiting:
        waitlist.join_waitlist(token=token, player=each)
    return token


def test_people_keep_their_order_as_the_table_shrinks_and_grows(ann, bob, cy):
    token = room(ann, bob, cy, rules=Rules(seats=5), start=False)
    rooms.swap_seats(token=token, player_id=ann.pk, first=0, second=4)
    assert sitting(token) == [None, bob, cy, None, ann]
    configure(token, Rules())
    assert sitting(token) == [None, bob, cy, ann]
    configure(token, Rules(seats=3))
    assert sitting(token) == [bob, cy, ann]
    configure(token, Rules(Variant.TRADITIONAL, chips=7, seats=5))
    assert sitting(token) == [bob, cy, ann, None, None]
    seats = load_table(token).seats
    assert ([seat.total for seat in seats], len({seat.label for seat in seats})) == ([7] * 5, 5)


def test_a_claim_and_an_absence_move_with_their_person(ann, bob):
    guest = User.objects.create_guest()
    token = room(ann, guest, start=False)
    rooms.swap_seats(token=token, player_id=ann.pk, first=1, second=3)
    attendance.set_online(token=token, player_id=guest.pk, online=False)
    claims.claim_seat(token=token, player=bob, seat_index=3)
    configure(token, Rules(seats=3))
    seat = load_table(token).seats[2]
    assert (seat.player, seat.claimant, seat.absence) == (guest, bob, "Offline")
    with pytest.raises(RefusedError):
        claims.claim_seat(token=token, player=person(), seat_index=3)


def test_fewer_seats_than_people_is_refused_and_changes_nothing(ann):
    token = full_room(ann)
    before = sitting(token)
    with pytest.raises(RefusedError, match="4 people in this room, so 3 seats are too few"):
        configure(token, Rules(seats=3, target=50))
    assert (sitting(token), load_table(token).game.rules) == (before, Rules())


def test_the_size_cannot_change_once_cards_are_dealt(ann, bob, cy):
    token = room(ann, bob, cy)
    with pytest.raises(RefusedError, match="under way"):
        configure(token, Rules(seats=3))
    rooms.start_for(token=token, player_id=ann.pk, seats=3)
    assert sitting(token) == [ann, bob, cy, None]


def test_three_are_dealt_a_table_of_three_and_so_is_their_rematch(ann, bob, cy):
    rules = Rules(max_rounds=1, first_pass=FirstPass.ACROSS)
    token = room(ann, bob, cy, rules=rules, start=False)
    rooms.start_for(token=token, player_id=ann.pk, seats=3)
    assert list(map(len, read_table(token).round.hands)) == [17] * 3
    assert verifying.faults_of(play_until(token).game) == []
    (again,) = {rematch.play_again(token=token, player_id=each.pk) for each in (cy, ann)}
    assert sitting(again.token) == [ann, None, cy]


@pytest.mark.parametrize(("seats", "why"), [(5, "People here now: 3"), (2, "seats"), (7, "seats")])
def test_an_offer_that_does_not_fit_the_company_is_refused(ann, bob, cy, seats, why):
    token = room(ann, bob, cy, start=False)
    with pytest.raises(RefusedError, match=why):
        rooms.start_for(token=token, player_id=ann.pk, seats=seats)
    with pytest.raises(RefusedError, match="Only the host"):
        rooms.start_for(token=token, player_id=bob.pk, seats=3)


def test_play_online_stays_at_four(ann, bob, cy):
    token = public_game(ann, bob, cy)
    with pytest.raises(RefusedError, match="Only the host"):
        rooms.start_for(token=token, player_id=ann.pk, seats=3)
    assert len(sitting(token)) == 4


def test_a_fifth_person_waits_and_is_dealt_in(ann, bob):
    token = full_room(ann, bob, bob)
    assert bob not in sitting(token)
    rooms.start_for(token=token, player_id=ann.pk, seats=5)
    assert sitting(token)[4] == bob
    assert list(map(len, read_table(token).round.hands)) == [10] * 5
    seating.leave_table(token=token, player_id=bob.pk)
    assert bob.participations.get().place == 5


def test_seats_that_are_freed_or_added_go_to_those_who_wait_in_order(ann, bob, cy):
    token = full_room(ann, bob, cy, seats=3)
    seating.leave_table(token=token, player_id=sitting(token)[1].pk)
    assert (sitting(token)[1], read_table(token).waitlist) == (bob, (cy,))
    configure(token, Rules(seats=5))
    assert (sitting(token)[3:], WaitlistEntry.objects.count()) == ([cy, None], 0)


def test_only_the_host_or_the_person_ends_a_wait(ann, bob):
    token = full_room(ann)
    for asker in (ann, bob):
        waitlist.join_waitlist(token=token, player=bob)
        with pytest.raises(RefusedError, match="Only the host"):
            waitlist.leave_waitlist(token=token, player_id=sitting(token)[1].pk, person_id=bob.pk)
        waitlist.leave_waitlist(token=token, player_id=asker.pk, person_id=bob.pk)
        assert read_table(token).waitlist == load_table(token).waitlist == ()


def test_a_start_without_them_ends_the_wait(ann, bob):
    token = full_room(ann, bob)
    rooms.start_now(token=token, player_id=ann.pk)
    seating.leave_table(token=token, player_id=sitting(token)[1].pk)
    assert bob not in sitting(token)
    assert not WaitlistEntry.objects.exists()


def test_someone_who_was_removed_cannot_wait(ann, bob):
    token = room(ann, bob, start=False)
    rooms.remove_person(token=token, player_id=ann.pk, person_id=bob.pk)
    with pytest.raises(RefusedError, match="removed you"):
        waitlist.join_waitlist(token=token, player=bob)


def test_a_wait_follows_a_guest_into_an_account_and_goes_with_the_account(ann, bob):
    guest = User.objects.create_guest()
    token, own = full_room(ann, guest), full_room(bob, guest)
    accounts.merge_guest(guest=guest, user=bob)
    assert (read_table(token).waitlist, read_table(own).waitlist) == ((bob,), ())
    erasure.erase_player(bob)
    assert (read_table(token).waitlist, WaitlistEntry.objects.count()) == ((), 0)


@pytest.mark.parametrize("seats", [3, 5])
def test_a_take_back_restores_the_position_and_its_hint(ann, seats):
    token = solo_game(ann, Rules(seats=seats), seed=1)
    table = play_until(token, lambda table: turn_of(0)(table) and len(table.view(0).legal) > 1)
    view = table.view(0)
    hints.give_hint(token=token, player_id=ann.pk, turn=table.turn, cards=view.legal[:1])
    move(token, ann, view.legal[0].code)
    solo.take_back(token=token, player_id=ann.pk, turn=play_until(token, turn_of(0)).turn)
    restored = load_table(token)
    assert restored.view(0) == view
    assert hints.current_hint(restored.seats[0], view)[0] == view.legal[:1]


def test_the_clock_plays_for_the_fifth_seat_and_each_size_has_its_own_tally(ann, bob):
    token = room(ann, bob, rules=Rules(seats=5, max_rounds=1), start=False)
    rooms.swap_seats(token=token, player_id=ann.pk, first=1, second=4)
    rooms.start_now(token=token, player_id=ann.pk)
    play_until(token, lambda table: table.seats[4].attendance == "away", idle=[bob])
    seating.leave_table(token=token, player_id=bob.pk)
    play_until(token)
    play_until(room(ann, bob, rules=Rules(seats=3, max_rounds=1)))
    three, five = Tally.objects.filter(player=bob).order_by("seats")
    assert (len(three.by_place), three.games, five.by_place) == (3, 1, (0, 0, 0, 0, 1))
