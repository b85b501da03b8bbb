"""Mutes, blocks, names and rematches: a table shows what is stored, wherever it was changed."""

import pytest
from django.core.exceptions import ValidationError

from accounts.forms import NicknameForm
from accounts.models import User
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.moderation import administration
from games.services.modes import matchmaking, rooms
from games.services.ops import accounts
from games.services.play import attendance, chat, seating
from tests.support.pages import TablePage
from tests.support.people import guest, person
from tests.support.tables import room


def hears(token, listener, speaker):
    text = f"line {len(read_table(token).chat)}"
    chat.say(token=token, player_id=speaker.pk, text=text)
    return text in TablePage(token, listener).text("chat")


def rename(player, nickname):
    form = NicknameForm({"nickname": nickname}, instance=User.objects.get(pk=player.pk))
    assert form.is_valid()
    form.save()


def test_a_block_holds_at_every_table_until_it_is_lifted(ann, bob):
    here, there = room(ann, bob), room(ann, bob)
    TablePage(here, ann).press("block")
    chat.set_muted(token=here, player_id=ann.pk, person_id=bob.pk, muted=False)
    assert not hears(here, ann, bob)
    assert not hears(there, ann, bob)
    chat.unblock(player=ann, block_id=ann.blocks.get().pk)
    assert hears(here, ann, bob)
    assert hears(there, ann, bob)


def test_a_mute_outlasts_a_block_and_follows_to_the_rematch(ann, bob):
    token = room(ann, bob)
    for action in ("mute", "block", "unblock"):
        TablePage(token, ann).press(action)
    assert not hears(token, ann, bob)
    assert hears(room(ann, bob), ann, bob)
    administration.end(token=token)
    (again,) = {TablePage(token, each).press("again").token for each in (ann, bob)}
    assert not hears(again, ann, bob)


@pytest.mark.parametrize("action", ["mute", "block"])
def test_signing_in_shakes_off_neither(ann, bob, action):
    visitor = guest()
    token = room(ann, visitor)
    for each in (ann, visitor):
        TablePage(token, each).press(action)
    accounts.merge_guest(guest=visitor, user=bob)
    visitor.delete()
    assert not hears(token, ann, bob)
    assert not hears(token, bob, ann)


def test_an_accounts_blocks_hold_once_it_signs_in(ann, bob):
    TablePage(room(ann, bob), ann).press("block")
    visitor = guest()
    token = room(visitor, bob)
    accounts.merge_guest(guest=visitor, user=ann)
    assert not hears(token, ann, bob)


def test_a_guest_cannot_take_a_neighbours_name():
    dee, other = guest("Dee"), guest("Flo")
    token = room(dee, other)
    for _ in ("in play", "just ended"):
        with pytest.raises(ValidationError, match="already called"):
            rename(other, " dEE ")
        assert User.objects.get(pk=other.pk).name == read_table(token).seats[1].name == "Flo"
        if read_table(token).game.is_open:
            administration.end(token=token)


def test_no_way_to_a_seat_gives_two_people_one_name():
    token = room(guest("Dee"), start=False)
    with pytest.raises(RefusedError, match="already called"):
        rooms.join_room(token=token, player=guest("dee"))
    assert len({matchmaking.find_table(player=guest("Flo")).token for _ in range(2)}) == 2
    rooms.join_room(token=token, player=person("Dee"))
    assert [seat.name for seat in read_table(token).people] == ["Dee 2", "Dee"]


def test_a_rematch_is_on_offer_only_while_it_is_there(ann, bob):
    token = room(ann, bob)
    administration.end(token=token)
    again = TablePage(token, ann).press("again").token
    assert "Ann wants a rematch" in TablePage(token, bob).text("sheet")
    rooms.start_now(token=again, player_id=ann.pk)
    assert "The rematch has begun" in TablePage(token, bob).text("sheet")
    seating.leave_table(token=again, player_id=ann.pk)
    assert "rematch" not in TablePage(token, bob).text("sheet")


def test_the_pause_is_not_blamed_on_whoever_has_the_seat_now(ann, bob, cy):
    token = room(ann, bob)
    TablePage(token, bob).press("pause")
    assert "Bob paused it" in TablePage(token, ann).text("banner")
    seating.leave_table(token=token, player_id=bob.pk)
    rooms.join_room(token=token, player=cy, seat_index=1)
    assert "Someone who has since left paused it" in TablePage(token, ann).text("banner")


def test_a_newcomer_sets_a_deserted_game_going(ann, bob, cy):
    token = room(ann, bob)
    rooms.lend_seat(token=token, player_id=ann.pk, person_id=bob.pk)
    seating.leave_table(token=token, player_id=ann.pk)
    assert read_table(token).game.status == "paused"
    rooms.join_room(token=token, player=cy)
    assert "Not here yet" in TablePage(token, bob).text("people")
    attendance.set_online(token=token, player_id=cy.pk, online=True)
    assert (read_table(token).game.status, read_table(token).game.host) == ("playing", cy)
