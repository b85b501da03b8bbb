"""Club nights of partners, of six seats, and of the other named games."""

from dataclasses import replace

import pytest

from games.models import read_hands
from games.models.club_seasons import HeadToHead, SeasonGame
from games.rules import NAMED_GAMES, Rules, parse_card
from games.services.clubs import standings
from games.services.core.errors import RefusedError
from games.services.duplicate import events
from games.services.modes import rooms
from games.services.play import seating
from tests.history.games import play
from tests.support.client import ROOM_FORM
from tests.support.text import plain

from .steps import seated


def adopt(group, name, **settings):
    group.set(house_rules=replace(NAMED_GAMES[name], max_rounds=1).to_dict(), **settings)


def sides_of(game):
    people = [seat.player for seat in game.seats.all()]
    return {frozenset(people[seat] for seat in side) for side in game.rules.sides}


def test_four_people_partner_each_other_in_turn_and_the_standings_say_how_they_did(group):
    adopt(group, "partners")
    games = [group.play_a_game(*group.people[:4])[0] for _ in range(4)]
    assert len(set().union(*map(sides_of, games[:3]))) == 6
    assert sides_of(games[3]) == sides_of(games[0])

    page = group.get(group.ann, "standings/")
    assert "Best partners: Ann" in plain(page.content.decode())
    rows = page.context["partners"]
    assert sorted(each.games_together for each in rows) == [1, 1, 2]
    assert [e.score_together for e in rows] == sorted(e.score_together for e in rows)[::-1]
    wins = group.ann.participations.filter(place=1).count()
    assert sum(each.wins_together for each in rows) == wins
    assert all(e.ahead + e.level + e.behind == 4 - e.games_together for e in rows)

    for entry in SeasonGame.objects.all():
        assert sum(each.share for each in entry.results.all()) == 2
        standings.set_struck(club=group.club, by=group.ann.pk, entry_id=entry.pk, struck=True)
    assert not HeadToHead.objects.exclude(games_together=0, shares_together=0)


def test_a_partner_who_stays_keeps_the_sides_win(group, monkeypatch):
    adopt(group, "partners")
    group.sit(*group.people[:4])
    (game,) = group.start()
    leaver, rival, stayer, _ = seated(game)
    seating.leave_table(token=game.token, player_id=leaver.pk)
    monkeypatch.setattr("games.rules.Scoreboard.places", (1, 2, 1, 2))
    results = {
        each.player: (each.place, each.share) for each in play(game).season_game.results.all()
    }
    assert [results[each] for each in (leaver, stayer, rival)] == [(2, 0), (1, 1), (2, 0)]


def test_a_computer_does_not_win_for_a_partner_who_left(group, monkeypatch):
    adopt(group, "partners")
    group.sit(*group.people[:3])
    (game,) = group.start()
    seating.leave_table(token=game.token, player_id=seated(game)[1].pk)
    monkeypatch.setattr("games.rules.Scoreboard.places", (2, 1, 2, 1))
    assert [seat.place for seat in play(game).seats.all()] == [1, 2, 1, 2]


def test_a_night_of_six_is_one_table_if_the_club_prefers(group):
    adopt(group, "hooligan", prefers_sixes=True)
    group.sit(*group.people[:6])
    assert "One table, of 6." in plain(group.get(group.ann).content.decode())
    (game,) = group.start()
    assert (play(game).named_game, game.season_game.results.count()) == ("hooligan", 6)


def test_an_event_of_black_maria_deals_both_tables_its_deck_for_three(group):
    adopt(group, "black_maria")
    group.sit(*group.people[:6])
    first, second = (game.rounds.get().hands for game in group.start(event=""))
    dealt = {card for hand in read_hands(first) for card in hand}
    assert (first, len(dealt), parse_card("2C") in dealt) == (second, 51, False)


def test_an_event_of_partners_compares_sides(group):
    adopt(group, "partners")
    group.sit()
    games = [play(game) for game in group.start(event="")]
    leads = {(row.table, row.seat.index): row.lead for row in events.compare(games)}
    assert len(leads) == 7
    assert leads[1, 0] == leads[1, 2] == -leads[2, 0]


def test_no_table_of_an_event_can_reach_the_target_early(group):
    group.set(house_rules=Rules.from_dict({"values": {"AH": 100, "KH": 100, "QS": 100}}).to_dict())
    group.sit()
    rules = group.start(event="")[0].rules
    assert (rules.max_rounds - 1) * rules.moon_points < rules.target


def test_values_that_need_the_whole_deck_keep_the_tables_at_four(group):
    group.set(house_rules=Rules.from_dict({"values": {"2D": 5}}).to_dict())
    group.sit(*group.people[:5])
    assert [game.rules.seats for game in group.start()] == [4, 4]


def test_a_tables_host_cannot_overrule_the_club_on_typing(group):
    adopt(group, "partners")
    group.sit(*group.people[:4])
    (game,) = group.start()
    with pytest.raises(RefusedError, match="club’s rules"):
        rooms.set_table_talk(token=game.token, player_id=game.host_id, on=True)


@pytest.mark.parametrize("name", NAMED_GAMES)
def test_a_club_may_choose_any_named_game_and_one_table_for_six(trio, name):
    fields = {"game": name, "name": "Thursday", "seating": "mixed", "prefers_sixes": "on"}
    at_table = {key: ROOM_FORM[key] for key in ("level", "clocks", "pace")}
    trio.post(trio.ann, "rules/", **fields, **at_table, table_talk="on")
    trio.sit()
    (game,) = trio.start()
    trio.club.refresh_from_db()
    assert (game.named_game, game.table_talk, trio.club.prefers_sixes) == (name, True, True)
    assert game.rules.seats == (4 if name == "partners" else 3)
