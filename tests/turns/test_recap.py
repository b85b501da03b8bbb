"""The recap of a game by turns, Next game, and the host's choice of time limit."""

import pytest
from django.urls import reverse

from games.rules import Rules
from games.services.core.errors import RefusedError
from games.services.core.reading import read_table
from games.services.modes.room_clocks import set_time_limit
from games.services.play import planning
from games.words.cards import card_name
from tests.support.tables import play_until, room
from tests.support.text import text_of

pytestmark = pytest.mark.django_db


def test_the_recap_has_what_was_missed_and_no_card_that_another_seat_holds(ann, bob, ann_client):
    token = room(ann, bob, rules=Rules(max_rounds=2), move_hours=24)
    url = reverse("recap", args=[token])
    assert not ann_client.get(url).content.strip()

    first = play_until(token, lambda table: table.phase == "score", idle=[ann]).round
    table = play_until(token, lambda table: table.position >= (2, 5), idle=[ann])
    response = ann_client.get(url)
    earlier, latest = response.context["recap"]
    assert [number for number, _ in earlier["tricks"]] == [*range(1, len(first.board.tricks) + 1)]
    assert earlier["received"].split() == [card.code for card in first.received(0)]
    assert [int(total) for _, _, total in earlier["scores"]] == [*table.standing.totals]
    assert [number for number, _ in latest["tricks"]] == [1]
    assert "Received from Bob" in text_of(response)
    current = response.content.decode().partition("Round 2")[2]
    hidden = {card for hand in table.round.hands[1:] for card in hand} - {*table.round.passes[0]}
    assert not [card for card in hidden if card_name(card) in current]

    planning.mark_seen(token=token, player_id=ann.pk, round_number=2, cards_played=4)
    assert not ann_client.get(url).content.strip()


def test_next_game_goes_home_when_no_other_game_waits(ann, ann_client):
    token = room(ann, move_hours=24)
    response = ann_client.get(reverse("next_game", args=[token]), follow=True)
    assert "No other game is waiting for your move." in text_of(response)


def test_only_the_host_sets_the_time_limit_and_only_to_a_listed_one(ann, bob):
    token = room(ann, bob, start=False)
    for player, limit in ((bob, "none"), (ann, "24")):
        with pytest.raises(RefusedError):
            set_time_limit(token=token, player_id=player.pk, limit=limit)
    before = read_table(token).game.card_seconds
    set_time_limit(token=token, player_id=ann.pk, limit="longer")
    assert read_table(token).game.card_seconds == 3 * before
