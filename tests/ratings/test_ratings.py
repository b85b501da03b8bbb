import pytest
from django.db import IntegrityError
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import User
from games.models import PROVISIONAL_GAMES, Cause, Chooser, EndReason, Move, Rating, RatingChange
from games.services.core.editing import edit_table
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.modes import matchmaking
from games.services.play import hints, seating
from games.services.results import placing
from games.services.results.ending import abandon_game, finish_game
from games.services.results.ratings import Skill, new_skills, rate_game
from tests.history.games import friends_game, online_game, play
from tests.support.text import text_of


def gains():
    return {change.rating.player.name: change.gain for change in RatingChange.objects.all()}


def leave(game, *players):
    for player in players:
        seating.leave_table(token=game.token, player_id=player.pk)


def end(game, cause):
    with edit_table(game.token) as draft:
        abandon_game(draft, cause)


def test_only_online_black_lady_between_accounts_is_rated(ann, bob, cy):
    unrated = [
        online_game(ann, bob, queue="chips"),
        online_game(cy, User.objects.create_guest()),
        friends_game(ann, bob),
    ]
    for game in unrated:
        assert (game.rated, game.hints_allowed) == (False, True)
        end(game, Cause.EXPIRED)
    assert not Rating.objects.exists()


def test_the_room_says_so_before_the_deal_and_then_there_are_no_hints(ann_client, ann, bob):
    url = matchmaking.find_table(player=ann, queue="black_lady_50").get_absolute_url()
    assert "With two or more players signed in" in text_of(ann_client.get(url))
    matchmaking.find_table(player=bob, queue="black_lady_50")
    assert "Rated for Ann, Bob. No hints" in text_of(ann_client.get(url))
    table = read_table(online_game(ann, bob).token)
    with pytest.raises(RefusedError, match="no hints"):
        hints.view_to_advise(table, ann.pk, table.turn)


def test_a_game_is_rated_once_among_those_signed_in_at_the_deal(ann, bob):
    late = User.objects.create_guest()
    game = online_game(ann, bob, late)
    User.objects.filter(pk=late.pk).update(is_guest=False)
    first, second = (seat.place for seat in play(game).seats.all()[:2])
    gain = gains()["Ann"]
    assert gains() == {"Ann": gain, "Bob": -gain}
    assert (gain > 0, gain < 0) == (first < second, first > second)
    with pytest.raises(IntegrityError), edit_table(game.token) as draft:
        rate_game(draft)
    assert Rating.objects.get(player=ann).games == 1


def test_leaving_is_last_place_and_costs_those_who_stay_nothing(ann, bob, cy):
    Rating.objects.bulk_create(Rating(player=player, mu=2400) for player in (bob, cy))
    game = online_game(ann, bob, cy)
    leave(game, ann)
    play(game)
    assert Rating.objects.get(player=ann).mu < 1500
    assert min(gains()["Bob"], gains()["Cy"]) >= 0


def test_when_everyone_leaves_the_first_to_go_loses_and_nobody_gains(ann, bob):
    leave(online_game(ann, bob), ann, bob)
    assert gains()["Ann"] < 0 == gains()["Bob"]


def test_a_game_that_expires_is_rated_and_one_that_an_administrator_ends_is_not(ann, bob):
    for cause, losers in ((Cause.ADMIN, []), (Cause.EXPIRED, ["Ann"])):
        game = online_game(ann, bob)
        leave(game, ann)
        end(game, cause)
        assert [name for name, gain in gains().items() if gain] == losers


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.tuples(st.floats(500, 2500), st.floats(40, 250), st.integers(1, 4)),
        min_size=3,
        max_size=4,
    )
)
def test_a_leaver_never_gains_and_never_makes_anothers_result_worse(players):
    skills = [Skill(mu, sigma) for mu, sigma, _ in players]
    places, staying = [place for *_, place in players[1:]], [True] * (len(players) - 1)
    without = new_skills(skills[1:], places=places, stayed=staying)
    leaver, *others = new_skills(skills, places=[5, *places], stayed=[False, *staying])
    assert leaver.mu < skills[0].mu
    for old, alone, new in zip(skills[1:], without, others, strict=True):
        assert new.mu >= max(old.mu, alone.mu) - 1e-9


def test_the_leaderboard_marks_provisional_ratings_until_they_settle(ann_client, ann, bob, cy):
    Rating.objects.create(player=ann, games=PROVISIONAL_GAMES - 1)
    Rating.objects.create(player=cy, mu=1900, games=1)
    leave(online_game(ann, bob), bob, ann)
    text = text_of(ann_client.get("/leaderboard/"))
    assert "1 Ann 1500 10 ? None yet Cy Provisional 1900 1 ? None yet Bob Provisional" in text


def test_a_computers_win_does_not_raise_an_absent_players_rating(ann, bob, monkeypatch):
    game, real = online_game(ann, bob), placing.final_places
    absent = game.seats.get(player=bob).index
    by_totals = [(seat - absent) % 4 + 1 for seat in range(4)]
    monkeypatch.setattr(placing, "final_places", lambda _, *rest: real(by_totals, *rest))
    # The clock's moves, without the timeouts that would cost Bob the seat.
    play(game, rounds=1)
    with edit_table(game.token) as draft:
        Move.objects.filter(seat=absent).update(chooser=Chooser.CLOCK)
        finish_game(draft)
    assert game.participants.get(player=bob).ending == EndReason.ABSENT
    assert gains()["Bob"] < 0 < gains()["Ann"]
