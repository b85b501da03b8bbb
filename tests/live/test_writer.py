"""Work that shares a commit still succeeds or fails by itself."""

import asyncio
import time
from functools import partial
from threading import Event

import pytest
from django.db import IntegrityError, connection, connections, transaction

from games.live.runtime import database
from games.live.runtime.writer import Writer
from games.models import NamedLock
from games.services.core import editing, reading
from games.services.play import moves
from tests.support.people import person
from tests.support.tables import play_until, room

pytestmark = pytest.mark.django_db(transaction=True)


def light(name, then=None):
    def work():
        with transaction.atomic():
            NamedLock.objects.create(name=name)
            if then:
                raise then
        return connection.in_atomic_block

    return work


def queued_together(*works):
    async def scenario():
        writer, busy, free = Writer(), Event(), Event()
        writer.submit(lambda: (busy.set(), free.wait()))
        busy.wait()
        futures = [writer.submit(work) for work in works]
        free.set()
        outcomes = await asyncio.gather(*futures, return_exceptions=True)
        await writer.submit(connections.close_all)
        return outcomes

    return asyncio.run(scenario())


def names():
    return sorted(NamedLock.objects.values_list("name", flat=True))


def test_a_refusal_undoes_only_its_own_work():
    refusal = ValueError()
    assert queued_together(light("a"), light("b", refusal), light("c")) == [True, refusal, True]
    assert names() == ["a", "c"]


def test_after_a_database_error_each_is_tried_alone():
    first, repeated, last = queued_together(light("a"), light("a"), light("c"))
    assert (first, type(repeated), last) == (False, IntegrityError, False)
    assert names() == ["a", "c"]


def test_a_tables_writes_each_start_from_the_table_that_the_last_one_left(monkeypatch):
    friends = [person() for _ in range(4)]
    token = room(*friends)
    turn, heard = play_until(token, lambda table: table.phase == "score").turn, []

    def cache_slowly(table):
        time.sleep(0.05)
        reading.cache_table(table)
        heard.append(table.game.version)

    async def press_together():
        press = partial(database.write, moves.press_continue, token=token, turn=turn)
        await asyncio.gather(*(press(player_id=each.pk) for each in friends))
        await database.write(connections.close_all)

    monkeypatch.setattr(editing, "cache_table", cache_slowly)
    monkeypatch.delattr(reading, "load_table")
    asyncio.run(press_together())
    assert heard == list(range(heard[0], heard[0] + 4))
