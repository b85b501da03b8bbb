import pytest

from accounts import limits
from tests.support.cluster.stores import Redis

pytestmark = pytest.mark.cluster


def test_counts_are_shared_in_redis_and_kept_in_memory_while_it_is_down(
    tmp_path, settings, monkeypatch
):
    monkeypatch.setattr(limits, "REDIS_RETRY_SECONDS", 0)
    monkeypatch.setattr(limits, "_retry_redis_at", 0)
    redis, limit = Redis(tmp_path, "password"), limits.RateLimit("codes", 1, 600)
    settings.REDIS_URL = redis.url()
    redis.start()
    try:
        assert limit.allow("a")
        limits.memory.reset()  # as another process would see it
        assert limit.exceeded("a")
        redis.stop()
        assert [limit.allow("a"), limit.allow("a")] == [True, False]
        redis.start()  # empty again
        assert [limit.allow("a"), limit.allow("a")] == [True, False]
    finally:
        redis.stop()
