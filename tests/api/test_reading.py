"""History, records, reviews, clubs and the daily deal say what the pages say."""

import csv
from datetime import datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from games.models import DailyAttempt, DailyDeal, today
from games.models.club_nights import Reply
from games.services.archive import review_queue
from games.services.clubs import answers, schedule, standings
from games.services.duplicate import challenges, daily
from tests.clubs.steps import Group
from tests.history.games import play, solo_game
from tests.review import games as reviewed
from tests.support.api import Api, refusal
from tests.support.bot_accounts import bot_of, token_of
from tests.support.people import client_of, person

pytestmark = pytest.mark.django_db


def api_of(user):
    user.secret = token_of(user)
    return Api(user.secret)


def pages(api, route, **query):
    page = api.get(route, **query).json()
    yield page["items"]
    if page["next"] is not None:
        yield from pages(api, route, **query | {"cursor": page["next"]})


def cards_for(user, game):
    """What the record and the review answer."""
    replies = [api_of(user).get(f"games/{game.token}/{part}") for part in ("record", "review")]
    (answer,) = {200 if each.status_code == 200 else refusal(each) for each in replies}
    return answer


def test_history_is_ones_own_and_a_new_game_does_not_shift_its_pages(ann, bob):
    first, *later = play(solo_game(ann)), solo_game(ann), solo_game(ann)
    others, api = solo_game(bob), api_of(ann)
    newest, oldest = pages(api, "history", limit=2)
    assert [each["id"] for each in newest] == [each.token for each in reversed(later)]
    assert (newest[0]["status"], newest[0]["place"], newest[0]["ending"]) == ("playing", None, None)
    played = first.participants.get()
    expected = {"id": first.token, "place": played.place, "total": played.total}
    expected |= {"status": "finished", "ending": "finished", "kind": "computers"}
    assert expected.items() <= oldest[0].items()
    assert oldest[0]["players"][played.seat] == "Ann"

    cursor = api.get("history", limit=2).json()["next"]
    solo_game(ann)
    assert api.get("history", cursor=cursor).json()["items"] == oldest
    assert refusal(api.get("history", cursor=others.token)) == (422, "bad_cursor")


def test_a_record_is_the_pages_and_has_only_finished_rounds(ann, bob):
    game = reviewed.play(reviewed.started(ann), until=reviewed.in_second_round)
    record = api_of(bob).get(f"games/{game.token}/record").json()
    assert record == client_of(bob).get(f"/games/{game.token}/record.json").json()
    assert len(record["rounds"]) == 1
    assert refusal(api_of(bob).get("games/nothing/record")) == (404, "no_such_game")


def test_a_review_gives_what_was_found_and_what_is_still_to_come(monkeypatch, ann):
    game, api = reviewed.finished(ann, seat=2), api_of(ann)
    route = f"games/{game.token}/review"

    def state():
        review = api.get(route).json()
        return review["missing"], review["waiting"], [each["round"] for each in review["items"]]

    assert state() == ([1, 2], [], [])
    review_queue.request_review(game=game, seat=2)
    reviewed.work(monkeypatch, jobs=1)
    assert state() == ([], [2], [1])
    reviewed.work(monkeypatch)
    (first,), (second,) = pages(api, route, limit=1)
    stored = review_queue.progress_of(game, 2).findings
    assert [each["cost"] for each in second["decisions"]] == [d.cost for d in stored[2].decisions]
    assert first["decisions"][0]["at"] == "pass"
    verdicts = {(each["verdict"], bool(each["reason"])) for each in first["decisions"]}
    assert {("mistake", True), ("best", False)} <= verdicts
    assert api.get(route, seat=0).json()["items"] == []
    assert refusal(api.get(route, seat=4)) == (422, "no_such_seat")


def test_until_a_game_ends_its_review_is_for_its_player(ann, bob):
    game = reviewed.play(reviewed.started(ann), until=reviewed.in_second_round)
    route = f"games/{game.token}/review"
    assert api_of(ann).get(route).status_code == 200
    assert refusal(api_of(ann).get(route, seat=1)) == (403, "in_play")
    assert refusal(api_of(bob).get(route)) == (403, "in_play")


def test_a_challenge_is_sealed_until_one_has_played_it(ann, bob):
    game = play(solo_game(ann))
    challenge = challenges.send(game=game, player_id=ann.pk)
    attempt = challenges.accept(challenge=challenge, player=bob)
    assert cards_for(bob, game) == cards_for(bot_of(ann), game) == (403, "sealed")
    play(attempt)
    assert cards_for(bob, game) == 200


def test_an_event_is_sealed_until_ones_own_table_has_finished():
    group = Group(7)
    group.sit(*group.people[:6])
    first, second = group.start(event="")
    play(first)
    slow = second.participants.first().player
    assert cards_for(slow, first) == cards_for(group.people[6], first) == (403, "sealed")
    play(second)
    assert cards_for(slow, first) == 200


def test_a_clubs_games_and_standings_are_for_its_members():
    group = Group(3)
    (game,), api = group.play_a_game(), api_of(group.bob)
    club = {"slug": group.club.slug, "name": "Thursday", "organiser": False, "closed": False}
    assert api.get("clubs").json() == {"items": [club], "next": None}
    route = f"clubs/{club['slug']}/standings"
    rows = [row for page in pages(api, route, limit=2) for row in page]
    sheet = group.get(group.bob, "standings.csv").content.decode("utf-8-sig").splitlines()
    assert len(rows) == 3
    assert [{k: str(v) for k, v in row.items()} for row in rows] == list(csv.DictReader(sheet))

    standings.start_season(club=group.club, by=group.ann.pk, after=1, name="Spring")
    assert {"season": 2, "name": "Spring", "items": []}.items() <= api.get(route).json().items()
    assert api.get(route, season=1).json()["items"] == rows
    assert refusal(api.get(route, season=3)) == (404, "no_such_season")
    assert refusal(api.get(route, cursor="x")) == (422, "bad_cursor")

    assert cards_for(group.bob, game) == 200
    for outsider in (person(), bot_of(group.ann)):
        assert cards_for(outsider, game) == (403, "members_only")
        assert refusal(api_of(outsider).get(f"games/{game.token}"))[0] in (403, 404)
        assert api_of(outsider).get("clubs").json()["items"] == []
        assert api_of(outsider).get(route).json() == api.get("clubs/none/standings").json()


def test_a_clubs_next_night_says_who_is_coming():
    group = Group(2)
    api, route = api_of(group.bob), f"clubs/{group.club.slug}/night"
    assert api.get(route).json() == {"night": None}
    year = timezone.now().year + 2
    first = datetime.fromisoformat(f"{year}-01-15T19:30")
    schedule.plan(
        club=group.club, by=group.ann.pk, first=first, zone="Europe/Berlin", repeat="weekly"
    )
    night = group.club.nights.coming().first()
    for member, reply in ((group.ann, Reply.YES), (group.bob, Reply.MAYBE)):
        answers.answer(club=group.club, player_id=member.pk, night_id=night.pk, reply=reply)
    turnout = {"yes": ["Ann"], "maybe": ["Bob"], "no": [], "answer": "maybe"}
    assert api.get(route).json() == {"night": {"starts": f"{year}-01-15T18:30:00Z", **turnout}}


def test_the_daily_deal_shows_totals_and_keeps_its_cards_for_the_day(ann, bob, cy):
    day = today().date
    assert api_of(cy).get("daily").json()["average"] is None
    games = [play(daily.attempt_daily(player=each)) for each in (ann, bob)]
    unfinished = daily.attempt_daily(player=cy)
    DailyAttempt.objects.filter(player=ann).update(total=30)
    DailyAttempt.objects.filter(player=bob).update(total=9)
    DailyDeal.objects.update(expert_scores=[1, 2, 3, 4])

    ranked = [{"place": 1, "name": "Bob", "total": 9}], [{"place": 2, "name": "Ann", "total": 30}]
    assert tuple(pages(api_of(cy), "daily", limit=1)) == ranked
    results = api_of(ann).get("daily").json()
    assert (results["day"], results["players"], results["average"]) == (str(day), 2, 19.5)
    assert results["own"] == {"game": games[0].token, "total": 30, "place": 2, "expert": 10}
    own = api_of(cy).get("daily").json()["own"]
    assert own == {"game": unfinished.token, "total": None, "place": None, "expert": None}
    assert (cards_for(bob, games[0]), cards_for(cy, games[0])) == (200, (403, "sealed"))
    assert refusal(api_of(cy).get("daily", day=day + timedelta(days=1))) == (404, "no_such_day")

    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert api_of(ann).get("daily").json()["items"] == []
        assert api_of(ann).get("daily", day=day).json() == results
        assert cards_for(bot_of(ann), games[0]) == 200
