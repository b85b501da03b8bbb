import pytest

from accounts.models import User
from tests.accounts.steps import become
from tests.support.tables import person


@pytest.fixture
def root(db):
    return User.objects.create_superuser("Root")


@pytest.fixture
def staff(client, root):
    become(client, root)
    return client


@pytest.fixture
def ann(db):
    return person("Ann")


@pytest.fixture
def bob(db):
    return person("Bob")
