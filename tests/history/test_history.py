from datetime import UTC, datetime

import pytest

from accounts.models import User
from games import rules
from games.models import Participant
from games.services.archive import history
from games.services.modes import solo
from games.services.play import seating
from tests.support.text import text_of

from .games import ONE_ROUND, friends_game, one_suit_each, play, solo_game

CHIPS = rules.Rules(rules.Variant.TRADITIONAL, max_rounds=1)
NO_PASS = rules.Rules(max_rounds=1, passing=rules.Passing.NONE)


def listed(client, **query):
    return [entry.game for entry in client.get("/history/", query).context["entries"]]


@pytest.mark.django_db
@pytest.mark.parametrize(
    "path", ["/history/", "/history/statistics/", "/history/data/", "/leaderboard/", "/daily/"]
)
def test_a_visitor_gets_a_page_and_becomes_nobody(client, path):
    assert client.get(path).status_code == 200
    assert not User.objects.exists()


def test_a_game_is_listed_with_its_company_place_and_score(ann_client, ann, bob):
    play(solo_game(ann, NO_PASS, deals={1: one_suit_each(1)}))
    friends_game(bob, ann)
    solo_game(bob, CHIPS)
    text = text_of(ann_client.get("/history/")).partition("Show games")[2]
    assert "In play 0 points With friends: Bob and 2 Medium computers" in text
    assert "2nd place Black Lady, 1 round 26 points 3 Easy computers" in text
    assert text.index("Bob") < text.index("Easy")
    assert "Chip pool" not in text


def test_filters(ann_client, ann, bob, monkeypatch):
    won = play(solo_game(ann, NO_PASS, deals={1: one_suit_each(0)}))
    lost = play(solo_game(ann, NO_PASS, deals={1: one_suit_each(1)}))
    given_up = solo_game(ann, CHIPS)
    seating.leave_table(token=given_up.token, player_id=ann.pk)
    guest = User.objects.create_guest()
    with_bob, with_guest = friends_game(bob, ann), friends_game(ann, guest)

    assert listed(ann_client, variant="traditional") == [given_up]
    assert listed(ann_client, result="won") == [won]
    assert listed(ann_client, result="lost") == [lost]
    assert listed(ann_client, result="left") == [given_up]
    assert (
        listed(ann_client, result="open")
        == listed(ann_client, kind="friends")
        == [with_guest, with_bob]
    )
    for few in (200, 0):
        monkeypatch.setattr(history, "FEW_GAMES", few)
        assert (
            listed(ann_client, opponent=" BOB ") == listed(ann_client, opponent="bo") == [with_bob]
        )
        assert listed(ann_client, opponent=guest.name) == [with_guest]
        assert (
            listed(ann_client, opponent="bob", result="won")
            == listed(ann_client, opponent="%")
            == []
        )


def test_computers_are_found_by_their_level(ann_client, ann):
    easy, medium = solo_game(ann, level="easy"), solo_game(ann, level="medium")
    assert listed(ann_client, opponent="EASY") == [easy]
    assert listed(ann_client, opponent=" Medium computers") == [medium]
    assert listed(ann_client, opponent="hard") == []


def test_a_day_is_the_viewers_day(ann_client, ann):
    game = solo_game(ann)
    Participant.objects.update(joined_at=datetime(2026, 3, 1, 23, 30, tzinfo=UTC))
    first, second = ({"since": day, "until": day} for day in ("2026-03-01", "2 March 2026"))
    assert listed(ann_client, **first) == listed(ann_client, **second, zone="Asia/Tokyo") == [game]
    assert listed(ann_client, **second) == listed(ann_client, **first, zone="Asia/Tokyo") == []


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"since": "01/02/2026"}, "year-month-day"),
        ({"until": "9999-12-31"}, "between the years"),
        ({"since": "2026-02-02", "until": "2026-02-01"}, "before the first date"),
        ({"variant": "bridge"}, "not one of the available choices"),
        ({"opponent": "a\0"}, "Null characters"),
        ({"zone": "../x"}, "In play"),
        ({"zone": "Asia"}, "In play"),
        ({"zone": "\0"}, "In play"),
        ({"before": "\0"}, "In play"),
    ],
)
def test_a_bad_filter_is_explained_or_does_no_harm(ann_client, ann, query, said):
    solo_game(ann)
    assert said in text_of(ann_client.get("/history/", query))


def test_pages_miss_and_repeat_nothing_in_a_fixed_number_of_queries(
    ann_client, ann, django_assert_max_num_queries
):
    games = [solo_game(ann) for _ in range(25)][::-1]
    Participant.objects.update(joined_at=datetime(2026, 3, 1, tzinfo=UTC))
    with django_assert_max_num_queries(6):
        first = ann_client.get("/history/", {"variant": "black_lady"})
    assert [entry.game for entry in first.context["entries"]] == games[:20]
    assert f"?variant=black_lady&amp;before={games[19].token}" in first.content.decode()
    assert listed(ann_client, before=games[19].token) == games[20:]
    assert listed(ann_client, after=games[20].token) == games[:20]
    assert "Older" not in text_of(ann_client.get("/history/", {"before": games[19].token}))


def summary_of(client, game):
    return text_of(client.get(f"/games/{game.token}/summary/"))


def test_a_score_sheet_tells_of_a_moon_and_draws_the_totals(ann_client, ann):
    text = summary_of(
        ann_client, game := play(solo_game(ann, NO_PASS, deals={1: one_suit_each(1)}))
    )
    moon = f"{game.seats.all()[1].name} took all 13 hearts and the queen, a moon"
    assert f"1 no pass 26 +26 0 0 26 +26 26 +26 {moon}: everyone else adds 26." in text
    assert "Ann: from 0 to 26" in ann_client.get(f"/games/{game.token}/summary/").content.decode()


@pytest.mark.parametrize("game_rules", [NO_PASS, CHIPS])
def test_each_round_of_a_score_sheet_leads_to_its_replay(ann_client, ann, game_rules):
    game = play(solo_game(ann, game_rules))
    page = ann_client.get(f"/games/{game.token}/summary/").text
    assert f'href="/games/{game.token}/review/?round=1"' in page


def test_a_games_page_tells_of_aids_and_departures(ann_client, ann, bob):
    aided, shared = solo_game(ann, ONE_ROUND), friends_game(ann, bob)
    solo.show_counter(token=aided.token, player_id=ann.pk)
    seating.leave_table(token=aided.token, player_id=ann.pk)
    seating.leave_table(token=shared.token, player_id=bob.pk)
    assert "was given up" in summary_of(ann_client, aided)
    assert "Played with the card counter" in summary_of(ann_client, aided)
    assert "Bob left the game" in summary_of(ann_client, shared)
