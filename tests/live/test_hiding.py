"""Each viewer gets their own scene, their own events and their own frame, and nobody else's."""

import json
import re
from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from games.live.push import commits
from games.live.push.viewers import Viewer, viewers
from games.live.render.frames import change_frames, whole_frame
from games.live.render.scene import Scene
from games.live.runtime.identity import build_id
from games.live.sockets import table as sockets
from games.rules import Passing, Rules, format_cards
from games.rules.messages.message import Message
from games.services.clubs import members
from games.services.core.announce import Commit
from games.services.core.reading import read_table
from games.services.duplicate import daily
from games.services.play import chat
from tests.clubs.steps import Group
from tests.support.people import person
from tests.support.tables import move, room

pytestmark = pytest.mark.django_db


def events_seen(table, kind, **details):
    commit = Commit(table, table, (Message(kind, **details),), seats_changed=frozenset())
    frames = change_frames(commit, {"en": [None, 0, 1, 2, 3]})
    return {seat: header_of(frame)["events"] for (seat, _), frame in frames.items()}


def header_of(frame):
    return json.loads(frame.partition(">")[2].partition("</script>")[0])


def test_a_scene_holds_the_viewers_hand_alone(people):
    table = read_table(room(*people))
    for seat, hand in enumerate(table.round.hands):
        scene = Scene.of(table, seat)
        assert (scene.seat.index, scene.view.seat, scene.view.hand) == (seat, seat, hand)
    assert (Scene.of(table, None).seat, Scene.of(table, None).view) == (None, None)
    assert Scene.of(read_table(room(person(), start=False)), 0).view is None


def test_a_scene_keeps_what_is_public_and_whom_its_viewer_does_not_hear(people):
    table = read_table(room(*people, rules=Rules(passing=Passing.NONE)))
    (mover,), (ann, bob, cy, _) = table.to_act, (each.pk for each in people)
    table = replace(table, mutes=frozenset({(ann, bob)}), blocks=frozenset({(ann, cy)}))
    scene = Scene.of(table, 0)
    assert (scene.phase, scene.board) == ("play", table.round.board)
    assert (scene.has_muted(bob), scene.has_muted(cy)) == (True, False)
    assert (scene.has_blocked(bob), scene.has_blocked(cy)) == (False, True)
    assert Scene.of(table, mover).own_turn
    assert not Scene.of(replace(table, foregone="decided"), mover).own_turn


def test_a_whole_frame_has_the_viewers_hand_alone_and_says_whose_turn_it_is(people):
    table = read_table(room(*people, rules=Rules(passing=Passing.NONE)))
    for seat, hand in (*enumerate(table.round.hands), (None, ())):
        frame = whole_frame(table, seat)
        assert set(re.findall(r'"([2-9TJQKA][CDHS])"', frame)) == {card.code for card in hand}
        header = header_of(frame)
        assert (header["ownTurn"], header["build"]) == (seat in table.to_act, build_id())


def test_an_exchange_tells_each_seat_its_own_cards_and_a_spectator_none(people):
    token = room(*people)
    passes = [format_cards(hand[:3]).split() for hand in read_table(token).round.hands]
    for player, cards in zip(people, passes, strict=True):
        move(token, player, " ".join(cards))
    public = {"kind": "exchanged", "direction": 1}
    assert events_seen(read_table(token), "exchanged", direction=1) == {
        None: [public],
        **{s: [{**public, "passed": passes[s], "received": passes[s - 1]}] for s in range(4)},
    }
    assert events_seen(read_table(token), "passed", seat=2)[1] == [{"kind": "passed", "seat": 2}]


def test_a_line_of_chat_is_not_announced_to_whoever_muted_its_speaker(people):
    token = room(*people)
    chat.set_muted(token=token, player_id=people[0].pk, person_id=people[1].pk, muted=True)
    for speaker, deaf in ((1, [0]), (0, [])):
        seen = events_seen(read_table(token), "said", seat=speaker, text="Hello!")
        assert [seat for seat, events in seen.items() if not events] == deaf


def test_a_push_holds_each_frame_under_the_seat_that_it_is_for(monkeypatch, people):
    token, pushes = room(*people[:2]), {}
    table = read_table(token)
    monkeypatch.setattr(commits.hub, "has_listeners", lambda group: group == f"game.{token}")
    monkeypatch.setattr(commits.hub, "publish", pushes.__setitem__)
    for seat in (None, 0, 1, 2):
        viewers.note(token, Viewer(seat, "en"))
    commits.push_commit(Commit(table, table, (), seats_changed=frozenset()))
    assert list(pushes) == [f"game.{token}"]
    push = pushes[f"game.{token}"]
    assert (push["version"], push["offline"]) == (table.game.version, [])
    assert push["holders"] == [people[0].pk, people[1].pk, None, None]
    seats = {key: header_of(frame)["seat"] for key, frame in push["frames"].items()}
    assert seats == {"0.en": 0, "1.en": 1, "None.en": None}


class Tab(sockets.TableSocket):
    """The socket, less its network and its threads."""

    language = "en"

    def __init__(self, token, player):
        self.token, self.player_id, self.sent = token, player and player.pk, []
        async_to_sync(self.send_whole)()

    async def send_if_open(self, text):
        self.sent.append(text)

    async def end(self, code):
        self.sent.append(code)

    def push(self, holders, ahead=1):
        """What is sent for the change that comes so many versions after this tab's."""
        self.sent = []
        frames = {Viewer(seat, "en").key: f"for seat {seat}" for seat in range(len(holders))}
        frames[Viewer(None, "en").key] = "for spectators"
        message = {"version": self.version + ahead, "holders": holders, "offline": []}
        async_to_sync(self.pushed)(message | {"frames": frames})
        return self.sent


@pytest.fixture
def spawned(monkeypatch):
    """The names of the tasks that a socket has started."""
    names = []

    def spawn(coroutine):
        names.append(coroutine.__name__)
        coroutine.close()

    async def flush():
        pass

    monkeypatch.setattr(sockets, "spawn", spawn)
    monkeypatch.setattr(sockets.hub, "flush", flush)
    monkeypatch.setattr(sockets.database, "read", lambda read, *args: sync_to_async(read)(*args))
    return names


def test_a_socket_sends_the_frames_of_its_own_seat(spawned, people):
    token, holders = room(*people[:2]), [people[0].pk, people[1].pk, None, None]
    for player, seat in ((people[0], 0), (people[1], 1), (people[2], None), (None, None)):
        tab = Tab(token, player)
        assert header_of(tab.sent[0])["seat"] == seat
        own = "for spectators" if seat is None else f"for seat {seat}"
        first = tab.version
        assert tab.push(holders) == [own]
        assert tab.push(holders) == [own]
        assert tab.version == first + 2 == read_table(token).game.version + 2
        assert tab.push(holders, ahead=0) == []
    assert spawned == []


def test_a_socket_starts_afresh_when_its_seat_changes_or_it_misses_a_change(spawned, people):
    tab, own = Tab(room(*people[:2]), people[0]), people[0].pk
    assert tab.push([None, own, None, None]) == tab.push([None] * 4) == []
    assert tab.push([own, None, None, None], ahead=2) == []
    assert spawned == ["send_whole"] * 3


def test_a_socket_shows_todays_deal_to_its_player_alone(spawned):
    game = daily.attempt_daily(player=person())
    assert header_of(Tab(game.token, game.host).sent[0])["seat"] == 0
    assert Tab(game.token, person()).sent == [sockets.Closed.NO_SUCH_TABLE]


def test_a_socket_shows_a_clubs_table_to_no_removed_member(spawned):
    group = Group(3)
    ann, bob, watcher = group.people
    group.sit(ann, bob)
    (game,) = group.start()
    members.remove(club=group.club, by=ann.pk, player_id=bob.pk)
    assert header_of(Tab(game.token, watcher).sent[0])["seat"] is None
    assert Tab(game.token, bob).sent == [sockets.Closed.NO_SUCH_TABLE]
