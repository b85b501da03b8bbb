"""Free chat is read by those at the table, or in the club, and by nobody else."""

import pytest

from games.live.render.frames import change_frames, whole_frame
from games.services.clubs import members
from games.services.core import access
from games.services.core.announce import committed
from games.services.core.reading import read_table
from games.services.moderation import administration
from games.services.modes import rooms
from games.services.play import chat
from tests.clubs.steps import Group
from tests.support.people import client_of
from tests.support.tables import room

SECRET = "the key is under the mat"


def page_of(player, token):
    return client_of(player).get(f"/games/{token}/", follow=True).content.decode()


def pushed(token, speaker, text):
    """The frames that this line sends to seat 0 and to a spectator."""
    frames = {}

    def render(commit, **_):
        frames.update(change_frames(commit, {"en": [0, None]}))

    committed.connect(render)
    chat.say(token=token, player_id=speaker.pk, text=text)
    committed.disconnect(render)
    return frames[0, "en"], frames[None, "en"]


@pytest.mark.parametrize("ended", [False, True])
def test_a_spectator_or_a_removed_player_reads_only_set_phrases(ann, bob, cy, ended):
    token = room(ann, bob)
    rooms.remove_person(token=token, player_id=ann.pk, person_id=bob.pk)
    if ended:
        administration.end(token=token)
    assert [SECRET in frame for frame in pushed(token, ann, SECRET)] == [True, False]
    assert all("Ouch!" in frame for frame in pushed(token, ann, "Ouch!"))
    assert SECRET in page_of(ann, token)
    for shown in (page_of(bob, token), page_of(cy, token), whole_frame(read_table(token), None)):
        assert "Ouch!" in shown
        assert SECRET not in shown


def test_a_clubs_chat_is_for_its_members():
    group = Group(3)
    ann, bob, watcher = group.people
    group.sit(ann, bob)
    (game,) = group.start()
    members.remove(club=group.club, by=ann.pk, player_id=bob.pk)
    chat.say(token=game.token, player_id=ann.pk, text=SECRET)
    assert SECRET in page_of(watcher, game.token)
    assert SECRET not in page_of(bob, game.token)
    assert not access.may_open_table(game, bob.pk)
    assert client_of(bob).get(f"/games/{game.token}/summary/").status_code == 200
