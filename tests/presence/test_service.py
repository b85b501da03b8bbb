"""The presence service, with no server."""

import pytest
from django.utils import timezone

from games.models import Presence
from games.services.core import presence
from games.services.core.presence import records
from tests.support.people import person
from tests.support.presence import close_pages, open_page

pytestmark = pytest.mark.django_db


@pytest.fixture
def moves():
    heard = []

    def note(arrived, left, **_):
        heard.append((arrived, left))

    presence.arrived_or_left.connect(note)
    yield heard
    presence.arrived_or_left.disconnect(note)


def test_someone_on_two_processes_arrives_once_and_leaves_with_their_last_page(moves):
    ann, bob = person(), person()
    for process in ("one", "two"):
        open_page(ann, process=process)
    close_pages(ann, process="one")
    assert presence.here([ann.pk, bob.pk]) == {ann.pk}
    close_pages(ann, process="two")
    assert presence.here([ann.pk, bob.pk]) == set()
    assert moves == [({ann.pk}, set()), (set(), {ann.pk})]


def test_a_background_tab_is_here_but_not_looking():
    ann = person()
    open_page(ann, "game.one", visible=False)
    open_page(ann, "game.two")
    assert presence.here([ann.pk])
    assert [presence.is_looking_at(ann.pk, f"game.{n}") for n in ("one", "two")] == [False, True]


def test_after_a_restart_only_those_who_do_not_reconnect_leave(moves):
    ann, bob = person(), person()
    for each in (ann, bob):
        open_page(each, process="old")
    moves.clear()
    records.release({"old"})
    records.delete_expired()
    assert presence.here([ann.pk, bob.pk]) == {ann.pk, bob.pk}
    open_page(ann, process="new")
    Presence.objects.filter(process="old").update(expires_at=timezone.now())
    records.delete_expired()
    assert moves == [(set(), {bob.pk})]


def test_a_process_that_was_wrongly_released_takes_its_rows_back(moves):
    ann = person()
    open_page(ann, process="slow")
    records.release({"slow"})
    open_page(ann, process="slow")
    assert (Presence.objects.get().expires_at, len(moves)) == (None, 1)


def test_the_socket_of_a_player_who_no_longer_exists_harms_nobody_else():
    ann = person()
    records.record("one", {}, {(ann.pk, ""): False, (ann.pk + 1, ""): False})
    assert Presence.objects.get().player == ann
