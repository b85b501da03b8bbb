"""A process whose copy of a table is some versions old gets the table that loading would give."""

from dataclasses import fields

import pytest

from games.models import Move
from games.rules import Rules
from games.services.core.catching_up import catch_up
from games.services.core.reading import cache_table, load_table, read_table
from games.services.modes import solo
from games.services.play import chat
from tests.support.people import person
from tests.support.tables import move, play_until, room, solo_game, step, turn_of

pytestmark = pytest.mark.django_db(transaction=True)


def as_values(table):
    def columns(row):
        return [getattr(row, field.attname) for field in row._meta.concrete_fields]

    parts = {field.name: getattr(table, field.name) for field in fields(table)}
    return parts | {"game": columns(table.game), "seats": list(map(columns, table.seats))}


def test_it_agrees_with_loading_through_timeouts_chat_and_the_end_of_a_round():
    ann, bob = person(), person()
    token = room(ann, bob, rules=Rules(max_rounds=2))
    earlier, caught = [load_table(token)], 0
    while earlier[-1].game.round_number < 2:
        if len(earlier) == 20:
            chat.say(token=token, player_id=ann.pk, text="hello?")
        else:
            step(token, idle=[bob])
        fresh = load_table(token)
        for known in earlier[-3:]:
            if table := catch_up(known, fresh.game.version):
                assert as_values(table) == as_values(fresh)
                caught += 1
        earlier.append(fresh)
    assert caught > 60


def test_a_take_back_is_loaded_afresh():
    ann = person()
    token = solo_game(ann, seed=1)
    play_until(token, lambda table: turn_of(0)(table) and table.moves_made > 12)
    move(token, ann)
    known = read_table(token)
    solo.take_back(token=token, player_id=ann.pk, turn=known.turn)
    cache_table(known)
    assert read_table(token).take_backs == 1


def test_a_card_that_cannot_be_played_is_left_to_loading():
    token = solo_game(seed=1)
    known = play_until(token, lambda table: table.moves_made > 12)
    step(token)
    Move.objects.filter(sequence=known.moves_made).update(value="2C")
    assert catch_up(known, known.game.version + 1) is None


def test_reading_a_table_that_is_one_card_behind_takes_five_queries(django_assert_num_queries):
    token = room(person(), person())
    known = play_until(token, lambda table: table.moves_made > 12)
    step(token)
    cache_table(known)
    with django_assert_num_queries(5):
        assert read_table(token).moves_made == known.moves_made + 1
