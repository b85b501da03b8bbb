"""Users and their test clients. The fixtures `ann`, `bob` and `cy` are in tests/conftest.py."""

from itertools import count

from django.test import Client

from accounts.models import User

PASSWORD = "queen-of-spades-13"

_numbers = count(1)


def person(name=None):
    """An account whose password is `PASSWORD`."""
    return User.objects.create_user(name or f"player{next(_numbers)}", password=PASSWORD)


def guest(nickname=""):
    made = User.objects.create_guest()
    made.nickname = nickname
    made.save()
    return made


def become(client, user):
    """Sign the client in as this user."""
    client.force_login(user)
    return user


def client_of(user):
    """A new test client, signed in as this user."""
    client = Client()
    client.force_login(user)
    return client
