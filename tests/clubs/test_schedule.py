"""Nights that repeat: their dates, changes to them, answers and reminders."""

from datetime import time

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from accounts.models import User
from accounts.services.deletion import delete_account
from games.models import Block, Delivery, NotificationSettings
from games.models.club_nights import NightAnswer
from games.services.clubs import answers, members, schedule
from tests.support.people import client_of, guest
from tests.support.text import text_of

from .steps import change, plan, reply, told, utc


def run_job():
    for each in schedule.due():
        if schedule.claim(each):
            schedule.advance(each.club)


@pytest.mark.parametrize(
    ("when", "repeat", "starts", "words"),
    [
        ("03-18T19:30", "weekly", "03-18T18:30 03-25T18:30 04-01T17:30", "Every Thursday at 19:30"),
        ("03-18T19:30", "fortnightly", "03-18T18:30 04-01T17:30 04-15T17:30", "second Thursday"),
        ("04-02T20:00", "monthly", "04-02T18:00 05-07T18:00 06-04T18:00", "The first Friday of"),
        ("04-30T20:00", "monthly", "04-30T18:00 05-28T18:00 06-25T18:00", "The last Friday of"),
        ("03-26T20:00", "months_end", "03-26T19:00 04-30T18:00 05-28T18:00", "The last Friday of"),
        # 02:30 is skipped on 28 March, and comes twice on 31 October.
        ("03-28T02:30", "weekly", "03-28T01:30 04-04T00:30 04-11T00:30", "Sunday at 02:30"),
        ("10-24T02:30", "weekly", "10-24T00:30 10-31T00:30 11-07T01:30", "(Europe/Berlin)"),
        ("03-18T19:30", "never", "03-18T18:30", "18 March"),
    ],
)
def test_nights_keep_their_time_in_the_clubs_zone(trio, when, repeat, starts, words):
    nights = plan(trio, f"2027-{when}", repeat)
    assert [each.starts_at for each in nights[:3]] == [utc(f"2027-{s}") for s in starts.split()]
    assert words in text_of(trio.get(trio.bob, "nights/"))
    told()
    shown = trio.get(trio.ann, "settings/").context["night"].initial
    assert plan(trio, **shown) == nights
    assert told() == {}


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"when": "2020-01-01T10:00"}, "next ten years"),
        ({"when": "9999-12-31T23:59", "zone": "America/Adak"}, "next ten years"),
        ({"when": "0001-01-01T00:00"}, "next ten years"),
        ({"when": ""}, "required"),
        ({"zone": "../x"}, "valid choice"),
        ({"repeat": "months_end"}, "last seven days"),
        ({"when": "9999-12-31T23:59", "repeat": "months_end"}, "next ten years"),
    ],
)
def test_a_bad_schedule_changes_nothing(trio, fields, fault):
    nights = plan(trio)
    assert plan(trio, **fields) == nights
    assert fault in text_of(trio.answer)


def test_one_night_is_moved_or_cancelled_and_that_is_undone(trio):
    first, second, *_ = plan(trio)
    User.objects.filter(username="Cy").update(time_zone="America/New_York")
    reply(trio, trio.bob, first, "no")
    told()
    for _ in range(2):
        change(trio, first, when="2027-03-19T20:00")
    assert told() == {
        "Bob": ["A night at Thursday has moved to Friday 19 March, 20:00. Are you coming?"],
        "Cy": ["A night at Thursday has moved to Friday 19 March, 15:00. Are you coming?"],
    }
    change(trio, first, do="cancel")
    assert told() == {"Cy": ["The night at Thursday on Friday 19 March, 15:00 is cancelled."]}
    assert answers.next_night(trio.bob).night == second
    assert "called off" in text_of(reply(trio, trio.bob, first, "yes"))
    change(trio, first, do="restore")
    assert "is on again" in told()["Bob"][0]
    change(trio, first, do="back")
    turnout = answers.next_night(trio.bob)
    assert (turnout.night.starts_at, turnout.own) == (first.starts_at, "no")
    assert "Only an organiser" in text_of(trio.post(trio.bob, f"nights/{first.pk}/", do="cancel"))


def test_a_new_weekday_keeps_answers_and_exceptions(trio):
    first, second, third, *_ = plan(trio)
    reply(trio, trio.bob, first, "yes")
    change(trio, second, do="cancel")
    change(trio, third, when="2027-04-03T15:00")
    nights = plan(trio, "2027-03-17T20:00")
    assert nights[:2] == [first, third]
    assert [each.starts_at for each in nights[:3]] == [
        *map(utc, ["2027-03-17T19:00", "2027-04-03T13:00", "2027-04-07T18:00"])
    ]
    assert answers.next_night(trio.ann).yes == [trio.bob]


def test_an_answer_shows_at_once_on_the_others_pages(trio):
    night, *_ = plan(trio)
    for answer, shown in [("yes", "Coming (1) Bob"), ("maybe", "Maybe (1) Bob")]:
        state = trio.get(trio.ann).context["state"]
        assert trio.get(trio.ann, "news/", state=state).status_code == 204
        reply(trio, trio.bob, night, answer)
        assert shown in text_of(trio.get(trio.ann, "news/", state=state))


def test_each_reminder_comes_once_and_not_to_those_who_said_no(trio, clock):
    night, *_ = plan(trio)
    reply(trio, trio.bob, night, "no")
    told()
    with CaptureQueriesContext(connection) as queries:
        run_job()
    assert [each["sql"].split()[0] for each in queries] == ["SELECT"]
    for now, sentence in [
        ("2027-03-17T18:30", "Thursday meets tomorrow: Thursday 18 March, 19:30."),
        ("2027-03-18T18:25", "The night at Thursday is starting. Come and sit down."),
    ]:
        clock.move_to(utc(now))
        (seen_by_another_process,) = schedule.due()
        run_job()
        assert told() == {"Ann": [sentence], "Cy": [sentence]}
        assert not schedule.claim(seen_by_another_process)
        schedule.advance(trio.club)
        assert (told(), schedule.due()) == ({}, [])


def test_a_reminder_that_quiet_hours_hold_overnight_does_not_say_tomorrow(trio, clock):
    plan(trio, "2027-03-18T22:30")
    User.objects.update(time_zone="Europe/Berlin")
    bob = User.objects.get(username="Bob")
    NotificationSettings.objects.create(player=bob, quiet_from=time(22), quiet_until=time(8))
    clock.move_to(utc("2027-03-17T21:30"))
    run_job()
    assert {name: "tomorrow" in said for name, (said,) in told().items()} == {
        "Ann": True,
        "Bob": False,
        "Cy": True,
    }


def test_an_organisers_changes_count_as_theirs_and_do_not_pass_a_block(trio):
    ann, bob = (User.objects.get(username=name) for name in ("Ann", "Bob"))
    Block.objects.create(player=bob, blocked=ann)
    plan(trio)
    assert {each.sender for each in Delivery.objects.all()} == {ann}
    assert list(told()) == ["Cy"]


def test_after_downtime_only_what_is_still_true_is_sent(trio, clock):
    plan(trio)
    clock.move_to(utc("2027-03-18T19:30"))
    told()
    run_job()
    assert told() == {}
    clock.move_to(utc("2027-12-02T09:00"))
    run_job()
    assert told()["Bob"] == ["Thursday meets on Thursday 2 December, 19:30. Are you coming?"]
    assert trio.club.nights.count() == schedule.NIGHTS_AHEAD


def test_a_moved_night_is_reminded_of_afresh_and_a_cancelled_or_closed_one_is_not(trio, clock):
    first, second, *_ = plan(trio)
    change(trio, second, do="cancel")
    clock.move_to(utc("2027-03-18T10:00"))
    run_job()
    change(trio, first, when="2027-03-20T19:30")
    for now, reminded in [("03-18T18:30", False), ("03-19T18:30", True), ("03-25T10:00", False)]:
        told()
        clock.move_to(utc(f"2027-{now}"))
        run_job()
        assert bool(told()) == reminded
    trio.post(trio.ann, "close/")
    clock.move_to(utc("2027-04-01T10:00"))
    assert (schedule.due(), answers.next_night(trio.bob)) == ([], None)


def test_a_notification_is_in_its_readers_language(trio):
    plan(trio, "2027-04-01T19:30")
    with translation.override("fr"):
        assert "jeudi 1er avril" in told()["Bob"][0]


def test_an_organiser_can_make_only_so_many_changes(trio):
    night, *_ = plan(trio)
    schedule.CHANGES.allow(trio.ann.pk, cost=schedule.CHANGES.count - 1)
    assert "60 times an hour" in text_of(change(trio, night, do="cancel"))


def test_answers_follow_a_guest_and_are_exported_and_deleted(trio, staff):
    first, second, *_ = plan(trio)
    visitor = guest()
    members.join(club=trio.club, player=visitor)
    for who, night, answer in [(visitor, first, "no"), (visitor, second, "maybe")]:
        reply(trio, who, night, answer)
    reply(trio, trio.bob, first, "yes")
    members.merge_guest(visitor, trio.bob)
    assert client_of(trio.bob).get("/clubs/answers.csv").text.split()[1:] == [
        "thursday,2027-03-18T18:30:00+00:00,yes",
        "thursday,2027-03-25T18:30:00+00:00,maybe",
    ]
    assert "Europe/Berlin" in staff.get(f"/admin/games/club/{trio.club.pk}/change/").text
    delete_account(user=trio.bob)
    assert not NightAnswer.objects.exclude(member__player=visitor)


def test_an_organiser_can_let_any_member_press_start(trio):
    trio.sit(trio.bob, trio.people[2])
    assert "Only an organiser" in text_of(trio.post(trio.bob, "start/", after=0))
    trio.set(anyone_starts=True)
    assert 'id="start"' in trio.get(trio.bob).text
    assert "Only an organiser" in text_of(trio.post(trio.bob, "start/", after=0, event=""))
    trio.post(trio.bob, "start/", after=0)
    assert trio.club.games.count() == 1
