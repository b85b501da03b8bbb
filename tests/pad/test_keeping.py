"""Entering and correcting rounds, from one phone and from two."""

import re

import pytest
from django.test import Client

from games.services import pad as pads
from tests.pad.steps import NAMES, Phone
from tests.support.text import text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def phone(client):
    return Phone.start(client, length="other", target=40)


@pytest.fixture
def other(phone):
    return Phone(Client(), phone.path)


def test_a_game_to_its_end(phone):
    assert "Round 1 Pass left" in phone.read()
    assert "Di passes to Ann" in phone.read()
    assert "Round 2 Pass right" in text_of(phone.add((3, "", " 10 ", 0), queen=1))
    assert pads.result_of(phone.pad) is None
    late = phone.open()
    phone.add((0, 0, 0, 13), queen=3)
    assert "Di wins" not in phone.read()
    assert "Di wins Bo reached 40" in text_of(phone.add((0, 1, 0, 12), queen=0)).replace(
        "Ann and ", ""
    )
    result = pads.result_of(phone.pad)
    assert result[1:6] == (NAMES[:4], (4, 3, 2, 1), (42, 40, 36, 12), (0, 0, 0, 1), 3)
    assert "The game is over, so no round was added" in text_of(late((1, 1, 1, 10), queen=0))


def test_chip_pool_shows_the_ante_and_settles_the_pool(client):
    phone = Phone.start(client, variant="traditional", preset="Winner takes all")
    assert "Ante 5, pool 20" in phone.read()
    assert "Ante 5, pool 40" in text_of(phone.add((3, 4, 5, 1)))
    assert "Ann and Bo took no hearts, and won 20 chips each" in text_of(phone.add((0, 0, 9, 4)))
    assert phone.totals == (30, 30, 10, 10)


@pytest.mark.parametrize(
    ("hearts", "queen", "why"),
    [
        ((3, 4, 5, 0), 2, "The hearts make 12, not 13: 1 is missing."),
        ((3, 4, 5, 3), 2, "The hearts make 15, not 13: those are 2 too many."),
        ((3, 4, 5, 1), None, "Say who took the queen of spades."),
        ((3, 4, 7, -1), 2, "Give Di a whole number of hearts, from 0 to 13."),
    ],
)
def test_an_impossible_round_is_refused_and_stays_in_the_form(phone, hearts, queen, why):
    page = phone.add(hearts, queen)
    assert why in text_of(page)
    assert re.findall(r'name="hearts_\d" value="(.*?)"', page.text) == [*map(str, hearts)]
    checked = re.findall(r'name="queen" value="(\d)"[^>]* checked', page.text)
    assert checked == ([] if queen is None else [str(queen)])
    assert phone.pad.rounds == []


def test_a_shooter_chooses_seeing_the_totals(client):
    phone = Phone.start(client, NAMES[:3], moon="shooter_chooses", sun="on", length="50")
    asked = phone.add((0, 13, 0), queen=1)
    assert "The shooter subtracts 26 Totals: Ann 0, Bo −26, Cy 0." in text_of(asked)
    assert "the others add 52 Totals: Ann 52, Bo 0, Cy 52. Bo wins the game." in text_of(asked)
    assert phone.pad.rounds == []
    answer = re.findall(r'name="reading" value="(.*?)"', asked.text)[-1]
    assert "Ann shot the moon!" in text_of(phone.form_in(asked)((13, 0, 0), 0, reading=answer))
    phone.form_in(asked)((0, 13, 0), 1, reading=answer)
    assert phone.totals == (0, -52, 0)
    assert f'value="{answer}" checked' in client.get(phone.round_path(1)).text


def test_rounds_after_an_earlier_end_are_kept_and_can_count_again(phone):
    for hearts, queen in [((12, 1, 0, 0), 0), ((0, 12, 1, 0), 1), ((0, 0, 12, 1), 2)]:
        phone.add(hearts, queen)
    told = text_of(phone.correct(2, (12, 0, 1, 0), 0))
    assert "The game now ends with round 2. The 1 round after it is kept" in told
    assert "Round 3 Hearts: Ann 0, Bo 0, Cy 12, Di 1. Queen of spades: Cy." in phone.read()
    assert pads.result_of(phone.pad).totals == (50, 1, 1, 0)
    told = text_of(phone.correct(2, (0, 12, 1, 0), 1))
    assert "counts again. The game is no longer over" in told
    assert (phone.totals, pads.result_of(phone.pad)) == ((25, 26, 26, 1), None)


def test_a_removed_round_can_be_put_back_in_its_place(phone):
    phone.add((13, 0, 0, 0), 1)
    phone.add((0, 0, 13, 0), 3)
    rounds, path = phone.pad.rounds, phone.round_path(1)
    assert "Put it back as round 1" in text_of(phone.remove(1))
    assert phone.totals == (0, 0, 13, 13)
    for _ in range(2):
        phone.client.post(path + "restore/")
        assert phone.pad.rounds == rounds


def test_one_round_from_two_phones_counts_once(phone, other):
    first, second = phone.open(), other.open()
    first((1, 2, 3, 7), 0)
    for again in (first, second):
        assert "Round 1 was already on the pad" in text_of(again((1, 2, 3, 7), 0))
    assert len(phone.pad.rounds) == 1
    other.add((1, 2, 3, 7), 0)
    assert len(phone.pad.rounds) == 2


def test_other_cards_for_the_same_round_wait_to_be_sent_again(phone, other):
    late = other.open()
    phone.add((1, 2, 3, 7), 0)
    still_late = other.form_in(late((7, 3, 2, 0), 0))  # Putting a slip right changes nothing.
    refused = still_late((7, 3, 2, 1), 0)
    assert "Round 1 has been entered already, with other cards" in text_of(refused)
    assert phone.totals == (14, 2, 3, 7)
    other.form_in(refused)((7, 3, 2, 1), 0)
    assert phone.totals == (34, 5, 5, 8)


def test_two_phones_remove_one_round_and_overwrite_no_correction(phone, other):
    phone.add((1, 2, 3, 7), 0)
    phone.add((13, 0, 0, 0), 3)
    late = other.open(other.round_path(1))
    phone.correct(1, (2, 1, 3, 7), 0)
    assert "corrected since you opened it" in text_of(late((3, 2, 1, 7), 0))
    assert "corrected since you opened it" in text_of(late(to="remove/"))
    assert phone.totals == (28, 1, 3, 20)
    for send in [each.open(each.round_path(1)) for each in (phone, other)]:
        send(to="remove/")
    assert phone.totals == (13, 0, 0, 13)


def test_a_full_pad_takes_no_round(phone, monkeypatch):
    monkeypatch.setattr(pads, "MOST_ROUNDS", 1)
    phone.add((1, 2, 3, 7), 0)
    assert "A pad holds at most 1 rounds" in text_of(phone.add((7, 2, 3, 1), 1))
    assert len(phone.pad.rounds) == 1


def test_a_follower_sees_changes_and_can_make_none(phone):
    pad, follower = phone.pad, Client()
    link = pad.get_absolute_url()
    assert link in phone.client.get(phone.path).text
    assert follower.get(link, {"since": pad.version}).status_code == 204
    for _ in range(3):
        phone.add((1, 2, 3, 7), 0)
    phone.remove(1)
    for client in (follower, phone.client):
        page = client.get(link, {"since": pad.version})
        assert "Round 3" in text_of(page)
        assert pad.key not in page.text
        assert re.findall(r'<form[^>]*action="([^"]*)"|<form', page.text) == ["/accounts/language/"]
    assert pad.key not in follower.get("/pad/", {"like": pad.token}).text
    assert follower.post(f"/pad/{pad.token}/").status_code == 404
