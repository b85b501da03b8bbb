"""Partners and six seats in rooms, against computers, and by turns."""

from dataclasses import replace

import pytest

from games.models import Notification
from games.rules import NAMED_GAMES, Rules
from games.rules.places import share_beaten
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.duplicate import challenges
from games.services.friends.head_to_head import Record, records_against
from games.services.modes import rematch, rooms, waitlist
from games.services.ops.verifying import faults_of
from games.services.play import chat, seating
from games.services.results.placing import final_places
from tests.history import games
from tests.support.pages import TablePage
from tests.support.people import person
from tests.support.tables import play_until, room

PARTNERS = Rules(partners=True, max_rounds=1)


def seated(token):
    return [seat.player for seat in read_table(token).seats]


@pytest.mark.parametrize(
    ("forfeited", "places"),
    [((), (1, 2, 3, 1, 2, 3)), ((0,), (3, 2, 3, 1, 2, 3)), ((0, 3), (3, 1, 2, 3, 1, 2))],
)
def test_a_side_drops_only_when_both_partners_forfeit(forfeited, places):
    assert final_places((1, 2, 3, 1, 2, 3), forfeited, PARTNERS.with_seats(6).sides) == places


def test_a_rivals_forfeit_does_not_beat_their_side():
    sides = PARTNERS.with_seats(6).sides
    assert [share_beaten((3, 2, 3, 1, 2, 3), seat, sides) for seat in (3, 1, 2)] == [1, 0.5, 0]


@pytest.mark.parametrize("name", NAMED_GAMES)
def test_each_named_game_is_played_at_six_seats_and_as_a_challenge(name, ann, bob):
    rules = replace(NAMED_GAMES[name].with_seats(6), max_rounds=1)
    game = games.play(games.solo_game(ann, rules))
    assert (game.status, game.named_game, faults_of(game)) == ("finished", name, [])
    assert len({seat.name for seat in game.seats.all()}) == 6
    answer = challenges.accept(challenge=challenges.send(game=game, player_id=ann.pk), player=bob)
    assert (answer.rules, answer.rounds.get().hands) == (rules, game.rounds.get().hands)


def test_the_host_chooses_a_partner_or_draws_the_sides(ann, bob, cy):
    token = room(ann, bob, cy, rules=PARTNERS, start=False)
    TablePage(token, ann).send({"action": "swap", "first": 2, "second": "1"})
    assert seated(token) == [ann, cy, bob, None]
    shown = TablePage(token, bob).text("room")
    assert shown.index("Ann", shown.index("room")) < shown.index("Bob") < shown.index("Cy")
    assert not TablePage(token, bob).offers("draw_sides")
    with pytest.raises(RefusedError, match="Only the host"):
        rooms.draw_sides(token=token, player_id=bob.pk)

    partners = set()
    for _ in range(80):
        rooms.draw_sides(token=token, player_id=ann.pk)
        people = seated(token)
        partners.add(people[people.index(ann) - 2])
        if len(partners) == 3:
            break
    assert partners == {bob, cy, None}
    rooms.start_now(token=token, player_id=ann.pk)
    with pytest.raises(RefusedError, match="under way"):
        rooms.draw_sides(token=token, player_id=ann.pk)


def test_a_room_of_partners_grows_to_six_and_shows_the_sides_before_the_deal(ann):
    token = room(ann, person(), person(), person(), rules=PARTNERS, start=False)
    waitlist.join_waitlist(token=token, player=person())
    with pytest.raises(RefusedError, match="artners"):
        rooms.start_for(token=token, player_id=ann.pk, seats=5)
    waitlist.join_waitlist(token=token, player=person())
    with pytest.raises(RefusedError, match="full"):
        waitlist.join_waitlist(token=token, player=person())
    four = seated(token)
    TablePage(token, ann).press("resize")
    assert [seated(token)[seat] for seat in (0, 1, 3, 4)] == four
    table = read_table(token)
    assert (table.phase, len(table.people), table.game.rules.partners) == ("waiting", 6, True)


def test_a_room_that_shrinks_to_four_keeps_its_partners(ann, bob, cy):
    token = room(ann, bob, rules=PARTNERS.with_seats(6), start=False)
    rooms.join_room(token=token, player=cy, seat_index=3)
    rooms.resize(token=token, player_id=ann.pk, seats=4)
    assert seated(token) == [ann, bob, cy, None]

    token = room(ann, rules=PARTNERS.with_seats(6), start=False)
    rooms.join_room(token=token, player=cy, seat_index=3)
    rooms.resize(token=token, player_id=ann.pk, seats=4)
    assert seated(token) == [ann, None, cy, None]


def test_partners_type_only_between_rounds_unless_the_host_allows_more(ann, bob):
    token = room(ann, bob, rules=replace(PARTNERS, max_rounds=2), start=False)
    chat.say(token=token, player_id=bob.pk, text="Ready?")
    rooms.start_now(token=token, player_id=ann.pk)
    with pytest.raises(RefusedError, match="set phrases only"):
        chat.say(token=token, player_id=ann.pk, text="Lead spades")
    chat.say(token=token, player_id=bob.pk, text="Good luck!")
    assert "data-only" in TablePage(token, bob).regions["phrases"]
    with pytest.raises(RefusedError, match="Only the host"):
        rooms.set_table_talk(token=token, player_id=bob.pk, on=True)
    TablePage(token, ann).press("table_talk")
    chat.say(token=token, player_id=bob.pk, text="Thank you")
    TablePage(token, ann).press("table_talk")
    play_until(token, lambda table: table.phase == "score")
    chat.say(token=token, player_id=ann.pk, text="Oh well")
    said = [line.text for line in read_table(token).chat]
    assert said == ["Ready?", "Good luck!", "Thank you", "Oh well"]


def test_a_rematch_keeps_the_sides_and_partners_are_no_rivals(ann, bob, cy):
    token = room(ann, bob, cy, rules=PARTNERS, table_talk=True)
    games.play(read_table(token).game)
    records = records_against(ann.pk, [bob.pk, cy.pk])
    assert (sum(records[bob.pk]), records.get(cy.pk, Record())) == (1, Record())
    following = rematch.play_again(token=token, player_id=ann.pk)
    rooms.join_room(token=following.token, player=cy)  # as an invitation does
    assert (seated(following.token), following.table_talk) == ([ann, None, cy, None], True)


def test_leaving_is_the_last_place_among_the_sides(ann, bob, cy):
    token = room(ann, bob, cy, rules=PARTNERS)
    seating.leave_table(token=token, player_id=cy.pk)
    game = games.play(read_table(token).game)
    assert cy.participations.get().place == 2
    assert ann.participations.get().place == read_table(token).latest_standing.places[0]
    assert faults_of(game) == []


def test_six_play_partners_by_turns(ann):
    people = [ann, *(person() for _ in range(5))]
    token = room(ann, rules=PARTNERS.with_seats(6), start=False, move_hours=24)
    for each in people[1:]:
        rooms.join_room(token=token, player=each)
    rooms.start_now(token=token, player_id=people[5].pk)
    assert Notification.objects.filter(player=people[4], kind="your_turn")
    places = [seat.place for seat in play_until(token).seats]
    assert (places[:3], min(places)) == (places[3:], 1)
