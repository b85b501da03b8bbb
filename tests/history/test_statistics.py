from accounts.models import User
from accounts.signals import guest_merged
from games import rules
from games.models import COUNTS, Game, Kind, Performance, Tally
from games.services.core.reading import game_record
from games.services.modes import solo
from games.services.play import seating
from tests.support.text import text_of

from .games import friends_game, one_suit_each, play, solo_game

TWO_ROUNDS = rules.Rules(max_rounds=2, passing=rules.Passing.NONE)


def counts(player, **sort):
    tally = Tally.objects.get(player=player, **sort)
    return {name: getattr(tally, name) for name in COUNTS if getattr(tally, name)}


def test_moons_queens_points_and_places_add_up(ann_client, ann):
    for shooters in ((0, 0), (1, 2)):
        play(solo_game(ann, TWO_ROUNDS, deals=dict(enumerate(map(one_suit_each, shooters), 1))))
    assert counts(ann, opposition="easy") == {
        "games": 2,
        "wins": 1,
        "thirds": 1,
        "rounds": 4,
        "points": 52,
        "queens": 2,
        "moons_shot": 2,
        "moons_conceded": 2,
    }
    text = text_of(ann_client.get("/players/aNN/"))
    assert "Games 2 Wins 1 50% Average place 2.00 Rounds 4 Points a round 13.0" in text
    assert "Queen taken 2 50% Moons shot 2 Moons conceded 2" in text


def test_pools_and_jacks_agree_with_the_record(ann, bob, cy):
    people = [ann, bob, cy, User.objects.create_guest()]
    game = play(friends_game(*people, game_rules=rules.Rules(rules.Variant.TRADITIONAL)))
    results = rules.read_record(game_record(game)).results
    for seat, player in enumerate(people):
        tally = Tally.objects.get(player=player, variant="traditional", opposition="people")
        won = [index for index, result in enumerate(results) if result.payouts[seat]]
        assert tally.pools == len(won)
        assert tally.jacks == sum(results[index - 1].outcome == "jack" for index in won if index)
        assert tally.rounds == (results[-1].after.went_out[seat] or len(results))


def test_only_the_games_that_count_are_counted(ann):
    aided, given_up = solo_game(ann), solo_game(ann)
    solo.show_counter(token=aided.token, player_id=ann.pk)
    seating.leave_table(token=given_up.token, player_id=ann.pk)
    plain = solo_game(ann)
    for game in (
        aided,
        plain,
        solo_game(ann, kind=Kind.PRACTICE),
        solo_game(ann, kind=Kind.GUIDED),
    ):
        play(game)
    assert [each.game for each in Performance.objects.all()] == [*Game.objects.counted()] == [plain]


def test_someone_who_left_comes_last_with_the_rounds_that_they_played(ann, bob):
    game = play(friends_game(ann, bob, game_rules=TWO_ROUNDS), rounds=1)
    seating.leave_table(token=game.token, player_id=bob.pk)
    play(game)
    assert (counts(bob)["fourths"], counts(bob)["rounds"], counts(ann)["rounds"]) == (1, 1, 2)


def test_a_guest_brings_their_statistics_and_a_shared_game_counts_once(ann):
    guest = User.objects.create_guest()
    for game in (solo_game(ann), solo_game(guest), friends_game(ann, guest)):
        play(game)
    guest_merged.send(User, guest=guest, user=ann)
    guest.delete()
    assert dict(Tally.objects.values_list("opposition", "games")) == {"easy": 2, "people": 1}


def test_a_profile_narrows_to_one_kind_of_opponent(ann_client, ann):
    for level in ("easy", "easy", "medium"):
        play(solo_game(ann, level=level))
    for against, games in (("", 3), ("easy", 2), ("medium", 1), ("nobody", 3)):
        (section,) = ann_client.get("/history/statistics/", {"against": against}).context[
            "sections"
        ]
        assert section.total.games == games
        assert games == 1 or len(section.trend.lines[0].dots) == games


def test_a_profile_gives_away_no_games_link(ann_client, bob):
    game = play(friends_game(bob))
    assert game.token not in ann_client.get("/players/Bob/").content.decode()
    assert ann_client.get("/players/nobody%00/").status_code == 404
