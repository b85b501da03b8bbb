"""A pad for six, for partners, and for other card values."""

import pytest

from games.rules import NAMED_GAMES
from games.services.pad import export, result_of
from tests.pad.steps import Phone
from tests.support.text import text_of

pytestmark = pytest.mark.django_db

SIX = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def test_partners_at_six_share_their_totals_and_their_moon(client):
    phone = Phone.start(client, SIX, game="partners", max_rounds=2)
    page = phone.add((4, 0, 0, 0, 9, 0), queen=3)
    assert [(each.name, each.total) for each in page.context["players"]] == [
        ("Ann and Di", 17),
        ("Bo and Ed", 9),
        ("Cy and Flo", 0),
    ]
    assert "Cy and Flo win" in text_of(phone.add((0, 0, 6, 0, 0, 7), queen=5))
    result = result_of(phone.pad)
    assert (result.totals, result.moons) == ((43, 35, 0) * 2, (0, 0, 1) * 2)


def test_partners_need_four_or_six_names(client):
    names = {f"name_{seat}": name for seat, name in enumerate(SIX[:5])}
    page = client.post("/pad/", {"game": "partners", **names})
    assert "Partners need four or six players, not 5." in text_of(page)
    assert 'value="Ed"' in page.text


def test_black_maria_for_three(client):
    phone = Phone.start(client, SIX[:3], game="black_maria")
    assert phone.pad.rules == NAMED_GAMES["black_maria"]
    phone.add((5, 8, 0), queen=2, KS=0, AS=2)
    assert phone.totals == (15, 8, 20)


def test_spot_hearts_asks_who_took_each_heart(client):
    phone = Phone.start(client, game="spot")
    low = {f"{rank}H": 0 for rank in "23456789TJQ"}
    assert "Say who took the ace of hearts and king of hearts." in text_of(phone.add((), **low))
    phone.add((), **low, KH=1, AH=2)
    assert phone.totals == (77, 13, 14, 0)
    assert export(phone.pad)["rounds"][0]["AH"] == 2
    phone.correct(1, (), **low, KH=0, AH=0)
    assert phone.totals == (0, 104, 104, 104)
