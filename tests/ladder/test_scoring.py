from datetime import timedelta
from statistics import fmean, stdev

import pytest
from django.utils import timezone

from accounts.services.deletion import delete_account
from games.models import Cause, Game
from games.models.ladder.contests import LadderContest, LadderEntry, LadderScore
from games.models.ladder.deals import LadderDeal, LadderSeat
from games.services.core.editing import edit_table
from games.services.ladder import contests, scoring, standings, upkeep
from games.services.ops import housekeeping
from games.services.play.seating import leave_table
from games.services.results.ending import abandon_game
from tests.ladder.playing import deal, play, play_one, score

pytestmark = pytest.mark.usefixtures("contest")


def figures(bot):
    return standings.row_of(bot.ladder_entries.get()).overall


def test_medium_connected_as_a_bot_has_no_margin(alpha):
    for _ in range(2):
        play_one(level="medium")
    assert figures(alpha) == (2, 0, 0, 0, 0)


def test_the_figure_is_the_mean_of_mediums_points_less_the_bots(contest, alpha):
    points = [play_one(level="easy").seat_of(alpha.pk).total for _ in range(4)]
    baselines = LadderSeat.objects.order_by("number").values_list("baseline", flat=True)
    margins = [medium - own for medium, own in zip(baselines, points, strict=True)]
    assert any(margins)
    assert figures(alpha)[:3] == pytest.approx((4, fmean(margins), stdev(margins) / 2))
    rows = {str(row.entry): row for row in standings.standings(contest)}
    assert (rows[alpha.name].place, rows["easy"].place) == (1, None)
    assert rows["easy"].by_level["medium"] == rows[alpha.name].by_level["medium"]


@pytest.mark.parametrize("from_card", [0, 8])
def test_a_deal_with_a_move_by_the_stand_in_counts_the_worst_score(alpha, from_card):
    play_one(silent=lambda table, seat: table.position[1] >= from_card)
    baseline = LadderSeat.objects.get().baseline
    assert figures(alpha) == (1, baseline - 26, None, 1, 2)
    assert deal() is None  # it may have gone, though it still counts as online


def test_leaving_a_deal_is_a_forfeit_too(alpha):
    leave_table(token=deal(), player_id=alpha.pk)
    score()
    assert figures(alpha) == (1, LadderSeat.objects.get().baseline - 26, None, 1, 0)


def test_a_deal_in_play_counts_after_its_bot_is_kept_out_and_the_contest_closes(contest, alpha):
    token = deal()
    contests.set_taking_part(bot=alpha, takes_part=False)
    contests.close(contest=contest)
    play(token)
    score()
    assert figures(alpha).deals == 1


def test_a_game_that_an_administrator_ends_is_replaced(alpha):
    with edit_table(deal()) as draft:
        abandon_game(draft, Cause.ADMIN)
    score()
    assert figures(alpha).deals == 0
    assert deal()


def test_two_processes_count_a_deal_once(alpha):
    play(deal())
    first, second = scoring.next_job(), scoring.next_job()
    assert (scoring.claim(job=first), scoring.claim(job=second)) == (True, False)
    for job in (first, second):  # as if the first one's lease had run out
        scoring.store(job=job, replays={"medium": (1, 2, 3, 20)})
    assert figures(alpha).deals == 1


def test_a_deal_that_cannot_be_replayed_does_not_hold_its_bot_for_ever(alpha):
    play(deal())
    for _ in range(scoring.FAILURES_UNTIL_DROPPED):
        assert deal() is None
        scoring.record_failure(job=LadderDeal.objects.get())
    assert deal()


@pytest.fixture
def duel(contest, alpha, beta):
    for bot in (alpha, beta):
        LadderEntry.objects.create(contest=contest, bot=bot, deals=contest.deals_each)
    return deal()


def lead(bot):
    ((_, margin),) = standings.duels_of(bot.ladder_entries.get())
    return margin.mean


def test_a_duel_allows_for_each_bots_cards(duel, alpha, beta):
    table = play(duel, level="easy")
    score()
    own, rival = (LadderSeat.objects.get(entry__bot=bot) for bot in (alpha, beta))
    gap = table.seats[rival.index].total - table.seats[own.index].total
    assert lead(alpha) == -lead(beta) == gap - (rival.baseline - own.baseline)
    assert figures(alpha).deals == 0
    assert deal() is None


def test_a_forfeit_loses_a_duel_by_the_most_possible(duel, alpha, beta):
    play(duel, silent=lambda table, seat: seat.player == alpha)
    score()
    own, rival = (LadderSeat.objects.get(entry__bot=bot) for bot in (alpha, beta))
    assert lead(alpha) == -lead(beta) == -26 - (rival.baseline - own.baseline)


def test_deleting_an_owner_mid_duel_removes_their_results_and_frees_the_rival(duel, ann, beta):
    delete_account(user=ann)
    play(duel)
    score()
    assert [entry.bot for entry in LadderEntry.objects.exclude(bot=None)] == [beta]
    assert not LadderSeat.objects.exists()


def test_old_games_are_deleted_and_their_totals_stay(alpha, monkeypatch):
    def sweep():
        assert upkeep.old_ladder_games in housekeeping.CLEANUPS
        keys = housekeeping.next_batch(upkeep.old_ladder_games)
        housekeeping.clear(upkeep.old_ladder_games, keys)
        return list(Game.objects.order_by("pk").values_list("token", flat=True))

    monkeypatch.setattr(upkeep, "GAMES_KEPT", 1)
    play_one()
    latest, in_play = play_one().game.token, deal()
    assert sweep() == [latest, in_play]
    LadderContest.objects.update(ends_at=timezone.now() - timedelta(days=91))
    assert sweep() == [in_play]
    assert LadderScore.objects.filter(entry__bot=alpha).count() == figures(alpha).deals == 2
