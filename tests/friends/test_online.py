"""Online status, watching, records and faces, as each person is shown them."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from accounts.faces import FACES
from games.models import Game
from games.services.clubs import members
from games.services.core import presence
from games.services.friends import friends_here, may_see_presence
from games.services.friends.head_to_head import Record, records_against
from games.services.play import chat
from tests.friends.steps import befriend, page, post, press
from tests.history.games import ONE_ROUND, play, solo_game
from tests.support.pages import TablePage
from tests.support.people import client_of, person
from tests.support.presence import close_pages, open_page
from tests.support.tables import room


def test_only_friends_and_clubmates_see_who_is_online(ann, bob, cy):
    stranger = person()
    befriend(ann, bob)
    members.create_club(founder=cy, name="Thursday").memberships.create(player=ann)
    open_page(ann)
    assert [may_see_presence(each, [ann]) for each in (bob, cy, stranger, None)] == [
        *({ann.pk}, {ann.pk}, set(), set())
    ]
    assert "Ann Here" in page(bob)
    assert "Ann Here" in page(cy, "/clubs/thursday/members/")

    press(ann, "block", cy)
    assert "Ann Here" not in page(cy, "/clubs/thursday/members/")
    press(ann, "unblock", cy)
    post(ann, "/friends/visibility/", hidden="on")
    assert friends_here(bob) == []
    assert "Ann Here" not in page(bob) + page(cy, "/clubs/thursday/members/")


@pytest.mark.parametrize("hidden", ["on", "off"])
def test_a_friends_page_is_updated_unless_the_player_hides(
    ann, bob, hidden, django_capture_on_commit_callbacks
):
    befriend(ann, bob)
    post(ann, "/friends/visibility/", hidden=hidden)
    with django_capture_on_commit_callbacks() as callbacks:
        open_page(ann)
        open_page(ann, presence.game_topic("any"))
        close_pages(ann)
    topics = [each.keywords["topic"] for each in callbacks]
    assert topics == ([] if hidden == "on" else [presence.friends_topic(bob.pk)] * 3)


def test_watch_is_offered_only_for_a_game_that_the_viewer_may_see(ann, bob, cy):
    befriend(ann, bob)
    game = Game.objects.get(token=room(ann, cy))
    open_page(ann, presence.game_topic(game.token))
    html = client_of(bob).get("/friends/").text
    assert f'href="/games/{game.token}/"' in html
    assert game.code not in html

    press(cy, "block", bob)
    assert "Ann Playing" in page(bob)
    assert game.token not in client_of(bob).get("/friends/").text

    close_pages(ann)
    daily = client_of(ann).post("/daily/").url.split("/")[2]
    open_page(ann, presence.game_topic(daily))
    assert "Ann Playing" in page(bob)
    assert daily not in client_of(bob).get("/friends/").text


def test_the_record_counts_finished_games_together(ann, bob, cy):
    befriend(ann, bob, cy)
    games = [play(Game.objects.get(token=room(ann, bob, rules=ONE_ROUND))) for _ in range(3)]
    play(solo_game(ann))
    room(ann, cy)
    for game, (own, theirs) in zip(games, [(1, 2), (2, 4), (3, 1)], strict=True):
        game.participants.filter(player=ann).update(place=own)
        game.participants.filter(player=bob).update(place=theirs)
    assert records_against(ann.pk, [bob.pk, cy.pk]) == {bob.pk: Record(2, 1, 0)}
    assert "Your record: 1 ahead, 2 behind" in page(bob)


def test_every_face_is_drawn():
    sprite = Path(finders.find("faces/people.svg")).read_text()
    assert re.findall(r'<g id="(\w+)"', sprite) == list(FACES)


def test_a_new_face_shows_wherever_the_name_does(ann, bob):
    befriend(ann, bob)
    members.create_club(founder=bob, name="Thursday").memberships.create(player=ann)
    ended = play(Game.objects.get(token=room(ann, bob, rules=ONE_ROUND))).token
    chat.say(token=ended, player_id=ann.pk, text="Well played")
    paths = ["/history/", "/friends/", "/players/Ann/", "/clubs/thursday/members/"]
    paths.append(f"/games/{ended}/summary/")
    for face in ("cat", "panda"):  # The second must replace the first in cached HTML.
        post(ann, "/friends/face/", face=face)
        regions = TablePage(ended, bob).regions
        shown = {name: regions[name] for name in ("plate_0", "people", "chat", "sheet")}
        shown |= {path: client_of(bob).get(path).text for path in paths}
        assert [name for name, html in shown.items() if f'#{face}"' not in html] == []
    assert post(ann, "/friends/face/", face="remi") == "Pick one of these faces."
