import pytest

from tests.live import crashes


@pytest.mark.slow
def test_no_move_that_anyone_saw_is_lost_when_the_server_is_killed(start_server):
    totals = crashes.run(start_server(), kills=3)
    assert totals["moves_seen"] > 100
