"""A review that was compressed by one version can be read by the next."""

from games.models import Review

read = Review._meta.get_field("findings").from_db_value


def test_a_compressed_review_stays_readable():
    stored = bytes.fromhex("78bbccbf11db23aa9c8aad0500e7030c01")
    assert read(stored) == {"dealt": 0.0, "made": 0.0, "decisions": []}
