"""Friends' rooms, matchmaking, rematches and chat."""

import pytest

from accounts.models import User
from games.models import ChatMessage, Game
from games.rules import Rules, Variant
from games.services.core.deadlines import Task, next_deadline
from games.services.core.errors import RefusedError
from games.services.core.reading import load_table, read_table
from games.services.modes import matchmaking, rematch, rooms
from games.services.ops import accounts
from games.services.play import attendance, chat, seating
from tests.support.people import person
from tests.support.tables import do_duty, play_until, public_game, room, solo_game


def sitting(token):
    return [seat.player for seat in load_table(token).seats]


def find(player, queue="black_lady_100"):
    token = matchmaking.find_table(player=player, queue=queue).token
    attendance.set_online(token=token, player_id=player.pk, online=True)
    return token


@pytest.mark.parametrize("typed", ["acd-479", " A C D 4 7 9 ", "ACD–479", "ＡＣＤ４７９"])
def test_codes_as_people_type_them(typed):
    assert rooms.clean_code(typed) == "ACD479"


def test_a_room_holds_four_and_each_once(ann, bob):
    token = room(ann, bob, person(), person(), start=False)
    rooms.join_room(token=token, player=bob)
    with pytest.raises(RefusedError, match="full"):
        rooms.join_room(token=token, player=person())


def test_the_host_arranges_removes_and_starts(ann, bob, cy):
    token = room(ann, bob, cy, start=False, rules=Rules(Variant.TRADITIONAL, chips=7))
    rooms.swap_seats(token=token, player_id=ann.pk, first=1, second=2)
    rooms.swap_seats(token=token, player_id=ann.pk, first=0, second=3)
    assert sitting(token) == [None, cy, bob, ann]
    rooms.remove_person(token=token, player_id=ann.pk, person_id=cy.pk)
    with pytest.raises(RefusedError, match="removed you"):
        rooms.join_room(token=token, player=cy)
    with pytest.raises(RefusedError, match="Only the host"):
        rooms.start_now(token=token, player_id=bob.pk)
    rooms.start_now(token=token, player_id=ann.pk)
    assert read_table(token).standing.chips == (7, 7, 7, 7)
    with pytest.raises(RefusedError, match="under way"):
        rooms.swap_seats(token=token, player_id=ann.pk, first=2, second=3)


def test_hosting_passes_on_and_an_empty_room_closes(ann, bob):
    token = room(ann, bob, start=False)
    seating.leave_table(token=token, player_id=ann.pk)
    assert Game.objects.get().host == bob
    seating.leave_table(token=token, player_id=bob.pk)
    assert Game.objects.get().status == "abandoned"


def test_whoever_held_a_seat_can_only_get_that_seat_back(ann, bob, cy):
    token = room(ann, bob)
    seating.leave_table(token=token, player_id=bob.pk)
    with pytest.raises(RefusedError):
        rooms.join_room(token=token, player=bob, seat_index=2)
    rooms.join_room(token=token, player=cy, seat_index=3)
    rooms.join_room(token=token, player=bob)
    assert sitting(token) == [ann, bob, None, cy]
    assert Game.objects.get().participants.filter(ended_at=None).count() == 3


def test_queues_do_not_mix_and_a_person_waits_at_one_table(ann, bob, cy):
    token = find(ann)
    assert find(ann) == find(bob) == token
    chips = find(cy, "chips")
    assert find(bob, "chips") == chips != token
    assert (sitting(token), sitting(chips)) == ([ann, None, None, None], [cy, bob, None, None])


def test_computers_fill_the_table_when_the_wait_is_over_and_four_people_need_none(ann, settings):
    settings.HEARTS_MATCH_SECONDS = 15
    token = find(ann)
    table = read_table(token)
    assert (table.game.due_at - table.game.turn_from).total_seconds() == 15
    for _ in range(3):
        find(person())
    assert next_deadline(read_table(token)).at == table.game.turn_from
    assert do_duty(token).task is Task.START
    assert find(ann) == token != find(person())


def test_someone_who_closed_the_tab_is_not_seated_but_a_reload_is(ann, bob, cy):
    (token,) = {find(ann), find(bob), find(cy)}
    for player in (bob, cy):
        attendance.set_online(token=token, player_id=player.pk, online=False)
    attendance.set_online(token=token, player_id=cy.pk, online=True)
    play_until(token, lambda table: table.phase == "pass")
    assert sitting(token) == [ann, None, cy, None]
    assert not bob.participations.exists()


def test_someone_whose_page_never_loaded_is_not_seated(ann, bob):
    token = find(ann)
    matchmaking.find_table(player=bob)
    play_until(token, lambda table: table.phase == "pass")
    assert sitting(token) == [ann, None, None, None]


def test_play_online_keeps_apart_those_who_blocked_each_other(ann, bob):
    token = room(ann, bob)
    chat.block(token=token, player_id=ann.pk, person_id=bob.pk)
    assert find(ann) != find(bob)
    assert find(bob, "chips") != find(ann, "chips")
    chat.unblock(player=ann, block_id=ann.blocks.get().pk)
    assert find(ann, "black_lady_50") == find(bob, "black_lady_50")


def test_a_rematch_takes_the_same_people_to_the_same_seats(ann, bob):
    rules = Rules(max_rounds=1)
    token = room(ann, bob, rules=rules, pace="quick")
    play_until(token)
    (again,) = {rematch.play_again(token=token, player_id=each.pk) for each in (bob, ann, ann)}
    assert (again.rules, again.pace) == (rules, "quick")
    assert sitting(again.token) == [ann, bob, None, None]


def test_no_stranger_is_seated_at_a_public_rematch(ann, bob, cy):
    token = public_game(ann, bob)
    play_until(token)
    again = rematch.play_again(token=token, player_id=ann.pk)
    assert find(cy, "black_lady_50") != again.token
    assert rematch.play_again(token=token, player_id=bob.pk) == again


def test_chat_is_plain_and_limited(ann, bob):
    token = room(ann, bob)
    chat.say(token=token, player_id=ann.pk, text="  <b>hi</b>\n\x00\u202ethere \ud800")
    assert [line.text for line in load_table(token).chat] == ["<b>hi</b> there"]
    with pytest.raises(RefusedError, match="200 characters"):
        chat.say(token=token, player_id=ann.pk, text="x" * 201)
    for _ in range(chat.CHAT_RATE.count):
        chat.say(token=token, player_id=bob.pk, text="hello")
    with pytest.raises(RefusedError, match="wait"):
        chat.say(token=token, player_id=bob.pk, text="hello")


def test_public_tables_have_set_phrases_only(ann, bob):
    token = public_game(ann)
    chat.say(token=token, player_id=ann.pk, text="Good luck!")
    with pytest.raises(RefusedError, match="set phrases"):
        chat.say(token=token, player_id=ann.pk, text="anything")
    with pytest.raises(RefusedError, match="not seated"):
        chat.say(token=token, player_id=bob.pk, text="Good luck!")
    assert ChatMessage.objects.count() == 1


def test_a_guests_games_follow_them_into_an_account(ann, bob):
    guest = User.objects.create_guest()
    alone, hosted, together = solo_game(guest), room(guest, bob), room(ann, guest, bob)
    chat.say(token=hosted, player_id=guest.pk, text="hi")

    accounts.merge_guest(guest=guest, user=ann)
    guest.delete()

    assert sitting(alone)[0] == sitting(hosted)[0] == read_table(hosted).game.host == ann
    assert read_table(hosted).chat[0].author == "Ann"
    assert sitting(together) == [ann, None, bob, None]
    assert ann.participations.count() == 3


def test_a_game_that_is_not_a_room_gives_its_player_no_powers_of_a_host(ann):
    token = solo_game(ann)
    with pytest.raises(RefusedError, match=str(RefusedError("host_only"))):
        rooms.start_for(token=token, player_id=ann.pk, seats=3)
