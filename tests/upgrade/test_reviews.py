"""Compressing the stored reviews changes none of them."""

import json
import tarfile

import pytest

from games.models import Review
from tests.support.database import Database
from tests.support.server import ROOT, hearts

pytestmark = pytest.mark.upgrade

read = Review._meta.get_field("findings").from_db_value


def test_every_review_of_the_last_release_is_kept_whole(tmp_path):
    with tarfile.open(ROOT / "tests/upgrade/releases/5cac21f/backup.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    query = Database(None, tmp_path / "backup/hearts.sqlite3").query
    stored = "SELECT id, findings FROM {} WHERE findings IS NOT NULL"
    before = {key: json.loads(text) for key, text in query(stored.format("games_analysis"))}
    result = hearts("migrate", "--skip-checks", data_dir=tmp_path / "backup")
    assert result.returncode == 0, result.stderr
    after = query(stored.format("games_review"))
    assert before
    assert {key: read(packed) for key, packed in after} == before


def test_a_compressed_review_stays_readable():
    stored = bytes.fromhex("78bbccbf11db23aa9c8aad0500e7030c01")
    assert read(stored) == {"dealt": 0.0, "made": 0.0, "decisions": []}
