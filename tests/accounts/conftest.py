import pytest

from accounts.models import User
from accounts.signals import guest_merged, renamed, session_ended
from tests.support.people import PASSWORD, become


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def ada():
    return User.objects.create_user("Ada", "ada@example.org", PASSWORD)


@pytest.fixture
def guest(client):
    """A guest, in `client`'s session."""
    return become(client, User.objects.create_guest())


@pytest.fixture
def ended():
    """The (user id, session key) of each session that is announced to have ended."""
    heard = []

    def listen(user_id, session_key, **kwargs):
        heard.append((user_id, session_key))

    session_ended.connect(listen)
    yield heard
    session_ended.disconnect(listen)


@pytest.fixture
def new_names():
    """The stored name of each user who is announced to have been renamed."""
    heard = []

    def listen(user, **kwargs):
        heard.append(User.objects.get(pk=user.pk).name)

    renamed.connect(listen)
    yield heard
    renamed.disconnect(listen)


@pytest.fixture
def merged():
    """The (guest id, account id) of each merge that is announced while the guest still exists."""
    heard = []

    def listen(guest, user, **kwargs):
        heard.append((User.objects.get(pk=guest.pk).pk, user.pk))

    guest_merged.connect(listen)
    yield heard
    guest_merged.disconnect(listen)
