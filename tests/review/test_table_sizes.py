"""A game for three or five is uploaded, analysed and practised as one for four is."""

import io
import json

import pytest

from games.models import Review
from games.rules import Rules, Variant
from games.services.archive import review_queue, uploads
from games.services.core.reading import game_record, load_table
from games.services.modes import practice
from games.services.ops.verifying import faults_of
from tests.support.people import person

from .games import finished, play, work

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "rules",
    [Rules(max_rounds=1, seats=3, sun=True), Rules(Variant.TRADITIONAL, max_rounds=1, seats=5)],
)
def test_from_the_last_seat(monkeypatch, rules):
    last, owner = rules.seats - 1, person()
    record = game_record(finished(game_rules=rules, seat=last))

    (read,) = uploads.read_upload(io.BytesIO(json.dumps(record).encode())).records
    upload = uploads.store_record(owner=owner, record=read).game
    assert (game_record(upload), faults_of(upload)) == (record, [])

    review_queue.request_review(game=upload, seat=last)
    work(monkeypatch)
    assert Review.objects.get().seat == last
    assert list(review_queue.progress_of(upload, last).findings) == [1]

    again = practice.start_practice(player=owner, source=upload, number=1, seat=last, at=7)
    assert load_table(again.token).round.board.plays == read.rounds[0].board.plays[:7]
    assert (play(again).status, faults_of(again)) == ("finished", [])
