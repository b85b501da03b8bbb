"""Puzzles come from the games that a person plays, or else from Black Lady for four."""

from datetime import date, timedelta

import pytest

from games.bots.puzzles import collection
from games.rules import Rules
from games.services.puzzles import puzzles
from games.services.puzzles.daily import puzzle_of_the_day
from tests.review.games import started

from .steps import asked

DEFAULT = ("black_lady", 4)


def game_of(key):
    return collection.shipped()[key].game_type


def games_met(client, count=6, **query):
    met = set()
    for _ in range(count):
        key = asked(client, **query)
        client.post("/puzzles/", {"puzzle": key})
        met.add(game_of(key))
    return met


def test_a_newcomer_gets_black_lady_for_four_unless_they_ask_for_more(ann, ann_client):
    assert games_met(ann_client) == {DEFAULT}
    assert games_met(ann_client, theme="chips") == {("traditional", 4)}
    assert len(games_met(ann_client, 12, theme="any")) > 1
    days = (date(2027, 1, 1) + timedelta(days) for days in range(20))
    assert {game_of(puzzle_of_the_day(day, ann.pk).key) for day in days} == {DEFAULT}


@pytest.mark.parametrize(
    ("played", "met"),
    [
        ([{"seats": 3}], ("black_lady", 3)),
        ([{"seats": 5, "values": {"7C": 3}}], ("black_lady", 5)),
        ([{"variant": "traditional", "seats": 6}], ("traditional", 4)),
        ([{"seats": 5}] * 5 + [{"seats": 3}], ("black_lady", 5)),
    ],
)
def test_a_player_gets_the_game_most_like_those_they_play(ann, ann_client, played, met):
    for keys in played:
        started(ann, Rules.from_dict(keys))
    assert games_met(ann_client) == {met}


def test_a_visitor_who_cannot_be_a_guest_also_gets_black_lady_for_four_first():
    count = sum(game_of(key) == DEFAULT for key in collection.shipped())
    key = ""
    for _ in range(min(count, 30)):
        key = puzzles.key_after(key, None)
        assert game_of(key) == DEFAULT
