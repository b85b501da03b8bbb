import pytest

from accounts import bot_presence
from tests.support.cluster.stores import Redis

pytestmark = pytest.mark.cluster


def test_online_bots_are_shared_in_redis_and_kept_in_memory_while_it_is_down(
    tmp_path, settings, monkeypatch
):
    monkeypatch.setattr(bot_presence, "REDIS_RETRY_SECONDS", 0)
    monkeypatch.setattr(bot_presence, "_retry_redis_at", 0)
    redis = Redis(tmp_path, "password")
    settings.REDIS_URL = redis.url()
    redis.start()
    try:
        bot_presence.seen(1)
        bot_presence.seen(2)
        bot_presence.memory.clear()  # as another process would see it
        bot_presence.forget(2)
        assert bot_presence.online_ids() == {1}
        redis.stop()
        bot_presence.seen(3)
        assert bot_presence.online_ids() == {3}
    finally:
        redis.stop()
