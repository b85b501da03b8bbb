from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import bot_presence
from accounts.services.deletion import delete_account
from games.bots import LEVELS, ladder
from games.models import Game, Participant
from games.models.ladder.contests import COMPANIES, LadderContest, LadderEntry, game_choices
from games.models.ladder.deals import LadderDeal, LadderSeat
from games.rules import Rules
from games.services.bot_accounts.playing import start_bot_game
from games.services.core.deadlines import Task, next_deadline
from games.services.core.reading import read_table
from games.services.ladder import contests, dealing, scoring
from games.services.ladder.contests import REFERENCE_LEVELS
from games.services.play import scheduling
from games.services.play.seating import leave_table
from tests.ladder.playing import deal, play, play_one
from tests.support.bot_accounts import bot_of


def test_nothing_is_dealt_until_the_ladder_is_turned_on(alpha):
    assert deal() is None
    contests.switch(on=True, name="First")
    assert read_table(deal()).seat_of(alpha.pk)


@pytest.mark.parametrize(
    "stop",
    [
        lambda contest, bot: contests.switch(on=False, name=""),
        lambda contest, bot: contests.close(contest=contest),
        lambda contest, bot: LadderContest.objects.update(ends_at=timezone.now()),
        lambda contest, bot: contests.set_taking_part(bot=bot, takes_part=False),
        lambda contest, bot: bot_presence.forget(bot.pk),
    ],
)
def test_with_nothing_to_deal_the_jobs_only_read(contest, alpha, stop):
    assert dealing.can_deal(at_once=8)
    stop(contest, alpha)
    with CaptureQueriesContext(connection) as queries:
        assert not dealing.can_deal(at_once=8)
        assert scoring.next_job() is None
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_only_a_few_games_run_at_once_and_one_for_an_owner(contest, alpha, beta, ann):
    bot_of(ann, online=True)
    assert dealing.deal(at_once=1)
    assert dealing.deal(at_once=1) is None
    assert read_table(deal()).seat_of(beta.pk)
    assert deal() is None


def move_for_computers(token):
    """Leave a game waiting for its bot."""
    while (deadline := next_deadline(table := read_table(token))).task is Task.COMPUTER_MOVE:
        cards = ladder.choose("easy", table.view(deadline.seat), "")
        scheduling.perform(token=token, turn=table.turn, deadline=deadline, cards=cards)


@pytest.mark.parametrize("most_slow", [0, 1])
def test_a_slow_bot_does_not_keep_the_others_waiting(contest, alpha, beta, monkeypatch, most_slow):
    monkeypatch.setattr(dealing, "MOST_SLOW_DEALS", most_slow)
    monkeypatch.setattr(dealing, "SLOW_MOVE", timedelta(hours=1))
    move_for_computers(deal())
    assert not dealing.can_deal(at_once=1)
    monkeypatch.setattr(dealing, "SLOW_MOVE", timedelta(0))
    assert dealing.can_deal(at_once=1) == bool(most_slow)


def test_a_deal_keeps_its_place_while_the_site_is_slow(contest, alpha, beta, monkeypatch):
    monkeypatch.setattr(dealing, "SLOW_MOVE", timedelta(0))
    token = deal()
    assert next_deadline(read_table(token)).task is Task.COMPUTER_MOVE
    assert not dealing.can_deal(at_once=1)
    play(token)
    assert not dealing.can_deal(at_once=1)  # until it is scored


def test_a_practising_bot_is_not_dealt_in_until_it_has_had_time_to_exit(contest, alpha):
    game = start_bot_game(bot=alpha, game_rules=Rules(), level="easy")
    assert deal() is None
    leave_table(token=game.token, player_id=alpha.pk)
    assert deal() is None
    assert dealing.REST_AFTER_PRACTICE.total_seconds() > bot_presence.GRACE_SECONDS
    game.participants.update(ended_at=timezone.now() - dealing.REST_AFTER_PRACTICE)
    assert deal()


def test_a_bot_stops_at_the_limit_and_starts_again_in_a_new_contest(contest, alpha):
    assert [play_one().game.level for _ in range(4)] == ["medium", "easy"] * 2
    assert deal() is None
    contests.start(contest=LadderContest(name="Next"))
    assert deal()
    contest.refresh_from_db()
    assert not contest.is_open


def leave_and_score(token):
    """End a game without the cost of playing it."""
    for seat in read_table(token).bots:
        leave_table(token=token, player_id=seat.player_id)
    scoring.store(job=LadderDeal.objects.get(game__token=token), replays={"medium": (0,) * 6})


@pytest.fixture
def no_rest(monkeypatch):
    monkeypatch.setattr(dealing, "RIVAL_WAIT", timedelta(hours=1))
    monkeypatch.setattr(scoring, "REST_AFTER_FORFEIT", timedelta(0))


@pytest.mark.parametrize("game", dict(game_choices()))
def test_every_offered_game_is_dealt_with_each_of_its_passes(alpha, game, no_rest):
    contest = LadderContest(name="Any", named_game=game)
    contests.start(contest=contest)
    assert contest.rules.moon == Rules().moon  # a replay makes no choice for a shooter
    hands, mediums = contest.rules.deal(Random(1)), ["medium"] * contest.seats
    assert 0 < max(ladder.replay(contest.rules, hands, mediums, "")) <= contest.rules.moon_points
    missing = set(contest.rules.pass_cycle)
    while missing:
        table = read_table(deal())
        assert (table.game.named_game, table.game.rules.values) == (game, contest.rules.values)
        missing.discard(table.round.direction)
        leave_and_score(table.game.token)


@pytest.mark.parametrize(("waited", "bots_dealt"), [(timedelta(0), 2), (timedelta(hours=2), 1)])
def test_a_bot_waits_a_while_for_a_rival(contest, alpha, beta, no_rest, waited, bots_dealt):
    LadderContest.objects.update(deals_each=8)
    own, rivals = deal(), deal()
    leave_and_score(own)
    alpha.ladder_entries.update(deals=4, ready_at=timezone.now() - waited)
    if not (token := deal()):
        leave_and_score(rivals)
        token = deal()
    assert len(read_table(token).bots) == bots_dealt


def test_bots_and_levels_meet_each_of_the_four_levels():
    assert set(COMPANIES) == set(LEVELS) == {scoring.BASELINE, *REFERENCE_LEVELS}


def test_no_owner_meets_a_deal_twice_however_bots_come_and_go(contest, ann, bob, cy, no_rest):
    LadderContest.objects.update(deals_each=100)
    rng, playing = Random(27), []
    bots = [bot_of(owner, online=True) for owner in (ann, ann, ann, bob, bob, cy)]
    for _ in range(150):
        chance = rng.random()
        if chance < 0.03:
            gone = bots.pop(rng.randrange(len(bots)))
            delete_account(user=gone)
            bots.append(bot_of(gone.owner, online=True))
        elif chance < 0.1:
            contests.set_taking_part(bot=rng.choice(bots), takes_part=rng.random() < 0.8)
        elif token := deal():
            playing.append(token)
        elif playing:
            token = playing.pop(rng.randrange(len(playing)))
            if read_table(token).game.is_open:
                leave_and_score(token)
    met = Counter(Participant.objects.values_list("player__owner", "game__rounds__hands"))
    assert set(met.values()) == {1}
    assert len(met) > Game.objects.count() + 3  # there were duels


def test_the_database_refuses_a_second_table_or_an_owners_second_seat(contest, alpha, beta, ann):
    first, second = (LadderDeal.objects.get(game__token=deal()) for _ in range(2))
    with pytest.raises(IntegrityError), transaction.atomic():
        LadderDeal.objects.filter(pk=second.pk).update(hands=first.hands)
    sibling = LadderEntry.objects.create(contest=contest, bot=bot_of(ann))
    seat = {"index": (first.seats.get().index + 1) % 4, "number": 1, "margin": 0}
    with pytest.raises(IntegrityError), transaction.atomic():
        LadderSeat.objects.create(deal=first, entry=sibling, owner=ann, **seat)
