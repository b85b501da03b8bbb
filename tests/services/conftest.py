import pytest
from django.db import transaction

from tests.support.tables import person


@pytest.fixture(autouse=True)
def _committing(transactional_db, settings):
    """Real commits, so that the tables in memory and the announcements take part."""
    assert transaction.get_autocommit()
    settings.HEARTS_PACE = 1


@pytest.fixture
def ann():
    return person("Ann")


@pytest.fixture
def bob():
    return person("Bob")


@pytest.fixture
def cat():
    return person("Cat")
