"""When a notification is sent, held or dropped."""

from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import Admission, User
from accounts.services.moderation import suspend
from games.models import Block, Delivery, Notification, NotificationSettings
from games.rules import parse_cards
from games.rules.messages.message import Message
from games.services.notifications import NotificationKind, choices, inbox, queue, retries, withdraw
from games.services.notifications.base import PermanentError, TemporaryError
from games.services.ops import housekeeping
from tests.notifications.steps import tell
from tests.support.notifications import deliver
from tests.support.people import guest, person
from tests.support.presence import close_pages, open_page
from tests.support.tables import play_until, room


def urls(pager):
    return [each.url for each in pager.sent]


def test_a_notification_is_sent_once_and_only_if_its_event_commits(ann, pager, wait):
    with suppress(ZeroDivisionError), transaction.atomic():
        tell(ann, "undone")
        raise ZeroDivisionError
    tell(ann)
    wait(days=1)
    assert [(each.player, each.title, each.url) for each in pager.sent] == [
        (ann, "Your turn", "/a/")
    ]


def test_a_newer_one_replaces_the_older_and_a_withdrawn_one_is_not_sent(ann, bob, pager):
    tell(ann, url="/old/")
    tell(ann, url="/new/")
    tell(bob)
    withdraw(key="a", player_ids=[bob.pk])
    deliver()
    assert urls(pager) == [each.url for each in Notification.objects.all()] == ["/new/"]
    assert not Delivery.objects.exclude(due_at=None).exists()


def test_one_for_later_is_hidden_until_its_time_and_after_it_expires(ann, pager, wait):
    start = timezone.now() + timedelta(hours=1)
    tell(ann, at=start, expires_at=start + timedelta(hours=1))
    wait(minutes=59)
    assert (urls(pager), inbox.listed(ann.pk)) == ([], [])
    wait(minutes=1)
    assert len(pager.sent) == len(inbox.listed(ann.pk)) == 1
    wait(hours=1)
    assert not inbox.listed(ann.pk)


def test_a_card_is_refused(ann):
    with pytest.raises(ValueError, match="names a card"):
        tell(ann, message=Message("outer", inner=Message("played", cards=parse_cards("QS"))))


def test_looking_at_the_game_is_judged_when_sending(ann, bob, cy, pager, wait):
    open_page(bob, "game.a")
    open_page(cy, "game.a", visible=False)
    for each in (ann, bob, cy):
        tell(each, topic="game.a")
    open_page(ann, "game.a")
    deliver()
    close_pages(bob)  # He moved and left, a moment before presence recorded it.
    wait(seconds=2)
    close_pages(ann)
    wait(days=1)
    assert [each.player for each in pager.sent] == [cy, bob]


def test_someone_on_the_site_can_read_it_there_first(ann, bob, pager, wait):
    pager.wait_if_here = timedelta(minutes=5)
    for each in (ann, bob):
        open_page(each)
        tell(each)
    wait(minutes=4)
    inbox.mark_read(player_id=ann.pk, url="/a/")
    assert not pager.sent
    wait(minutes=1)
    assert [each.player for each in pager.sent] == [bob]


def test_a_kind_can_be_turned_off_for_one_way_even_once_queued(ann, bob, pager):
    choices.switch(player_id=bob.pk, way="site", on=False)
    for each in (ann, bob):
        tell(each)
    tell(ann, "night", kind=NotificationKind.NIGHT)
    choices.switch(player_id=ann.pk, way="pager", on=False, kinds=[NotificationKind.YOUR_TURN])
    deliver()
    assert [(each.player, each.url) for each in pager.sent] == [(bob, "/a/"), (ann, "/night/")]
    assert [len(inbox.listed(each.pk)) for each in (ann, bob)] == [2, 0]


def test_quiet_hours_hold_what_still_matters_in_the_players_zone(ann, pager, wait):
    choices.adopt_time_zone(player_id=ann.pk, name="America/Los_Angeles")  # 04:00 there
    NotificationSettings.objects.create(player=ann, quiet_from=time(22), quiet_until=time(8))
    tell(ann, "holds")
    tell(ann, "withdrawn")
    tell(ann, "expired", expires_at=timezone.now() + timedelta(hours=1))
    assert len(inbox.listed(ann.pk)) == 3
    wait(hours=3, minutes=59)
    withdraw(key="withdrawn")
    assert not pager.sent
    wait(minutes=1)
    assert urls(pager) == ["/holds/"]


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        (("22:00", "08:00"), "2027-01-14 20:59", "2027-01-14 20:59"),
        (("22:00", "08:00"), "2027-01-14 21:00", "2027-01-15 07:00"),
        (("13:00", "15:00"), "2027-01-14 12:30", "2027-01-14 14:00"),
        (("13:00", "15:00"), "2027-01-14 14:00", "2027-01-14 14:00"),
        (("22:00", "08:00"), "2027-03-27 22:00", "2027-03-28 06:00"),  # the clocks go forward
        (("22:00", "02:30"), "2027-10-31 01:10", "2027-10-31 01:30"),  # 02:10 for the second time
    ],
)
def test_the_end_of_quiet_hours_in_berlin(hours, now, end):
    start, until = map(time.fromisoformat, hours)
    now, end = (datetime.fromisoformat(each).replace(tzinfo=UTC) for each in (now, end))
    chosen = NotificationSettings(quiet_from=start, quiet_until=until)
    assert choices.end_of_quiet_hours(chosen, User(time_zone="Europe/Berlin"), now) == end


@pytest.mark.parametrize("is_queued", [False, True])
def test_nothing_comes_from_a_blocked_or_suspended_sender(ann, people, pager, is_queued):
    blocked, blocking, suspended, welcome = people

    def send():
        for each in people:
            tell(ann, each.name, sender=each)

    if is_queued:
        send()
    Block.objects.create(player=ann, blocked=blocked)
    Block.objects.create(player=blocking, blocked=ann)
    suspend(user=suspended, reason="Spam")
    if not is_queued:
        send()
    deliver()
    assert urls(pager) == [each.url for each in inbox.listed(ann.pk)] == [f"/{welcome.name}/"]


def test_nothing_goes_to_someone_who_is_shut_out(ann, bob, pager):
    for each in (ann, bob, guest()):
        tell(each)
    suspend(user=bob, reason="Spam")
    Admission.objects.create(pk=1, private=True)
    deliver()
    assert [each.player for each in pager.sent] == [ann]


def test_other_people_cannot_flood_a_player_or_crowd_out_their_turns(ann, bob, pager, wait):
    def pester(sender):
        for _ in range(queue.FROM_ONE_SENDER + 1):
            tell(ann, sender=sender, kind=NotificationKind.INVITATION)
            wait(minutes=1)
            withdraw(key="a")

    pester(bob)
    assert len(pager.sent) == queue.FROM_ONE_SENDER
    for _ in range(4):
        pester(person())
    assert len(pager.sent) == queue.FROM_ALL_SENDERS
    tell(ann, "turn")
    wait(days=1)
    tell(ann, "tomorrow", sender=bob)
    deliver()
    assert urls(pager)[queue.FROM_ALL_SENDERS :] == ["/turn/", "/tomorrow/"]


def test_a_quick_exchange_sends_its_first_turn_and_later_the_one_that_waits(ann, pager, wait):
    pager.gap = timedelta(hours=3)
    for number in range(5):
        tell(ann, url=f"/{number}/")
        wait(minutes=10)
    assert urls(pager) == ["/0/"]
    wait(hours=3)
    assert urls(pager) == ["/0/", "/4/"]


def test_those_over_the_daily_limit_wait(ann, pager, wait):
    pager.daily_limit = 2
    for key in "abc":
        tell(ann, key)
    wait(hours=23)
    assert urls(pager) == ["/a/", "/b/"]
    wait(hours=1)
    assert urls(pager) == ["/a/", "/b/", "/c/"]


def test_a_failure_is_retried_with_backoff_and_after_retry_after(ann, pager, wait):
    busy = TemporaryError("Busy", retry_after=timedelta(minutes=10))
    pager.faults = [TemporaryError("Down"), KeyError("a fault of the way"), busy]
    tell(ann)
    deliver()
    for attempts, seconds in enumerate([5, 10, 600], start=1):
        wait(seconds=seconds - 1)
        assert Delivery.objects.get(way="pager").attempts == attempts
        wait(seconds=1)
    assert (urls(pager), Delivery.objects.get(way="pager").error) == (["/a/"], "")


def test_the_admin_panel_shows_what_failed_for_good(staff, ann, pager, wait, monkeypatch):
    monkeypatch.setattr(retries, "MOST_ATTEMPTS", 2)
    pager.faults = [PermanentError("No such <box>"), *[TemporaryError("Still down")] * 2]
    for key in "ab":
        tell(ann, key)
    wait(hours=1)
    wait(hours=1)
    assert not pager.sent
    page = staff.get("/admin/games/delivery/?state=failed").text
    assert "No such &lt;box&gt;" in page
    assert "Still down" in page
    assert "Still down" not in staff.get("/admin/games/delivery/?state=sent").text


def test_a_failure_stays_on_record_when_its_notification_is_withdrawn(ann, pager, wait):
    pager.faults = [TemporaryError("Down")]
    tell(ann)
    deliver()
    withdraw(key="a")
    wait(hours=1)
    assert (pager.sent, Delivery.objects.get(way="pager").error) == ([], "Down")


def test_of_two_processes_one_sends_and_a_dead_ones_lease_runs_out(ann, pager, wait):
    deliveries = queue.DeliveryQueue(pager)
    tell(ann)
    for row in deliveries.due() + deliveries.due():
        deliveries.attempt(row)
    tell(ann, "b")
    assert retries.claim(deliveries.due()[0])
    wait(seconds=retries.LEASE.total_seconds() - 1)
    assert urls(pager) == ["/a/"]
    wait(seconds=1)
    assert urls(pager) == ["/a/", "/b/"]


def test_old_rows_are_pruned(ann, pager, wait):
    def left():
        for cleanup in housekeeping.CLEANUPS:
            housekeeping.clear(cleanup, housekeeping.next_batch(cleanup))
        return Notification.objects.count(), Delivery.objects.count()

    pager.faults = [PermanentError("Gone")]
    tell(ann)
    for days, rows in [(0.9, (1, 2)), (0.2, (1, 1)), (6, (1, 0)), (23, (0, 0))]:
        wait(days=days)
        assert left() == rows


def test_a_live_table_notifies_nobody(ann, bob):
    play_until(room(ann, bob), lambda table: table.phase == "score")
    assert not Notification.objects.exists()
