"""Events and challenges: the same deals, shown to nobody who has yet to play them."""

import pytest
from django.test import Client

from games.models import Challenge, Game, Round
from games.rules import Rules
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core.reading import read_table
from games.services.duplicate import challenges
from games.services.duplicate.computer_answers import earlier_answer
from games.services.modes import practice
from games.services.play import seating
from tests.history.games import play, solo_game
from tests.support.people import client_of, person
from tests.support.text import download, text_of

from .steps import seated

WITH_CARDS = ("record.json", "review/", "review/retry/", "review/analysis/")
TWO_ROUNDS = Rules(max_rounds=2)


def sees_cards(player, game):
    client = client_of(player) if player else Client()
    (shown,) = {client.get(f"/games/{game.token}/{page}").status_code != 403 for page in WITH_CARDS}
    return shown


def hands_of(game):
    return list(Round.objects.filter(game=game).order_by("number").values_list("hands", flat=True))


@pytest.fixture
def event(group):
    group.set(house_rules=TWO_ROUNDS.to_dict())
    group.sit(*group.people[:6])
    return group.start(event="")


def test_an_event_compares_each_player_with_the_same_seat(group, event):
    first, second = play(event[0]), play(event[1], level="medium")
    assert hands_of(first) == hands_of(second)
    rows = group.get(group.people[6], "events/1/").context["rows"]
    assert len(rows) == 6
    assert [row.lead for row in rows] == sorted((row.lead for row in rows), reverse=True)
    for row in rows:
        other = (second, first)[row.table - 1].seats.get(index=row.seat.index)
        assert row.lead == other.total - row.seat.total


def test_an_events_cards_and_totals_wait_for_the_slowest_table(group, event):
    done, slow, late = play(event[0]), play(event[1], rounds=1), group.people[6]
    quick, behind = seated(done)[0], seated(slow)[0]
    assert sees_cards(quick, done)
    copy = practice.start_practice(player=quick, source=done, number=2, seat=0, at=0)
    for player in (behind, late):
        assert not any(sees_cards(player, game) for game in (done, slow, copy))
        assert client_of(player).get(f"/games/{done.token}/summary/").status_code == 403
        assert not group.get(player, "events/1/").context["rows"]
        assert "(" not in text_of(group.get(player, "standings/")).partition("UTC")[2]
        shown = {each.game: each.seats for each in group.get(player).context["tables"]}
        assert {total for *_, total in shown[done]} == {None}
    watching = [client_of(each).get(slow.get_absolute_url()) for each in (behind, quick, late)]
    assert [each.status_code for each in watching] == [200, 403, 403]
    assert download(client_of(behind), "/history/games.jsonl") == ""
    play(slow)
    assert all(sees_cards(late, game) for game in (done, slow, copy))


@pytest.fixture
def challenge(ann):
    game = play(solo_game(ann, TWO_ROUNDS, seat=2))
    for _ in range(2):
        client_of(ann).post(f"/games/{game.token}/challenge/")
    return Challenge.objects.get()


def take_up(challenge, player):
    for _ in range(2):
        client_of(player).post(challenge.get_absolute_url())
    return Game.objects.get(host=player)


def test_a_friend_plays_the_same_deals_and_both_see_where_they_parted(ann, challenge):
    bob, first = person("Bob"), challenge.game
    game = play(take_up(challenge, bob), level="medium")
    assert hands_of(game) == hands_of(first)
    assert (game.level, game.participants.get().seat, game.hints_allowed) == ("easy", 2, False)
    for player in (ann, bob):
        page = client_of(player).get(challenge.get_absolute_url())
        assert page.context["pair"] == [first, game]
        assert "parted at the pass" in text_of(page)
        totals = [side.total for side in page.context["rounds"][-1].sides]
        assert totals == [each.seats.get(index=2).total for each in (first, game)]


def test_the_computers_repeat_what_they_did_in_the_first_game(challenge):
    table = read_table(take_up(challenge, person()).token)
    passes = FinishedRounds(challenge.game).round(1).round.passes
    assert [earlier_answer(table, seat) for seat in (0, 1, 3)] == [passes[0], passes[1], passes[3]]


def test_a_challenges_cards_are_closed_until_played_or_until_it_is_over(ann, challenge):
    first, (bob, cy, dee) = challenge.game, (person() for _ in range(3))
    copy = practice.start_practice(player=ann, source=first, number=2, seat=2, at=0)
    finished, begun = play(take_up(challenge, bob)), take_up(challenge, cy)
    seating.leave_table(token=take_up(challenge, dee).token, player_id=dee.pk)
    games = (first, finished, copy)
    assert all(sees_cards(player, game) for player in (ann, bob) for game in games)
    for player in (None, cy, dee):
        assert not any(sees_cards(player, game) for game in games)
    assert not client_of(cy).get(challenge.get_absolute_url()).context["rounds"]
    client_of(bob).post(challenge.get_absolute_url(), {"close": ""})
    assert Challenge.objects.get().is_open
    client_of(ann).post(challenge.get_absolute_url(), {"close": ""})
    assert "has closed" in text_of(Client().post(challenge.get_absolute_url(), follow=True))
    assert not sees_cards(cy, first)  # his own game is still in play
    play(begun)
    assert sees_cards(None, first)


def test_only_ones_own_finished_game_can_be_sent_and_only_so_many(ann, challenge, monkeypatch):
    game = solo_game(ann)
    address = f"/games/{game.token}/challenge/"
    assert "Only your own finished game" in text_of(client_of(ann).post(address, follow=True))
    play(game)
    assert client_of(person()).post(address).status_code == 404
    monkeypatch.setattr(challenges, "MOST_OPEN", 1)
    assert "up to 1 open" in text_of(client_of(ann).post(address, follow=True))
