import pytest
import time_machine
from django.utils import timezone

from tests.services.conftest import _committing  # noqa: F401


@pytest.fixture
def clock():
    """Time stands still until `clock.shift` or `clock.move_to`."""
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller
