import pytest

from .games import account


@pytest.fixture
def ann(db, client):
    """An account, to which `client` is signed in."""
    player = account("Ann")
    client.force_login(player)
    return player


@pytest.fixture
def bob(db):
    return account("Bob")


@pytest.fixture
def cy(db):
    return account("Cy")
