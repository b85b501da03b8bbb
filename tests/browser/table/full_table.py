"""Tables at which every seat has a person, so that a position stays as it is."""

from dataclasses import replace

from accounts.faces import FACES
from games.models import Game
from games.rules import Rules
from games.services.modes import rooms
from games.services.play import attendance
from tests.review.games import play
from tests.support.people import guest

from .steps import press

NAMES = ("Maximiliane Oberhuber", "Grandmother", "Jean-Christophe", "Bo", "Anna Maria López")


def seat_friends(server, page, *tables):
    """For each of these keywords of `fill`, the address of a game with the page's player."""
    token = press(page, server, "/play/").split("/")[-2]
    script = f"from {__name__} import fill\nfor each in {tables!r}: print(fill({token!r}, **each))"
    return [server.url + path for path in server.run("shell", "--no-imports", "-c", script).split()]


def fill(token, *, rules, cards=None, move_hours=None):
    """Play a first round up to that many cards, or else a whole game."""
    rules, host = Rules.from_dict(rules), Game.objects.get(token=token).host
    game = rooms.open_room(host=host)
    clocks = {"card_seconds": None, "pass_seconds": None, "move_hours": move_hours}
    settings = replace(rooms.RoomSettings.default(), level="easy", **clocks)
    rooms.configure_room(token=game.token, player_id=host.pk, game_rules=rules, room=settings)
    for name, face in zip(NAMES[: rules.seats - 1], FACES, strict=False):
        friend = guest(name)
        friend.face = face
        friend.save()
        rooms.join_room(token=game.token, player=friend)
        attendance.set_online(token=game.token, player_id=friend.pk, online=True)
    attendance.set_online(token=game.token, player_id=host.pk, online=True)
    rooms.start_now(token=game.token, player_id=host.pk)
    return play(game, lambda draft: draft.turn == f"1.play.0.{cards}").get_absolute_url()
