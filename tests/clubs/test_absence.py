"""Places and results when someone leaves, or a computer plays for them."""

import csv
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.core.management import call_command

from games.models import (
    Chooser,
    EndReason,
    Game,
    Move,
    Participant,
    Performance,
    Seat,
    Status,
    Tally,
)
from games.models.club_seasons import SeasonGame, SeasonResult
from games.rules import Rules
from games.services.clubs import nights
from games.services.core.deadlines import Task, next_deadline
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.play import attendance, dealing, pausing, seating
from games.services.results import placing
from tests.history.games import friends_game, play
from tests.support.people import client_of
from tests.support.tables import do_duty, move, play_until
from tests.support.text import download, text_of

from .steps import seated
from .test_seasons import rows_of

NOTHING = "A computer played most of this game for Bob, so it earns them nothing."


def go_away(game, *people):
    with edit_table(game.token) as draft:
        for each in people:
            attendance.mark_away(draft, draft.seat_of(each.pk))


@pytest.fixture
def game(group):
    group.sit(*group.people[:4])
    return group.start()[0]


@pytest.fixture
def first_by_totals(monkeypatch):
    """Puts a seat first and the others in their order, whatever the cards do."""

    def rig(index):
        real = placing.final_places
        order = [0 if seat == index else seat + 1 for seat in range(4)]
        monkeypatch.setattr(placing, "final_places", lambda _, *rest: real(order, *rest))

    return rig


def test_someone_who_was_never_there_gets_no_result(group, game, first_by_totals):
    first_by_totals(game.seats.get(player=group.bob).index)
    go_away(game, group.bob)
    play(game)
    rows = rows_of(group)
    assert sorted(rows) == ["Ann", "Cy", "Dee"]
    assert sum(int(row["wins"]) for row in rows.values()) == 1
    assert not Performance.objects.filter(player=group.bob)
    bob = client_of(group.bob)
    for page in ("", "summary/"):
        assert "for you, so it earns you nothing" in text_of(
            bob.get(game.get_absolute_url() + page)
        )
        assert NOTHING in text_of(client_of(group.ann).get(game.get_absolute_url() + page))
    assert "You win" not in text_of(bob.get(game.get_absolute_url()))
    assert "Mostly played by a computer" in text_of(bob.get("/history/?result=away"))


def test_going_away_is_no_escape_from_a_game_that_one_began(group, game):
    move(game.token, group.bob)
    go_away(game, group.bob)
    play(game)
    assert [rows_of(group)["Bob"][name] for name in ("games", "wins", "score")] == [
        "1",
        "0",
        "37.5",
    ]
    own = Performance.objects.get(player=group.bob)
    assert (own.fourths, own.rounds) == (1, 0)
    call_command("verify")


def test_coming_back_for_the_last_trick_wins_nothing(group, first_by_totals, monkeypatch):
    # Many deals end early, or play themselves out, and so have no last trick to come back for.
    monkeypatch.setattr(dealing, "_SECURE_SHUFFLE", Random(6))
    group.sit(*group.people[:4])
    (game,) = group.start()
    first_by_totals(game.seats.get(player=group.bob).index)
    seating.leave_table(token=game.token, player_id=group.bob.pk)
    table = play_until(game.token, lambda table: max(map(len, table.round.hands)) == 1)
    assert not table.foregone
    group.post(group.bob, "sit/", return_to=game.token)
    play_until(game.token)
    assert game.participants.get(player=group.bob).ending == EndReason.ABSENT
    assert [rows_of(group)["Bob"][name] for name in ("wins", "score")] == ["0", "37.5"]


def test_a_short_absence_costs_nothing(group):
    group.set(house_rules=Rules(max_rounds=5, target=500).to_dict())
    group.sit(*group.people[:4])
    (game,) = group.start()
    go_away(game, group.bob)
    play(game, rounds=1)
    attendance.come_back(token=game.token, player_id=group.bob.pk)
    play(game)
    assert set(game.participants.values_list("ending", flat=True)) == {EndReason.FINISHED}
    assert rows_of(group)["Bob"]["games"] == "1"


def test_a_game_beside_someone_who_was_never_there_is_a_game_alone(group):
    group.sit(group.ann, group.bob)
    (game,) = group.start()
    go_away(game, group.bob)
    assert play(game).status == Status.FINISHED
    assert not SeasonGame.objects.exists()


def test_a_friends_game_that_the_clock_played_is_no_win_either(group, first_by_totals):
    game = friends_game(group.ann, group.bob)
    first_by_totals(game.seats.get(player=group.bob).index)
    play_until(game.token, idle=[group.bob])
    assert Move.objects.filter(chooser=Chooser.CLOCK).exists()
    assert [each.player for each in Performance.objects.all()] == [group.ann]
    assert game.seats.get(player=group.bob).place == 4


def test_whoever_stays_has_one_place_everywhere(group, game, first_by_totals):
    first_by_totals(game.seats.get(player=group.bob).index)
    seating.leave_table(token=game.token, player_id=group.bob.pk)
    play(game)
    for place, player in enumerate(seated(game), start=1):
        client = client_of(player)
        summary = client.get(game.get_absolute_url() + "summary/").context["ranked"]
        (row,) = csv.DictReader(download(client, "/history/games.csv").splitlines())
        assert {
            next(each.place for each in summary if each.finishers[0].is_own),
            client.get("/history/").context["entries"][0].place,
            int(row["place"]),
            Tally.objects.get(player=player).average_place,
            SeasonResult.objects.get(player=player).place,
        } == {place}
    sheet = text_of(client_of(seated(game)[0]).get(game.get_absolute_url()))
    assert "You win" in sheet
    assert "took over from someone who left, and so is placed last" in sheet


def test_an_upgrade_gives_an_old_game_its_seasons_places(group, game, monkeypatch):
    left = game.seats.get(player=group.bob).index
    by_totals = [1 if seat == left else seat + 1 + (seat < left) for seat in range(4)]
    monkeypatch.setattr(placing, "final_places", lambda *_: by_totals)
    seating.leave_table(token=game.token, player_id=group.bob.pk)
    play(game)
    Seat.objects.update(forfeited=False)
    migration = import_module("games.migrations.0012_fill_new_fields")
    migration.place_leavers_seats_last(apps, None)
    assert game.seats.get(forfeited=True).place == 4
    for place, player in enumerate(seated(game), start=1):
        assert Participant.objects.get(player=player).place == place
        for figures in (Tally, Performance):
            assert figures.objects.get(player=player).average_place == place


@pytest.mark.parametrize("how", ["clocks", "no clocks", "paused"])
def test_an_event_ends_without_a_table_that_everyone_has_gone_from(group, how):
    if how != "clocks":
        group.set(
            table_settings=group.club.table_settings
            | dict.fromkeys(("card_seconds", "pass_seconds"))
        )
    group.sit(*group.people[:6])
    there, deserted = group.start(event="")
    gone = seated(deserted)
    if how == "paused":
        pausing.pause_game(token=deserted.token, player_id=gone[0].pk)
    play(there)
    for _ in range(200):
        if (deadline := next_deadline(read_table(deserted.token))) is None:
            break
        assert deadline.task is not Task.EXPIRE
        do_duty(deserted.token)
    page = group.get(seated(there)[0], "events/1/")
    assert {row.seat.player for row in page.context["rows"]} == set(seated(there))
    assert "so they have no result" in text_of(page)
    assert set(rows_of(group)) == {each.name for each in seated(there)}


def test_an_event_waits_for_a_table_at_which_someone_has_a_page_open(group):
    group.sit(*group.people[:6])
    game = group.start(event="")[0]
    player = seated(game)[0]
    attendance.set_online(token=game.token, player_id=player.pk, online=True)
    pausing.pause_game(token=game.token, player_id=player.pk)
    assert next_deadline(read_table(game.token)).task is Task.EXPIRE


def test_an_organiser_can_end_any_of_the_clubs_tables_and_no_other(group):
    group.sit(*group.people[1:])
    game, other = group.start()
    friends = friends_game(group.ann, group.bob)
    assert "Only an organiser" in text_of(group.post(group.bob, "end/", table=other.pk))
    with pytest.raises(RefusedError, match="Only an organiser"):
        nights.end_table(club=group.club, by=group.bob.pk, game_id=other.pk)
    for table in (game, game, friends):
        group.post(group.ann, "end/", table=table.pk)
    assert set(Game.objects.open()) == {other, friends}
    for page in ("", "summary/"):
        shown = client_of(seated(game)[0]).get(game.get_absolute_url() + page)
        assert "An organiser of the club ended" in text_of(shown)
    assert not SeasonGame.objects.exists()
