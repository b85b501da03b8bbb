import pytest
import time_machine

from .steps import Group, utc


@pytest.fixture
def group(db):
    return Group(7)


@pytest.fixture
def clock():
    """It starts on Monday 15 March 2027."""
    with time_machine.travel(utc("2027-03-15T12:00")) as traveller:
        yield traveller


@pytest.fixture
def trio(db, clock):
    return Group(3)
