"""An uploaded copy of sealed deals is closed like the game that it copies."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games import rules
from games.services.archive import uploads
from games.services.core.reading import game_record
from games.services.duplicate import challenges, daily
from games.services.modes import practice
from tests.clubs.steps import Group, seated
from tests.clubs.test_duplicate import TWO_ROUNDS, sees_cards
from tests.history.games import play, solo_game
from tests.support.people import client_of
from tests.support.text import download, text_of


def copy_of(game, owner, **changes):
    record = rules.read_record(game_record(game) | {"players": list("WXYZ")} | changes)
    return uploads.import_record(owner=owner, record=record)


def test_a_copy_of_todays_deal_opens_by_playing_it_or_the_next_day(ann, bob, cy, monkeypatch):
    guest = User.objects.create_guest()
    copy = copy_of(play(daily.attempt_daily(player=ann)), guest)
    practised = practice.start_practice(player=ann, source=copy, number=2, seat=0, at=0)
    for game in (copy, practised):
        assert [each for each in (ann, bob, guest, None) if sees_cards(each, game)] == [ann]
    assert "today’s daily deal" in text_of(client_of(bob).get(copy.get_absolute_url()))
    assert download(client_of(guest), "/history/games.jsonl") == ""
    play(daily.attempt_daily(player=bob))
    assert sees_cards(bob, copy)
    assert not sees_cards(cy, copy)

    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert sees_cards(None, copy)


def test_a_copy_closes_when_its_game_is_sent_as_a_challenge(ann, bob, cy):
    game = play(solo_game(ann, TWO_ROUNDS))
    copy, unrelated = copy_of(game, ann), copy_of(play(solo_game(ann)), ann)
    practised = practice.start_practice(player=ann, source=copy, number=2, seat=0, at=0)
    assert sees_cards(bob, copy)
    challenge = challenges.send(game=game, player_id=ann.pk)
    assert [sees_cards(bob, each) for each in (copy, practised, unrelated)] == [False, False, True]
    assert sees_cards(ann, copy)

    attempt = challenges.accept(challenge=challenge, player=bob)
    challenges.close(challenge=challenge, player_id=ann.pk)
    assert not sees_cards(bob, copy)
    play(attempt)
    assert sees_cards(cy, copy)


@pytest.mark.django_db
@pytest.mark.parametrize("quicker", [0, 1])
def test_a_copy_of_an_events_deals_opens_when_every_table_has_finished(quicker):
    group = Group(2)
    group.set(house_rules=rules.Rules(max_rounds=2, passing=rules.Passing.NONE).to_dict())
    group.sit()
    tables = group.start(event="")
    done, slow = play(tables[quicker]), tables[1 - quicker]
    (finisher,), (player,) = seated(done), seated(slow)
    copy = copy_of(done, finisher, rounds=game_record(done)["rounds"][1:])  # not yet dealt to slow
    assert [sees_cards(each, copy) for each in (finisher, player, None)] == [True, False, False]
    play(slow)
    assert sees_cards(None, copy)
