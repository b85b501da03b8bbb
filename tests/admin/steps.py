from django.contrib.auth.models import Permission

from accounts.models import User
from games.models import Game
from tests.support.people import client_of

GAMES = "/admin/games/game/"
PLAYERS = "/admin/accounts/user/"
REPORTS = "/admin/games/report/"


def game(token):
    return Game.objects.get(token=token)


def page_of(token):
    return f"{GAMES}{game(token).pk}/change/"


def act(client, where, action, *rows, **answers):
    """Choose rows in a list and run an action, giving `answers` if it asks anything."""
    fields = {"action": action, "index": 0, "_selected_action": [row.pk for row in rows]}
    response = client.post(where, fields, follow=True)
    if 'name="answered"' in response.text:
        response = client.post(where, {**fields, "answered": "yes", **answers}, follow=True)
    return response


def listed(client, where, **query):
    return list(client.get(where, query).context["cl"].result_list)


def moderator(*codenames):
    user = User.objects.create_user(f"mod{User.objects.count()}", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return client_of(user)
