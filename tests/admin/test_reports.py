"""From a player's report at the table to its resolution."""

from django.test import Client

from accounts.models import User
from accounts.services.deletion import delete_account
from games.models import Game, Report
from games.services.moderation import reports
from games.services.play import chat, seating
from tests.accounts.steps import sign_in
from tests.admin.steps import REPORTS, act, listed, moderator
from tests.support.people import PASSWORD, client_of, person
from tests.support.tables import room


def send(reporter, token, about, **fields):
    form = {"person": about.pk, "reason": "abuse", **fields}
    return client_of(reporter).post(f"/games/{token}/report/", form)


def test_a_report_keeps_the_chat_and_is_resolved(staff, ann, bob):
    token = room(ann, bob, start=False)
    chat.say(token=token, player_id=bob.pk, text="<i>rude</i>")
    seating.leave_table(token=token, player_id=bob.pk)
    assert "Thank you" in send(ann, token, bob, details="He <swore>").text
    Game.objects.all().delete()

    (report,) = listed(staff, REPORTS, state="open", q="BOB", player__id__exact=bob.pk)
    page = staff.get(f"{REPORTS}{report.pk}/change/").text
    assert "&lt;i&gt;rude" in page
    assert "He &lt;swore&gt;" in page
    act(moderator("view_report"), REPORTS, "resolve", report)
    assert "<b>1</b> open report<" in staff.get("/admin/").text
    assert "Resolved 1 report." in act(staff, REPORTS, "resolve", report).text
    assert listed(staff, REPORTS, state="open") == []


def test_only_those_at_the_table_report_each_other(ann, bob):
    token, stranger = room(ann, bob), person()
    assert Client().get(f"/games/{token}/report/").status_code == 403
    assert send(stranger, token, bob).status_code == 403
    for about in (stranger, ann):
        assert "valid choice" in send(ann, token, about).text
    assert "required" in send(ann, token, bob, reason="").text
    assert "at most 500" in send(ann, token, bob, details="x" * 501).text
    assert "Nobody else" in send(ann, room(ann), bob).text
    assert not Report.objects.exists()


def test_reports_are_limited(ann, bob):
    token = room(ann, bob, start=False)
    send(ann, token, bob)
    assert "already reported Bob" in send(ann, token, bob).text
    for _ in range(reports.REPORTS.count):
        refusal = send(ann, room(ann, bob, start=False), bob, details="Keep this").text
    assert "5 reports an hour" in refusal
    assert "Keep this" in refusal
    assert Report.objects.count() == reports.REPORTS.count


def test_a_report_follows_a_guest_and_forgets_a_deleted_account(ann):
    guest, eve = User.objects.create_guest(), User.objects.create_user("Eve", "", PASSWORD)
    token = room(ann, guest)
    for each in (guest, ann):
        chat.say(token=token, player_id=each.pk, text=f"I am {each.name}")
    send(ann, token, guest)
    send(guest, token, ann)
    sign_in(client_of(guest), "Eve")
    assert {*Report.objects.values_list("reporter", "player")} == {
        (ann.pk, eve.pk),
        (eve.pk, ann.pk),
    }
    delete_account(user=eve)
    assert [line["text"] for each in Report.objects.all() for line in each.chat] == ["I am Ann"] * 2
    assert eve.reports.get().player_name == "Deleted player"
