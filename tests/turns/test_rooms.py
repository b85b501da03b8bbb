"""Rooms by turns, and switching a started game between live play and play by turns."""

import csv
from datetime import timedelta

import pytest
from django.core import mail

from accounts.models import EmailState, User
from games.models import Attendance, Game, Status
from games.rules import Rules
from games.services import turns
from games.services.core.errors import LateError, RefusedError
from games.services.core.reading import read_table
from games.services.moderation import administration
from games.services.modes import claims, rematch, rooms, waitlist
from games.services.notifications.mail import MailWay
from games.services.notifications.queue import FROM_ONE_SENDER
from games.services.play import attendance, opening, pausing, seating
from games.services.turns import switching
from tests.support import tables
from tests.support.client import ROOM_FORM
from tests.support.notifications import deliver
from tests.support.people import client_of, guest
from tests.support.text import download, text_of
from tests.turns.games import DAY, by_turns, notices, wait


def test_the_button_opens_a_room_of_four_rounds_whose_time_the_host_can_change(ann_client, root):
    room = ann_client.post("/play/turns/").url
    game = Game.objects.get()
    assert (room, game.move_hours, game.rules.max_rounds) == (game.get_absolute_url(), 24, 4)
    admin_page = client_of(root).get(f"/admin/games/game/{game.pk}/change/")
    assert "By turns, 1 day for a move" in text_of(admin_page)
    for sent, kept in (("168", 168), (None, 168), ("5", 168), ("", None), ("12", 12)):
        ann_client.post(
            f"{room}settings/", ROOM_FORM | ({} if sent is None else {"move_hours": sent})
        )
        assert Game.objects.get().move_hours == kept
    rooms.start_now(token=game.token, player_id=game.host_id)
    (row,) = csv.DictReader(download(ann_client, "/history/games.csv").splitlines())
    assert row["move_hours"] == "12"


def test_a_room_waits_weeks_for_friends_who_need_not_be_there_at_the_start(clock, people):
    host, *friends = people
    token = rooms.open_room(host=host, move_hours=24).token
    attendance.set_online(token=token, player_id=host.pk, online=False)
    for friend in friends:
        with pytest.raises(RefusedError):
            rooms.start_now(token=token, player_id=friends[0].pk)
        assert wait(clock, token, 9 * DAY) == []
        rooms.join_room(token=token, player=friend)
        assert notices(host) == ["your_turn"]
    rooms.start_now(token=token, player_id=friends[0].pk)
    table = read_table(token)
    assert (table.game.host_id, [seat.player for seat in table.seats]) == (host.pk, people)
    assert [notices(each) for each in people] == [["your_turn"]] * 4


def test_joining_and_leaving_again_and_again_cannot_flood_the_host(clock, settings, ann, bob):
    settings.HEARTS_ORIGIN = "https://hearts.example"
    User.objects.filter(pk=ann.pk).update(email="ann@example.org", email_state=EmailState.CONFIRMED)
    token = by_turns(ann, start=False)
    for _ in range(FROM_ONE_SENDER + 1):
        rooms.join_room(token=token, player=bob)
        deliver()
        seating.leave_table(token=token, player_id=bob.pk)
        clock.shift(MailWay.gap)
    assert len(mail.outbox) == FROM_ONE_SENDER


def test_a_room_that_is_never_started_ends_after_thirty_days(clock, ann, bob):
    token = by_turns(ann, bob, start=False)
    wait(clock, token, 30 * DAY)
    assert (read_table(token).game.status, notices(ann)) == (Status.ABANDONED, [])


def test_nobody_can_pause_it_or_hand_a_seat_to_a_computer(ann, bob):
    token = by_turns(ann, bob)
    with pytest.raises(RefusedError, match="waits for everyone"):
        pausing.pause_game(token=token, player_id=bob.pk)
    with pytest.raises(RefusedError, match="waits for everyone"):
        rooms.lend_seat(token=token, player_id=ann.pk, person_id=bob.pk)


def miss_the_pass(clock, token, move_time):
    """Let every person's clock run out, and then move for the host until seat 1 is awaited."""
    wait(clock, token, move_time + timedelta(minutes=1))
    while (table := read_table(token)).to_act != (1,):
        if 0 in table.to_act:
            tables.move(token, table.seats[0].player)
        wait(clock, token, timedelta(minutes=1))


def test_a_guests_seat_is_open_to_a_claim_only_from_a_missed_move_to_their_next(clock, ann):
    holder, claimant = guest(), guest()
    token = by_turns(ann, holder)
    with pytest.raises(RefusedError):
        claims.claim_seat(token=token, player=claimant, seat_index=1)
    miss_the_pass(clock, token, DAY)
    assert [seat.index for seat in claims.claimable_seats(read_table(token), claimant.pk)] == [1]
    tables.move(token, holder)
    assert claims.claimable_seats(read_table(token), claimant.pk) == []


def test_a_claim_waits_for_the_host_and_is_dropped_when_the_guest_comes(clock, ann):
    holder, claimant = guest(), guest()
    token = by_turns(ann, holder, hours=72)
    miss_the_pass(clock, token, 3 * DAY)
    claims.claim_seat(token=token, player=claimant, seat_index=1)
    attendance.set_online(token=token, player_id=holder.pk, online=True)
    assert not claims.claim_of(read_table(token), claimant.pk)
    claims.claim_seat(token=token, player=claimant, seat_index=1)
    wait(clock, token, 2 * DAY)
    claims.answer_claim(token=token, player_id=ann.pk, person_id=claimant.pk, let_in=True)
    assert (notices(holder), notices(claimant)) == ([], ["your_turn"])


def test_every_way_into_a_game_by_turns_has_the_limit(monkeypatch, ann, bob):
    ended, live = by_turns(ann), tables.room(ann, bob)
    administration.end(token=ended)
    monkeypatch.setattr(opening, "MAX_GAMES_BY_TURNS", 1)
    by_turns(ann)
    for refused in (
        lambda: rooms.open_room(host=ann, move_hours=24),
        lambda: rooms.join_room(token=by_turns(bob, start=False), player=ann),
        lambda: rematch.play_again(token=ended, player_id=ann.pk),
        lambda: switching.propose(token=live, player_id=ann.pk, hours=24),
        lambda: by_turns(ann),
    ):
        with pytest.raises(RefusedError, match="1 games by turns"):
            refused()
    assert tables.room(ann)


def test_the_waiting_list_is_no_way_round_the_limit(monkeypatch, people):
    token, keen = by_turns(*people, start=False), guest()
    waitlist.join_waitlist(token=token, player=keen)
    by_turns(keen)
    monkeypatch.setattr(opening, "MAX_GAMES_BY_TURNS", 1)
    seating.leave_table(token=token, player_id=people[1].pk)
    assert read_table(token).seat_of(keen.pk) is None


def test_a_paused_game_goes_on_by_turns_once_all_agree_and_back_again(clock, ann, bob, cy):
    token = tables.room(ann, bob, cy)
    rooms.lend_seat(token=token, player_id=ann.pk, person_id=cy.pk)
    pausing.pause_game(token=token, player_id=ann.pk)
    switching.propose(token=token, player_id=ann.pk, hours=72)
    with pytest.raises(LateError):
        switching.agree(token=token, player_id=bob.pk, hours=24)
    switching.agree(token=token, player_id=bob.pk, hours=72)
    assert not read_table(token).game.by_turns
    switching.agree(token=token, player_id=cy.pk, hours=72)
    table = read_table(token)
    assert (table.game.status, table.game.move_hours) == (Status.PLAYING, 72)
    assert table.seats[2].attendance == Attendance.PRESENT
    assert notices(cy) == ["your_turn"]

    wait(clock, token, DAY)
    for each in (ann, bob, cy):
        switching.propose(token=token, player_id=each.pk, hours=switching.LIVE)
    assert read_table(token).game.has_clocks
    assert notices(cy) == turns.waiting_for(cy) == wait(clock, token, timedelta(seconds=10)) == []


def test_a_proposal_ends_with_one_refusal_and_one_to_go_live_also_with_time(clock, ann, bob):
    token = by_turns(ann, bob)
    for ending in (
        lambda: switching.decline(token=token, player_id=bob.pk),
        lambda: wait(clock, token, timedelta(minutes=11)),
    ):
        switching.propose(token=token, player_id=ann.pk, hours=switching.LIVE)
        ending()
        with pytest.raises(LateError):
            switching.agree(token=token, player_id=bob.pk, hours=switching.LIVE)


def test_the_switch_comes_when_the_last_undecided_player_leaves(ann, bob):
    token = tables.room(ann, bob)
    switching.propose(token=token, player_id=ann.pk, hours=24)
    seating.leave_table(token=token, player_id=bob.pk)
    assert read_table(token).game.by_turns


def test_public_and_solo_games_stay_live(ann, bob):
    for token in (tables.public_game(ann, bob), tables.solo_game(ann)):
        with pytest.raises(RefusedError, match="cannot be played by turns"):
            switching.propose(token=token, player_id=ann.pk, hours=24)


def test_a_room_that_goes_live_after_days_does_not_expire_at_once(clock, ann):
    token = by_turns(ann, start=False)
    wait(clock, token, 5 * DAY)
    live = rooms.RoomSettings.default()
    rooms.configure_room(token=token, player_id=ann.pk, game_rules=Rules(), room=live)
    assert wait(clock, token, DAY / 2) == []


def test_someone_who_takes_over_a_seat_gets_a_whole_clock_and_its_reminder(clock, ann):
    holder, claimant = guest(), guest()
    token = by_turns(ann, holder)
    miss_the_pass(clock, token, DAY)
    wait(clock, token, DAY * 0.8)
    claims.claim_seat(token=token, player=claimant, seat_index=1)
    claims.answer_claim(token=token, player_id=ann.pk, person_id=claimant.pk, let_in=True)
    assert notices(claimant) == ["your_turn"]
    wait(clock, token, DAY * 0.9)
    assert notices(claimant) == ["clock"]
