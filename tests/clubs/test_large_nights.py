"""A night's pages: the split into tables, an event's name, and queries that do not grow."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules import Rules
from games.services.clubs import members
from tests.history.games import play
from tests.support.people import client_of, person
from tests.support.text import text_of


def test_seven_people_are_two_tables(group):
    group.sit()
    assert "2 tables: 4 + 3." in text_of(group.get(group.ann))


def test_an_event_is_named_for_its_rounds(group):
    group.set(house_rules=Rules().to_dict())
    group.sit()
    group.start(event="")
    history = text_of(client_of(group.ann).get("/history/"))
    assert "Black Lady, 8 rounds" in history
    assert "to 500" not in history


def test_an_events_pages_make_as_many_queries_for_six_tables_as_for_two(group):
    def queries_with(people):
        group.post(group.ann, "standings/new/", after=group.club.seasons.count(), name="")
        group.sit(*people)
        done, *others = group.start(event="")
        for game in (done, *others[1:]):
            play(game)
        counts, client = [], client_of(group.ann)
        for page in ("", "standings/", f"events/{done.sitting.number}/"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(group.club.get_absolute_url() + page).status_code == 200
            counts.append(len(queries))
        group.post(group.ann, "end/", table=others[0].pk)
        for each in people:
            client_of(each).post(group.club.get_absolute_url() + "sit/", {"stand": each.pk})
        return counts

    crowd = [person(f"Member{number}") for number in range(24)]
    for each in crowd:
        members.join(club=group.club, player=each)
    queries_with(crowd[:8])  # so that both counts are of pages that show two events
    assert queries_with(crowd[:8]) == queries_with(crowd)
