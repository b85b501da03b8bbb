import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.limits import RateLimit, client_address


def test_hits_are_counted_for_each_key_and_limit():
    limit = RateLimit("codes", 2, 60)
    assert [limit.allow("a") for _ in range(3)] == [True, True, False]
    assert limit.allow("b")
    assert RateLimit("chat", 2, 60).allow("a")


def test_a_hit_may_cost_several():
    limit = RateLimit("rounds", 10, 60)
    assert [limit.allow("a", cost=cost) for cost in (6, 4, 1)] == [True, True, False]
    assert not limit.allow("b", cost=11)


def test_simultaneous_hits_all_count():
    limit = RateLimit("codes", 1, 60)
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(limit.allow, [key // 8 for key in range(800)])) == 100


def test_limits_hold_while_redis_is_down(settings, tmp_path):
    settings.REDIS_URL = f"unix://{tmp_path}/stopped.sock"
    limit = RateLimit("codes", 2, 60)
    assert [limit.allow("a") for _ in range(3)] == [True, True, False]


def test_looking_counts_nothing():
    limit = RateLimit("codes", 1, 60)
    assert not limit.exceeded("a")
    assert limit.allow("a")
    assert limit.exceeded("a")


def test_refused_hits_do_not_keep_the_window_open(monkeypatch):
    limit, start = RateLimit("codes", 1, 60), time.time()
    answers = []
    for later in (0, 59, 61):
        monkeypatch.setattr(time, "time", lambda later=later: start + later)
        answers.append(limit.allow("a"))
    assert answers == [True, False, True]


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (0, "198.51.100.1", "203.0.113.7", "198.51.100.1"),
        (1, "127.0.0.1", "192.0.2.1, 203.0.113.7", "203.0.113.7"),
        (2, "127.0.0.1", "192.0.2.1, 203.0.113.7, 10.0.0.2", "203.0.113.7"),
        (2, "198.51.100.1", "203.0.113.7", "198.51.100.1"),
        (1, "198.51.100.1", "nonsense", "198.51.100.1"),
        (0, "2001:db8:1:2:3:4:5:6", "", "2001:db8:1:2::"),
        (0, "::ffff:198.51.100.1", "", "198.51.100.1"),
    ],
)
def test_client_address(rf, settings, proxies, peer, forwarded, address):
    settings.HEARTS_PROXIES = proxies
    request = rf.get("/", REMOTE_ADDR=peer, headers={"x-forwarded-for": forwarded})
    assert client_address(request) == address
