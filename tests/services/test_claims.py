"""A guest who changes device asks for their seat, and only the one who is let in gets it."""

from importlib import import_module

import pytest
from django.apps import apps

from games.models import Seat
from games.services.core.deadlines import Task
from games.services.core.errors import RefusedError
from games.services.core.reading import load_table, read_table
from games.services.modes import claims, rooms
from games.services.play import attendance, chat, seating
from tests.support.pages import TablePage
from tests.support.people import client_of, guest
from tests.support.tables import do_duty, room

NO_CLOCKS = {"card_seconds": None, "pass_seconds": None}


@pytest.fixture
def asked(ann):
    """Dee's phone has died, and her laptop asks for the seat."""
    phone, laptop = guest("Dee"), guest()
    token = room(ann, phone, **NO_CLOCKS)
    with pytest.raises(RefusedError, match="is at the table"):
        claims.claim_seat(token=token, player=laptop, seat_index=1)
    attendance.set_online(token=token, player_id=phone.pk, online=False)
    claims.claim_seat(token=token, player=laptop, seat_index=1)
    return token, phone, laptop


def test_the_host_lets_in_the_one_who_asked(ann, asked):
    token, phone, laptop = asked
    chat.set_muted(token=token, player_id=ann.pk, person_id=phone.pk, muted=True)
    hand, host = TablePage(token, phone).hand, TablePage(token, ann)
    assert str(claims.claim_number(laptop.pk)) in host.text("banner")
    assert not TablePage(token, laptop).hand
    host.press("let_in")
    assert TablePage(token, laptop).hand == hand
    assert read_table(token).seats[1].name == "Dee"
    assert not read_table(token).hears(ann.pk, laptop.pk)
    assert not TablePage(token, phone).hand
    with pytest.raises(RefusedError):
        rooms.join_room(token=token, player=phone, seat_index=2)


def test_the_code_alone_takes_nobodys_seat(ann, asked):
    token, _, laptop = asked
    stale, stranger = TablePage(token, ann), guest()
    with pytest.raises(RefusedError, match="taken"):
        rooms.join_room(token=token, player=stranger, seat_index=1)
    with pytest.raises(RefusedError, match="Someone else is asking"):
        claims.claim_seat(token=token, player=stranger, seat_index=1)
    claims.withdraw_claim(token=token, player_id=laptop.pk)
    claims.claim_seat(token=token, player=stranger, seat_index=1)
    with pytest.raises(RefusedError, match="withdrawn"):
        stale.press("let_in")
    assert not TablePage(token, stranger).hand


@pytest.mark.parametrize("end", ["back", "expired", "refused", "sat elsewhere"])
def test_a_claim_ends(ann, asked, end):
    token, phone, laptop = asked
    stale = TablePage(token, ann)
    if end == "back":
        attendance.set_online(token=token, player_id=phone.pk, online=True)
    elif end == "expired":
        while do_duty(token).task is not Task.DROP_CLAIM:
            pass
    elif end == "refused":
        stale.press("turn_down")
    else:
        rooms.join_room(token=token, player=laptop, seat_index=2)
    assert not TablePage(token, ann).offers("let_in")
    with pytest.raises(RefusedError):
        stale.press("let_in")
    assert read_table(token).seats[1].player == phone


def test_a_guest_who_hosts_is_let_in_by_another_player(ann, bob):
    phone, laptop = guest(), guest()
    token = room(phone, ann, bob)
    attendance.set_online(token=token, player_id=phone.pk, online=False)
    claims.claim_seat(token=token, player=laptop, seat_index=0)
    with pytest.raises(RefusedError, match="must answer that request"):
        claims.answer_claim(token=token, player_id=bob.pk, person_id=laptop.pk, let_in=True)
    TablePage(token, ann).press("let_in")
    assert read_table(token).seats[0].player == read_table(token).game.host == laptop


def test_an_account_signs_in_instead(ann, bob):
    token = room(ann, bob)
    attendance.set_online(token=token, player_id=bob.pk, online=False)
    assert not claims.claimable_seats(read_table(token), guest().pk)


@pytest.mark.parametrize("started", [True, False])
def test_a_newcomer_cannot_vouch_even_as_the_host(started):
    host, asker, accomplice = guest("Dee"), guest(), guest("Mal")
    token = room(host, start=started, **NO_CLOCKS)
    attendance.set_online(token=token, player_id=host.pk, online=False)
    claims.claim_seat(token=token, player=asker, seat_index=0)
    rooms.join_room(token=token, player=accomplice)
    attendance.set_online(token=token, player_id=accomplice.pk, online=True)
    while do_duty(token).task is not Task.NEW_HOST:
        pass
    assert not TablePage(token, accomplice).offers("let_in")
    with pytest.raises(RefusedError, match="must answer that request"):
        claims.answer_claim(token=token, player_id=accomplice.pk, person_id=asker.pk, let_in=True)
    assert read_table(token).seats[0].player == host
    assert "Use another device" in invitation(token, asker)


def invitation(token, player, **fields):
    browser, url = client_of(player), f"/join/{read_table(token).game.code}/"
    return (browser.post if fields else browser.get)(url, fields, follow=True).content.decode()


@pytest.mark.parametrize("since", ["nothing", "moved again", "left", "left and was replaced"])
def test_the_first_browser_takes_its_seat_back(ann, bob, asked, since):
    token, phone, laptop = asked
    hand = TablePage(token, phone).hand
    TablePage(token, ann).press("let_in")
    if since == "moved again":
        claims.claim_seat(token=token, player=guest(), seat_index=1)
        TablePage(token, ann).press("let_in")
    elif since != "nothing":
        seating.leave_table(token=token, player_id=laptop.pk)
    if since == "left and was replaced":
        rooms.join_room(token=token, player=bob, seat_index=1)
    assert "Take my seat back" in client_of(phone).get(f"/games/{token}/").content.decode()
    invitation(token, phone, take_back="")
    assert TablePage(token, phone).hand == hand
    assert [seat.player for seat in read_table(token).people] == [ann, phone]
    assert "no seat to take back" in invitation(token, laptop, take_back="")


def test_the_first_browser_takes_its_room_back_before_the_deal(ann):
    phone, laptop = guest("Dee"), guest()
    token = room(phone, ann, start=False)
    attendance.set_online(token=token, player_id=phone.pk, online=False)
    claims.claim_seat(token=token, player=laptop, seat_index=0)
    TablePage(token, ann).press("let_in")
    rooms.swap_seats(token=token, player_id=laptop.pk, first=0, second=3)
    assert "Take my seat back" in invitation(token, phone, nickname="Dee")
    invitation(token, phone, take_back="")
    assert read_table(token).seats[3].player == read_table(token).game.host == phone


def test_nobody_is_led_from_their_own_seat_into_a_computers(ann, asked):
    token, phone, laptop = asked
    assert "Asking for" in invitation(token, laptop, seat="2")
    attendance.set_online(token=token, player_id=phone.pk, online=True)
    page = invitation(token, laptop)
    assert page.index("Use another device") < page.index("Take over a computer")
    assert "If that player is you" in invitation(token, laptop, nickname="dee", seat="2")
    assert "This game has started" in invitation(token, laptop, before_deal="")
    assert [seat.player for seat in read_table(token).people] == [ann, phone]


def test_an_upgrade_finds_when_people_sat_down_and_whose_seat_was_moved(ann, asked):
    token, phone, laptop = asked
    TablePage(token, ann).press("let_in")
    rooms.join_room(token=token, player=guest("Late"), seat_index=2)
    Seat.objects.update(seated_at=None, first_holder=None)
    import_module("games.migrations.0012_fill_new_fields").fill_first_holders(apps, None)
    table = load_table(token)
    assert [seat.first_holder_id for seat in table.seats] == [None, phone.pk, None, None]
    assert claims.vouchers_for(table, table.seat_of(laptop.pk)) == [table.seat_of(ann.pk)]


def test_someone_who_was_let_in_cannot_let_in_another(ann):
    dee, eve, laptop, accomplice = guest("Dee"), guest("Eve"), guest(), guest()
    token = room(ann, dee, eve, **NO_CLOCKS)
    attendance.set_online(token=token, player_id=dee.pk, online=False)
    claims.claim_seat(token=token, player=laptop, seat_index=1)
    TablePage(token, ann).press("let_in")
    attendance.set_online(token=token, player_id=laptop.pk, online=True)
    attendance.set_online(token=token, player_id=eve.pk, online=False)
    claims.claim_seat(token=token, player=accomplice, seat_index=2)
    table = read_table(token)
    assert [seat.player for seat in claims.vouchers_for(table, table.seats[2])] == [ann]
