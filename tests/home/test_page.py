"""The home page of a newcomer and of a returning player."""

import re
from datetime import timedelta
from html import unescape

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import DailyAttempt, Rating, SoloRating
from games.rules import Rules
from games.services.clubs import answers
from games.services.core import presence
from games.services.core.presence import records
from games.services.duplicate import daily
from games.services.friends import online
from games.services.home import home_topic
from games.services.puzzles import puzzles
from tests.support.people import client_of, guest
from tests.support.tables import move, room, solo_game
from tests.support.text import plain, text_of

from .steps import club_with_night, one_of_everything

WAYS = ("Play now", "Play online", "Play a friend", "Play by turns")


def turns(client):
    found = re.findall(
        r'href="/games/(\w+)/" data-your-turn>(.*?)</a>', client.get("/").text, re.DOTALL
    )
    return {token: plain(html) for token, html in found}


def link(client, name):
    url, html = re.search(
        rf'id="{name}" href="(.*?)">(.*?)</a>', client.get("/").text, re.DOTALL
    ).groups()
    return unescape(url), plain(html)


def test_a_newcomer_gets_only_the_ways_to_play(ann, bob):
    solo_game(bob)
    for client, is_new in ((Client(), True), (client_of(ann), True), (client_of(bob), False)):
        text = text_of(client.get("/"))
        assert all(way in text for way in WAYS)
        assert ("Mind the queen" in text, "Welcome back" in text) == (is_new, not is_new)


def test_games_that_wait_are_listed_soonest_first_until_the_move_is_made(ann_client, ann, bob, cy):
    week, day = room(bob, ann, cy, move_hours=168), room(bob, ann, move_hours=24)
    solo_game(ann)
    listed = turns(ann_client)
    assert list(listed) == [day, week]
    assert re.search("bob, cy .* 6 days left", listed[week], re.IGNORECASE)
    assert "23 hours left" in listed[day]
    with time_machine.travel(timezone.now() + timedelta(hours=23)):
        assert "59 minutes left" in turns(ann_client)[day]
    move(day, ann)
    assert list(turns(ann_client)) == [week]
    assert "By turns" in link(ann_client, f"open-{day}")[1]


def test_a_room_by_turns_comes_first_for_its_host_once_a_friend_waits(ann_client, ann, bob):
    joined = room(ann, bob, move_hours=24, start=False)
    assert link(ann_client, f"start-{joined}")[1].endswith("You can start")
    assert f"open-{joined}" not in ann_client.get("/").text
    assert "not started" in link(client_of(bob), f"open-{joined}")[1]
    alone = room(ann, move_hours=24, start=False)
    assert "not started" in link(ann_client, f"open-{alone}")[1]


@pytest.mark.parametrize(
    ("rounds", "title"), [(4, "Black Lady, 4 rounds"), (5, "Black Lady to 100 · 5 rounds at most")]
)
def test_the_target_names_a_game_only_if_it_can_end_it(ann_client, ann, rounds, title):
    solo_game(ann, Rules(max_rounds=rounds))
    assert f'id="last-settings">{title}<' in ann_client.get("/").text


def test_the_sections_come_in_order_and_a_hidden_friend_is_not_shown(ann_client, ann):
    friend = one_of_everything(ann, "Dee")
    text = text_of(ann_client.get("/"))
    headings = ("Your turn", "Dee invites you", "Friends who are here", "Next night", "Puzzle of")
    assert sorted(headings, key=text.index) == list(headings)
    online.set_hidden(player=friend, hidden=True)
    assert "Friends who are here" not in text_of(ann_client.get("/"))


def test_the_number_of_queries_does_not_grow(ann_client, ann):
    counts = []
    for names in (["Dee"], ["Eve", "Flo", "Gus"]):
        for name in names:
            one_of_everything(ann, name)
        ann_client.get("/")
        with CaptureQueriesContext(connection) as queries:
            ann_client.get("/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_todays_deal_shows_the_attempt_and_the_streak(ann_client, ann):
    solo_game(ann)
    assert "Until" in link(ann_client, "todays-deal")[1]
    daily.attempt_daily(player=ann)
    assert "round 1 of 4" in link(ann_client, "todays-deal")[1]
    DailyAttempt.objects.update(total=0)
    assert "Streak: 1 day" in link(ann_client, "todays-deal")[1]


def test_the_puzzle_of_the_day_is_everyones_until_the_sites_midnight(settings, ann):
    settings.TIME_ZONE = "America/Los_Angeles"
    with time_machine.travel("2027-06-06T08:00Z") as clock:
        visitor = guest()
        for each in (ann, visitor):
            solo_game(each)
        own, other = client_of(ann), client_of(visitor)
        url, _ = link(own, "todays-puzzle")
        puzzle = puzzles.find(url.partition("=")[2])
        puzzles.record_answer(player=ann, puzzle=puzzle, answer=next(iter(puzzle.right)))
        clock.shift(timedelta(hours=22))
        assert "You solved it" in link(own, "todays-puzzle")[1]
        assert link(other, "todays-puzzle")[0] == url
        assert other.get(url).status_code == 200
        clock.shift(timedelta(hours=2))
        assert link(own, "todays-puzzle")[0] == link(other, "todays-puzzle")[0] != url


def test_both_ratings_lead_to_their_charts(ann_client, ann):
    Rating.objects.create(player=ann, mu=1611, games=1)
    SoloRating.objects.create(player=ann, mu=1422, games=1)
    for points in ("1611", "1422"):
        url = re.search(rf'href="([^"]*)"><strong>{points}', ann_client.get("/").text)[1]
        assert points in text_of(ann_client.get(url))


def test_an_update_has_only_the_parts_that_changed(ann_client, ann, bob):
    friend = one_of_everything(ann, "Dee")
    shown = {"shown": re.findall(r'name="shown" value="(\w+)"', ann_client.get("/").text)}
    htmx = {"HX-Request": "true"}
    assert ann_client.get("/", shown, headers=htmx).status_code == 204
    room(friend, ann, move_hours=12)
    update = ann_client.get("/", shown, headers=htmx).text
    assert re.findall(r'id="(\S+)"[^>]* hx-swap-oob', update) == ["home-waiting"]
    assert Client().get("/", shown, headers=htmx)["HX-Refresh"] == "true"


@pytest.fixture
def told(django_capture_on_commit_callbacks):
    """Run an action, and return the topics that it changed."""

    def run(action):
        topics = set()

        def note(topic, **_):
            topics.add(topic)

        presence.topic_changed.connect(note)
        with django_capture_on_commit_callbacks(execute=True):
            action()
        presence.topic_changed.disconnect(note)
        return {each for each in topics if each.startswith("home.")}

    return run


def test_a_move_updates_only_the_pages_that_it_changes(told, ann, bob):
    token = room(ann, bob, move_hours=24)
    assert told(lambda: move(token, ann)) == {home_topic(ann.pk)}
    assert told(lambda: room(ann, bob)) == {home_topic(ann.pk), home_topic(bob.pk)}
    live = room(ann, bob)
    assert told(lambda: move(live, ann)) == set()


def test_an_answer_to_a_night_updates_the_members_at_home(told, ann, bob, cy):
    club = club_with_night("Friday", ann, bob)
    for each in (ann, cy):
        records.mark_page_loading(each.pk, home_topic(each.pk))
    reply = {"player_id": bob.pk, "night_id": club.nights.coming()[0].pk, "reply": "yes"}
    assert told(lambda: answers.answer(club=club, **reply)) == {home_topic(ann.pk)}
