"""Sitting down, and being dealt in."""

import icalendar
import pytest

from games.models import Game
from games.services.clubs import standings
from games.services.core import presence
from games.services.core.errors import RefusedError
from games.services.modes import practice, rooms
from games.services.play import seating
from games.services.results.club_seasons import current_season
from tests.history.games import play
from tests.support.people import client_of, person
from tests.support.presence import close_pages
from tests.support.text import text_of

from .steps import seated, utc


def test_start_takes_seven_to_two_tables_however_often_it_is_pressed(group):
    group.sit()
    assert "Waiting: Ann, Bob, Cy" in text_of(client_of(group.bob).get("/"))
    games = group.start()
    assert [(len(seated(game)), game.rules.seats) for game in games] == [(4, 4), (3, 3)]
    for game in games:
        for each in seated(game):
            (call,) = presence.pending_calls([each.pk])[each.pk]
            assert call.url == game.get_absolute_url()
        play(game)
    group.post(group.ann, "start/", after=0)
    assert Game.objects.count() == 2


def test_fewer_than_three_and_a_club_of_fours_get_computers(group):
    (small,) = group.play_a_game(group.ann, group.bob)
    group.set(prefers_fours=True)
    games = [small, *group.play_a_game()]
    assert [(len(seated(game)), game.rules.seats) for game in games] == [(2, 4), (4, 4), (3, 4)]


def test_someone_late_watches_and_is_in_the_next_game(group):
    *early, late = group.people
    group.sit(*early)
    games = group.start()
    assert group.start() == []
    assert "still playing" in text_of(group.answer)
    assert text_of(group.post(late, "sit/")).count("Watch") == 2
    for game in games:
        play(game)
    assert [late in seated(game) for game in group.start()].count(True) == 1


def test_someone_who_leaves_or_goes_quiet_is_not_dealt_in_again(group):
    leaver, quiet, sent_off = group.people[1:4]
    group.sit()
    for game in group.start():
        if leaver in seated(game):
            seating.leave_table(token=game.token, player_id=leaver.pk)
        play(game)
    close_pages(quiet)
    group.post(group.ann, "sit/", stand=sent_off.pk)
    (game,) = group.start()
    assert {*seated(game)} == {group.ann, *group.people[4:]}
    lines = {line.player: line for _, line in standings.ranking(current_season(group.club))}
    assert (lines[leaver].games, lines[leaver].shares) == (1, 0)


def test_a_seat_that_was_left_can_be_taken_back_but_no_other(group):
    group.sit()
    own, other = sorted(group.start(), key=lambda game: group.bob not in seated(game))
    seating.leave_table(token=own.token, player_id=group.bob.pk)
    seating.leave_table(token=other.token, player_id=seated(other)[0].pk)
    assert group.post(group.bob, "sit/", return_to=other.token).status_code == 404
    group.post(group.bob, "sit/", return_to=own.token)
    assert group.bob in seated(own)


def test_by_standing_the_leaders_meet(group):
    for _ in range(3):
        group.play_a_game()
    group.set(seating="standing")
    scores = {line.player: line.score for _, line in standings.ranking(current_season(group.club))}
    top, bottom = ([*map(scores.get, seated(game))] for game in group.start())
    assert min(top) >= max(bottom)


def test_the_page_is_sent_again_only_when_a_score_or_a_person_changes(group):
    def news():
        return group.get(group.people[6], "news/", state=state)

    group.set(house_rules={"max_rounds": 2})
    group.sit(*group.people[:4])
    (game,) = group.start()
    state = group.get(group.people[6]).context["state"]
    assert news().status_code == 204
    play(game, rounds=1)
    assert news().context["tables"][0].seats == [(s.name, "", s.total) for s in game.seats.all()]


def test_a_night_is_set_in_the_organisers_zone_and_has_a_calendar_file(trio):
    trio.set(name="Tea, cards; more")
    seen = []
    for fields in ({"when": "2027-03-18T19:30"}, {"when": "2027-05-01T19:30"}, {"clear": ""}):
        trio.post(trio.ann, "settings/", zone="Asia/Tokyo", **fields)
        seen += icalendar.Calendar.from_ical(trio.get(trio.bob, "night.ics").content).events
    assert {(each.uid, each.summary) for each in seen} == {(seen[0].uid, "Tea, cards; more")}
    assert [(each.start, each.sequence, each.status) for each in seen] == [
        (utc("2027-03-18T10:30"), 0, "CONFIRMED"),
        (utc("2027-05-01T10:30"), 1, "CONFIRMED"),
        (utc("2027-05-01T10:30"), 2, "CANCELLED"),
    ]


def test_a_host_can_lend_a_seat_but_not_empty_it_and_its_person_gets_no_second_one(group):
    group.sit(*group.people[:3])
    (game,) = group.start()
    other = next(each for each in seated(game) if each.pk != game.host_id)
    whom = {"token": game.token, "player_id": game.host_id, "person_id": other.pk}
    with pytest.raises(RefusedError, match="only an organiser"):
        rooms.remove_person(**whom)
    rooms.lend_seat(**whom)
    assert group.start() == []


def test_practice_shows_no_outsider_a_clubs_cards(group):
    (game,) = group.play_a_game(*group.people[:3])
    copy = practice.start_practice(player=group.bob, source=game, number=1, seat=0, at=10)
    path = f"{copy.get_absolute_url()}record.json"
    asking = (group.bob, group.ann, person("Outsider"))
    assert [client_of(each).get(path).status_code for each in asking] == [200, 200, 403]
