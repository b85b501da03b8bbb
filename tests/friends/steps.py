"""Friends' actions through the pages, and what each person is then shown."""

from django.contrib.messages import WARNING, get_messages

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
    said = get_messages(client_of(by).post(path, fields).wsgi_request)
    return " ".join(str(each) for each in said if each.level >= WARNING)


def page(player, path="/friends/"):
    return text_of(client_of(player).get(path))


def kinds_told(player):
    return list(player.notifications.values_list("kind", flat=True))
