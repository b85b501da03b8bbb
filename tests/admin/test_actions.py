"""What an administrator does to a table."""

import pytest
from django.contrib.admin.models import LogEntry

from accounts.admin import base
from accounts.models import User
from accounts.services.deletion import delete_account
from games.models import Cause, EndReason, Game, Round, Status
from games.services.core.announce import committed
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.play import pausing, scheduling
from games.words import say
from tests.accounts.steps import sign_in
from tests.admin.steps import GAMES, act, game, moderator, page_of
from tests.support.people import PASSWORD, client_of
from tests.support.tables import play_until, room, solo_game


@pytest.fixture
def told(transactional_db):
    """The texts that the players' sockets are given."""
    texts = []

    def hear(commit, **_):
        texts.extend(
            (event.code, event.params.get("text") or say(event["says"]))
            for event in commit.events
            if event.code in ("note", "notice")
        )

    committed.connect(hear)
    yield texts
    committed.disconnect(hear)


def logged():
    return [entry.change_message for entry in LogEntry.objects.order_by("pk")]


def get_stuck(token):
    for _ in range(scheduling.FAILURES_UNTIL_STUCK):
        scheduling.record_failure(token=token)


def test_only_an_administrator_resumes_what_one_paused(told, staff, ann, bob):
    token = room(ann, bob)
    pausing.pause_game(token=token, player_id=bob.pk)
    assert "Paused 1 table." in act(staff, GAMES, "pause", game(token)).text
    assert (game(token).status, game(token).due_at) == (Status.PAUSED, None)
    with pytest.raises(RefusedError, match="only one can resume"):
        pausing.resume_game(token=token, player_id=ann.pk)
    act(staff, GAMES, "resume", game(token))
    assert game(token).status == Status.PLAYING
    assert told[-2:] == [("note", f"An administrator {d} the game.") for d in ("paused", "resumed")]
    assert logged() == ["Paused the table.", "Resumed the table."]


def test_a_refusal_names_its_cause_and_holds_up_no_other_table(staff, ann):
    waiting, playing = game(room(ann, start=False)), game(solo_game(ann))
    page = act(staff, GAMES, "pause", waiting, playing).text
    assert "Paused 1 table." in page
    assert f"{waiting}: nothing was changed. The game has not started." in page
    assert [entry.object_repr for entry in LogEntry.objects.all()] == [str(playing)]


def test_too_many_at_once_are_refused(staff, ann, monkeypatch):
    monkeypatch.setattr(base, "MOST_AT_ONCE", 1)
    page = act(staff, GAMES, "pause", game(solo_game(ann)), game(solo_game(ann))).text
    assert "Choose at most 1 at once" in page
    assert not Game.objects.filter(status=Status.PAUSED).exists()


def test_a_computer_takes_a_seat_and_the_game_goes_on(staff, ann, bob, root):
    token = room(ann, bob)
    assert "has left the table" in act(staff, GAMES, "hand_over", game(token), player=root.pk).text
    act(staff, GAMES, "hand_over", game(token), player=ann.pk)
    assert ann.participations.get().ending == EndReason.REMOVED
    assert game(token).host == bob
    assert logged() == [f"Handed over a seat at the table: player {ann.pk}"]
    assert play_until(token, lambda table: table.results).seats[0].player is None


def test_the_log_names_the_player_and_the_table_until_a_name_is_erased(staff, bob):
    guest = User.objects.create_guest()
    table = game(room(bob, guest))
    act(staff, GAMES, "hand_over", table, player=guest.pk)
    cy = User.objects.create_user("Cyril", "", PASSWORD)
    sign_in(client_of(guest), "Cyril")
    log = "/admin/admin/logentry/"
    pages = (log, f"{log}{LogEntry.objects.get().pk}/change/", f"{GAMES}{table.pk}/history/")
    assert f"Table {table.token} (Bob)" in staff.get(log).text
    for page in pages:
        assert "Handed the seat of Cyril to a computer." in staff.get(page).text
    delete_account(user=cy)
    for page in pages:
        assert "Handed the seat of Deleted player to" in staff.get(page).text


def test_ending_asks_first(staff, ann):
    token = solo_game(ann)
    fields = {"action": "end", "index": 0, "_selected_action": game(token).pk}
    fields["from_page"] = game(token).pk
    assert "cannot be undone" in staff.post(GAMES, fields).text
    assert game(token).is_open
    assert staff.post(GAMES, fields | {"answered": "yes"}).url == page_of(token)
    assert (game(token).status, game(token).cause) == (Status.ABANDONED, Cause.ADMIN)
    assert ann.participations.get().ending == EndReason.NO_RESULT


def test_a_stuck_game_is_retried(staff, ann):
    token = solo_game(ann)
    assert "not stuck" in act(staff, GAMES, "retry", game(token)).text
    get_stuck(token)
    act(staff, GAMES, "retry", game(token))
    assert (game(token).stuck, game(token).failures) == (False, 0)
    assert game(token).due_at


@pytest.mark.parametrize(
    "damage",
    [lambda: Round.objects.update(hands="?"), lambda: Game.objects.update(options={"bad": 1})],
    ids=["deal", "rules"],
)
def test_a_game_that_cannot_be_loaded_can_be_looked_at_and_ended(staff, ann, bob, damage):
    token = room(ann, bob)
    damage()
    get_stuck(token)
    assert "Stuck" in staff.get(page_of(token)).text
    assert "cannot be loaded" in act(staff, GAMES, "retry", game(token)).text
    assert "Ended 1 table." in act(staff, GAMES, "end", game(token)).text
    assert read_table(token).phase == "over"
    assert not game(token).stuck
    assert staff.get(f"/games/{token}/").status_code == 200


def test_a_notice_to_a_table(told, staff, ann):
    token = solo_game(ann)
    assert "required" in act(staff, GAMES, "notice", game(token), text=" ").text
    assert "at most 300" in act(staff, GAMES, "notice", game(token), text="x" * 301).text
    act(staff, GAMES, "notice", game(token), text="Back in\r\nfive")
    assert told == [("notice", "Back in five")]
    assert logged() == ["Sent a notice to the table: Back in five"]


def test_a_notice_to_everyone_touches_no_game(staff, ann):
    version = game(solo_game(ann)).version
    page = staff.post(f"{GAMES}notice/", {"answered": "yes", "text": "Hello"}, follow=True)
    assert "Every table" in page.text
    assert logged() == ["Sent a notice to everyone: Hello"]
    assert Game.objects.get().version == version
    assert "Sent a notice to everyone: Hello" in staff.get("/admin/admin/logentry/").text
    entry = f"/admin/admin/logentry/{LogEntry.objects.get().pk}/"
    assert {staff.post(entry + part).status_code for part in ("change/", "delete/")} == {403}


PERMISSIONS = {
    "pause": "pause_game",
    "resume": "resume_game",
    "hand_over": "hand_over_seat",
    "end": "end_game",
    "retry": "retry_game",
    "notice": "send_notice",
}


@pytest.mark.parametrize("action", PERMISSIONS)
def test_each_action_needs_its_own_permission(action, ann, bob):
    token = room(ann, bob)
    Game.objects.update(stuck=True, status=Status.PAUSED, cause=Cause.PLAYER, version=100)
    version, answers = game(token).version, {"player": bob.pk, "text": "Hello"}
    others = set(PERMISSIONS.values()) - {PERMISSIONS[action]}
    act(moderator("view_game", *others), GAMES, action, game(token), **answers)
    assert game(token).version == version
    act(moderator("view_game", PERMISSIONS[action]), GAMES, action, game(token), **answers)
    assert game(token).version == version + 1
    assert len(logged()) == 1
