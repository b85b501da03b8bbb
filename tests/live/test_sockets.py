"""A table's socket on the real server: what it sends, and what it will not take."""

import json
import re
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.live.sockets.admission import MAX_SOCKETS_FOR_A_PLAYER
from games.live.sockets.base import MAX_MESSAGE_LENGTH, MESSAGE_BURST, Closed
from games.rules import read_record
from tests.support.client import GAME_FORM, PATIENCE, Visitor


def close_code(socket):
    try:
        while True:
            socket.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd.code if closed.rcvd else None


@pytest.fixture
def visitor(server):
    return Visitor(server)


@pytest.fixture
def friends(server, visitor):
    """A started room: its token, and its second person."""
    bob = Visitor(server)
    token, code = visitor.open_room(clocks="none")
    bob.press(f"/join/{code}/", nickname="Bob the guest")
    with visitor.at(token) as line:
        line.send("start")
        line.reach(phase="pass")
    return token, bob


def test_a_game_arrives_as_one_whole_table_and_then_every_change_in_order(visitor):
    token = visitor.press("/play/new/", **GAME_FORM, max_rounds=1)
    with visitor.at(token) as line, visitor.at(token) as second_tab:
        line.play_until()
        second_tab.reach(phase="over")
    assert second_tab.state["version"] == line.state["version"]
    played = [event["card"] for event in line.events if event["kind"] == "played"]
    assert " ".join(played) == visitor.record(token)["rounds"][0]["plays"]
    assert read_record(visitor.record(token)).standing.over


@pytest.mark.parametrize(
    "text",
    [
        "",
        "not json",
        "[]",
        "[" * 3000,
        '{"action": 5}',
        '{"action": "fly"}',
        '{"action": "play"}',
        '{"action": "say", "text": {"a": 1}}',
        '{"action": "swap", "first": -1, "second": 9}',
        '{"action": "mute", "person_id": 99999999999999999999}',
        '{"action": "pace", "pace": []}',
        '{"action": "pass", "turn": "1.pass.0.0", "value": "\\ud800 \\u0000"}',
        '{"action": "moon", "turn": "1.pass.0.0", "value": "all"}',
    ],
)
def test_a_malformed_message_is_refused_and_the_socket_goes_on(server, visitor, text):
    with visitor.at(visitor.press("/play/")) as line:
        line.socket.send(text)
        assert line.refusal()
        line.play_until(lambda state: state["phase"] == "play")
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "messages",
    [[b"bytes"], ["x" * (MAX_MESSAGE_LENGTH + 1)], ["x" * 300_000], ["{}"] * MESSAGE_BURST * 4],
)
def test_abuse_closes_that_socket_and_disturbs_no_other(visitor, friends, messages):
    token, bob = friends
    with visitor.at(token) as line, bob.at(token) as rude:
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            for message in messages:
                rude.socket.send(message)
            rude.until(lambda _: False)
        line.answer()
        line.until(lambda header: {"kind": "passed", "seat": 0} in header.get("events", ()))


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "null", "http://localhost"])
def test_another_origin_is_refused(visitor, origin):
    with pytest.raises(InvalidStatus):
        visitor.socket(f"/games/{visitor.press('/play/')}/socket/", origin=origin)


def test_a_table_that_does_not_exist(visitor):
    with visitor.socket("/games/nothing/socket/") as socket:
        assert close_code(socket) == Closed.NO_SUCH_TABLE
    with pytest.raises(InvalidStatus):
        visitor.socket("/elsewhere/")


def test_signing_out_closes_the_socket_and_its_cookie_only_watches(visitor):
    token = visitor.press("/play/")
    ended = visitor.cookie("sessionid")
    with visitor.at(token) as line:
        visitor.post("/accounts/logout/")
        assert close_code(line.socket) == Closed.SESSION_ENDED
    visitor.cookie = lambda _name: ended
    with visitor.at(token) as line:
        assert (line.state["seat"], line.hand) == (None, {})
        line.send("leave")
        assert "not seated" in line.refusal()


def test_the_limit_on_sockets_for_one_person(visitor):
    token = visitor.press("/play/")
    with ExitStack() as stack:
        for _ in range(MAX_SOCKETS_FOR_A_PLAYER):
            stack.enter_context(visitor.at(token))
        with visitor.socket(f"/games/{token}/socket/") as extra:
            assert close_code(extra) == Closed.TOO_MANY_SOCKETS


def test_a_change_with_no_push_reaches_the_socket_by_the_heartbeat(server, visitor):
    token = visitor.press("/play/")
    with visitor.at(token) as line:
        line.reach(version=4)  # the three computers have passed
        server.db.query("UPDATE games_game SET version = 50 WHERE token = ?", token)
        assert line.until(lambda header: header.get("version") == 50)["whole"]


def test_chat_stays_text_and_a_muted_person_is_not_heard(visitor, friends):
    token, bob = friends
    with visitor.at(token) as line, bob.at(token) as talker:
        talker.send("say", text="</script><img src=x>")
        line.until(lambda header: any(e["kind"] == "said" for e in header.get("events", ())))
        assert "<img" not in line.frames[-1]
        assert "&lt;/script&gt;&lt;img" in line.frames[-1]

        bob_id = line.frames[0].split('"person_id": ')[1].split()[0]
        line.send("mute", person_id=bob_id)
        line.until(lambda _: "Unmute" in line.frames[-1])
        talker.send("say", text="whisper")
        talker.send("pause")
        line.reach(status="paused")
        assert "whisper" not in "".join(line.frames) + visitor.get(f"/games/{token}/")


def test_a_removed_person_loses_the_hand_at_once(visitor, friends):
    token, bob = friends
    with visitor.at(token) as line, bob.at(token) as removed:
        bob_id = line.frames[0].split('"person_id": ')[1].split()[0]
        line.send("remove", person_id=bob_id)
        removed.reach(seat=None)
        assert removed.hand == {}


def test_a_hint_comes_from_a_worker_and_reaches_only_its_seat(visitor, friends):
    token, bob = friends
    with visitor.at(token) as line, bob.at(token) as other:
        line.send("hint")
        line.until(lambda _: "hinted" in line.state["hand"])
        line.send("pause")
        other.reach(status="paused")
        line.reach(status="paused")
    query = "SELECT hint FROM games_seat s JOIN games_game g ON g.id = game_id WHERE token = ?"
    hint = json.loads(visitor.server.db.query(query + ' AND s."index" = 0', token)[0][0])
    assert set(hint["cards"].split()) < set(line.hand)
    why = re.compile("Pass the <mark")
    assert why.search("".join(line.frames))
    assert not why.search("".join(other.frames))


@pytest.mark.slow
def test_the_lobby_follows_public_tables_and_shows_no_room(server, visitor):
    secret, _ = visitor.open_room()
    with Visitor(server).socket("/lobby/socket/") as lobby:
        lobby.recv(PATIENCE)
        token = visitor.press("/play/online/", queue="chips")
        with visitor.at(token) as line:
            while f"sit-{token}" not in (html := lobby.recv(PATIENCE)):
                pass
            line.send("start")
            while f"watch-{token}" not in (html := lobby.recv(PATIENCE)):
                pass
            assert secret not in html
            line.send("leave")
            while "lobby-tables" not in (html := lobby.recv(PATIENCE)) or token in html:
                pass
        # htmx would try to swap in a table's heartbeat.
        while "lobby-tables" in (heartbeat := lobby.recv(PATIENCE)):
            pass
        assert heartbeat == "{}"
