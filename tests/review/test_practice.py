import pytest
from django.utils import timezone

from games.bots.review.judging import THE_PASS, judge_round
from games.models import Game, Kind
from games.rules import Stacks
from games.services.archive import review_queue
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core import access
from games.services.core.errors import RefusedError
from games.services.core.reading import load_table, read_table
from games.services.duplicate import daily
from games.services.modes import practice
from games.services.ops.verifying import faults_of
from games.words import say
from tests.support.people import person

from .games import CHIPS, TWO_ROUNDS, finished, in_second_round, play, started, work

pytestmark = pytest.mark.django_db


def practise(source, player=None, number=2, seat=1, at=10):
    return practice.start_practice(
        player=player or person(), source=source, number=number, seat=seat, at=at
    )


@pytest.mark.parametrize(
    ("game_rules", "at"), [(TWO_ROUNDS, THE_PASS), (TWO_ROUNDS, 0), (CHIPS, 10)]
)
def test_practice_opens_at_the_position_and_plays_to_the_end(game_rules, at):
    source, player = finished(game_rules=game_rules), person()
    game, original = practise(source, player, at=at), FinishedRounds(source).round(2)
    for table in (read_table(game.token), load_table(game.token)):
        assert (table.round.dealt, table.standing) == (original.round.dealt, original.standing)
        if at == THE_PASS:
            assert (table.round.board, table.to_act) == (None, (0, 1, 2, 3))
        else:
            assert table.round.passes == original.round.passes
            assert table.round.board.plays == original.round.board.plays[:at]
        assert table.seat_of(player.pk).index == 1
    assert (game.level, game.rules) == (source.level, source.rules)
    if table.to_act != (1,):
        assert table.game.due_at <= timezone.now(), "no computer would move"
    play(game)
    assert FinishedRounds(game).round(1).round == FinishedRounds(source).round(1).round
    assert game.participants.get().place == FinishedRounds(game).standings[-1].places[1]
    assert list(Game.objects.counted()) == [source]
    assert not list(faults_of(game))


def test_only_what_was_played_in_practice_is_reviewed(monkeypatch):
    game = play(practise(finished()))
    review_queue.request_review(game=game, seat=1)
    work(monkeypatch)
    progress = review_queue.progress_of(game, 1)
    assert (list(progress.findings), progress.wanted) == ([2], [])
    played = FinishedRounds(game).round(2).round
    with_a_choice = [
        at
        for at in range(10, played.board.cards_played)
        if played.rewound(at).to_act == (1,) and len(played.rewound(at).legal) > 1
    ]
    assert [decision.at for decision in progress.findings[2].decisions] == with_a_choice
    standing = FinishedRounds(game).standings[1]
    worth = {at: judge_round(played, standing, 1, (), at).dealt for at in (THE_PASS, 10)}
    assert progress.findings[2].dealt == worth[10] != worth[THE_PASS]


def test_what_cannot_be_practised_is_refused(monkeypatch):
    with pytest.raises(RefusedError, match="once it is over"):
        practise(play(started(), until=in_second_round), number=1)
    source = finished()
    cards_played = FinishedRounds(source).round(2).round.board.cards_played
    for place, why in (
        ({"number": 3}, "no finished round 3"),
        ({"number": 0}, "no finished round 0"),
        ({"at": cards_played}, "over by then"),
        ({"at": THE_PASS - 1}, "over by then"),
    ):
        with pytest.raises(RefusedError, match=why):
            practise(source, **place)
    past = FinishedRounds(source)
    past.standings[1] = Stacks(CHIPS, 1, (0, 20, 30, 30), went_out=(1, None, None, None))
    assert "out of chips" in say(practice.refusal(past, 2, 0))
    assert practice.refusal(past, 2, 1) is practice.refusal(past, 1, 0) is None
    monkeypatch.setattr(practice, "LATEST_ROUND", 1)
    with pytest.raises(RefusedError, match="can be practised"):
        practise(source)
    assert not Game.objects.filter(kind=Kind.PRACTICE).exists()
    assert practise(source, number=1).kind == Kind.PRACTICE


def test_practice_does_not_open_todays_deal_to_anyone_else():
    player, other = person(), person()
    source = play(daily.attempt_daily(player=player))
    with pytest.raises(RefusedError, match="stays closed"):
        practise(source, other)
    game = practise(play(practise(source, player, number=4)), player)
    for may in (access.may_watch, access.may_review):
        assert [may(game, user_id) for user_id in (player.pk, other.pk, None)] == [1, 0, 0]
