import pytest
from django.db import transaction


@pytest.fixture(autouse=True)
def _committing(transactional_db, settings):
    """Real commits, so that the tables in memory and the announcements take part."""
    assert transaction.get_autocommit()
    settings.HEARTS_PACE = 1
