"""Friends' actions through the pages, and what each person is then shown."""

from django.contrib.messages import get_messages

from games.models import Notification
from games.services.friends import friendships
from tests.support.people import client_of
from tests.support.text import text_of


def befriend(player, *others):
    for other in others:
        friendships.add_friend(player=player, other=other)
        friendships.accept(player=other, other=player)
    Notification.objects.all().delete()


def press(player, action, other):
    """Returns the refusal, or ""."""
    return post(player, "/friends/change/", do=action, player=other.pk)


def post(by, path, **fields):
    response = client_of(by).post(path, fields)
    return " ".join(map(str, get_messages(response.wsgi_request)))


def page(player, path="/friends/"):
    return text_of(client_of(player).get(path))


def kinds_told(player):
    return list(player.notifications.values_list("kind", flat=True))
