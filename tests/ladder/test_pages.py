import csv

import pytest

from accounts.models import User
from games.models.ladder.contests import LadderContest
from games.rules import format_cards
from games.services.core.reading import read_table
from games.services.ladder import contests
from tests.ladder.playing import deal, play, play_one, score
from tests.support.bot_accounts import api_client, bot_of
from tests.support.people import client_of

ADD = "/admin/games/laddercontest/add/"
FIELDS = {"name": "=Spring", "named_game": "omnibus", "seats": 4, "deals_each": 2}


def rows_of(response):
    content = b"".join(response) if response.streaming else response.content
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def test_an_administrator_turns_it_on_and_off(staff, ann):
    visitor = client_of(ann)

    def is_shown():
        is_linked = 'href="/ladder/"' in visitor.get("/leaderboard/").text
        assert visitor.get("/ladder/").status_code == (200 if is_linked else 404)
        return is_linked

    assert not is_shown()
    staff.post("/admin/games/ladder/1/change/", {"is_on": "on"})
    assert is_shown()
    staff.post("/admin/games/ladder/1/change/", {})
    assert not is_shown()
    download = f"/ladder/{LadderContest.objects.get().pk}/results.csv"
    assert [each.get(download).status_code for each in (visitor, staff)] == [404, 200]


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_a_teacher_runs_a_contest(staff, alpha, beta, ann):
    staff.post(ADD, FIELDS)
    contest = LadderContest.objects.get()
    for _ in range(3):
        play_one(level="easy")
    page = staff.get("/ladder/").text
    assert (page.count("Connected"), page.count("place-disc--1")) == (2, 1)
    assert "Omnibus for 4 players, 2 deals" in page
    assert page.index(alpha.name) < page.index(beta.name)

    close = {"action": "close", "_selected_action": contest.pk}
    staff.post("/admin/games/laddercontest/", close)
    assert deal() is None
    staff.post(ADD, FIELDS | {"name": "Autumn"})
    assert contest.get_absolute_url() in staff.get("/ladder/").text
    first, second = rows_of(staff.get(f"/ladder/{contest.pk}/results.csv"))
    wanted = {"contest": "'=Spring", "place": "1", "bot": "alpha", "owner": "Ann", "deals": "2"}
    assert first.items() >= (wanted | {"complete": "True", "timeouts": "0"}).items()
    assert abs(float(first["margin"])) <= 36
    assert (second["place"], second["complete"], second["error"]) == ("", "False", "")
    assert rows_of(client_of(ann).get("/history/ladder.csv")) == [first]

    staff.post(f"/admin/games/laddercontest/{contest.pk}/delete/", {"post": "yes"})
    assert LadderContest.objects.get().name == "Autumn"


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"named_game": "partners", "seats": 5}, "seats"),
        ({"named_game": "traditional"}, "named_game"),
        ({"deals_each": 10**6}, "deals_each"),
        ({"ends_at_0": "2020-01-01", "ends_at_1": "12:00"}, "ends_at"),
    ],
)
def test_a_contest_that_cannot_be_played_is_refused(staff, wrong, field):
    assert list(staff.post(ADD, FIELDS | wrong).context["adminform"].form.errors) == [field]
    assert not contests.is_on()


def test_a_game_shows_its_cards_only_once_it_is_over(contest, alpha, ann_client):
    token = deal()
    hands = [format_cards(hand) for hand in read_table(token).round.dealt]
    entry, record = alpha.ladder_entries.get().get_absolute_url(), f"/games/{token}/record.json"
    assert token not in ann_client.get(entry).text
    assert ann_client.get(record).json()["rounds"] == []
    play(token)
    score()
    assert all(hand in ann_client.get(record).text for hand in hands)
    review = f"/games/{token}/review/?seat={read_table(token).seat_of(alpha.pk).index}"
    assert review in ann_client.get(entry).text
    assert entry in ann_client.get("/players/alpha/").text
    for path in (review, f"/games/{token}/", f"/games/{token}/summary/"):
        assert alpha.name in ann_client.get(path).text


def test_no_page_or_reply_shows_a_hand_of_a_deal_in_play(contest, alpha, beta, ann, ann_client):
    token = deal()
    table, entry = read_table(token), alpha.ladder_entries.get()
    own = table.seat_of(alpha.pk).index
    pages = ("", "summary/", "review/", f"review/?seat={own}", "record.json", "review/retry/")
    seen = [ann_client.get(f"/games/{token}/{page}", follow=True) for page in pages]
    seen += [ann_client.get(path) for path in ("/ladder/", entry.get_absolute_url())]
    for caller in map(api_client, (alpha, bot_of(ann), beta, ann)):
        seen += [caller.get(f"/api/v1/games/{token}{end}") for end in ("", "/record", "/review")]
    seen += [api_client(other).get("/api/v1/turns") for other in (bot_of(ann), beta)]
    assert {response.status_code for response in seen} == {200, 403}
    for response in seen:
        assert "data-card=" not in response.text
        assert not [hand for hand in table.round.dealt if format_cards(hand) in response.text]
    asked = api_client(alpha).get("/api/v1/turns").text
    assert {i for i, hand in enumerate(table.round.dealt) if format_cards(hand) in asked} <= {own}


def test_only_its_owner_keeps_a_bot_out(contest, alpha, ann_client, bob):
    address = f"/ladder/bots/{alpha.pk}/"
    assert client_of(bob).post(address, {"takes_part": "no"}).status_code == 404
    assert "Kept out" in ann_client.post(address, {"takes_part": "no"}, follow=True).text
    assert deal() is None
    ann_client.post(address, {"takes_part": "yes"})
    assert deal()


def test_a_suspended_owners_bot_is_not_listed(contest, alpha, ann, client):
    play_one()
    assert alpha.name in client.get("/ladder/").text
    User.objects.filter(pk=ann.pk).update(is_active=False)
    assert alpha.name not in client.get("/ladder/").text
    assert deal() is None


def test_an_owner_can_tell_a_ladder_game_from_the_bots_others(contest, alpha, ann_client):
    token = deal()
    assert f'<a href="/games/{token}/">Bot ladder</a>' in ann_client.get("/accounts/bots/").text
