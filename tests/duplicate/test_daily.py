import asyncio
import re
from datetime import timedelta

import pytest
from django.db import IntegrityError
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.live.jobs import scheduler
from games.live.render.contents import all_regions
from games.live.runtime import bot_workers
from games.models import DailyAttempt, DailyDeal
from games.services.core.deadlines import next_deadline
from games.services.core.errors import RefusedError
from games.services.core.reading import game_record, read_table
from games.services.duplicate import daily
from games.services.modes import solo
from games.services.play import hints, seating
from tests.history.games import play, solo_game
from tests.support.text import download, text_of


@pytest.fixture
def next_day(monkeypatch):
    now = timezone.now
    return lambda: monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(days=1))


def answers(player, game):
    """What the table, the score sheet and the record answer to this player."""
    client = Client()
    if player:
        client.force_login(player)
    parts = ("", "summary/", "record.json")
    return [client.get(f"/games/{game.token}/{part}").status_code for part in parts]


def test_everyone_gets_the_same_four_rounds_once_and_new_ones_the_next_day(ann, bob, next_day):
    first, second = (play(daily.attempt_daily(player=player)) for player in (ann, bob))
    assert game_record(first)["rounds"] == game_record(second)["rounds"]
    assert ["passes" in each for each in game_record(first)["rounds"]] == [True, True, True, False]
    assert daily.attempt_daily(player=ann) == first
    next_day()
    assert daily.attempt_daily(player=ann).rounds.first().hands != first.rounds.first().hands


def test_the_database_allows_one_attempt(ann):
    deal = daily.attempt_daily(player=ann).daily_attempt.deal
    with pytest.raises(IntegrityError):
        DailyAttempt.objects.create(deal=deal, player=ann, game=solo_game(ann))


@pytest.mark.django_db
def test_a_guest_is_asked_to_sign_in(client):
    client.force_login(User.objects.create_guest())
    assert client.post("/daily/").url == "/accounts/login/?next=/daily/"
    assert not DailyDeal.objects.exists()


def test_there_are_no_aids(ann):
    table = read_table(daily.attempt_daily(player=ann).token)
    own = {"token": table.game.token, "player_id": ann.pk}
    with pytest.raises(RefusedError, match="no hints"):
        hints.view_to_advise(table, ann.pk, table.turn)
    with pytest.raises(RefusedError):
        solo.show_counter(**own)
    with pytest.raises(RefusedError, match="only for games against computers"):
        solo.take_back(**own, turn=table.turn)


def test_it_is_closed_to_those_who_have_not_finished_until_the_day_is_over(
    ann_client, ann, bob, cy, next_day
):
    finished = play(daily.attempt_daily(player=bob))
    in_play = play(daily.attempt_daily(player=ann), rounds=1)
    seating.leave_table(token=daily.attempt_daily(player=cy).token, player_id=cy.pk)
    assert answers(bob, finished) == [200, 200, 200]
    for outsider in (None, ann, cy):
        assert answers(outsider, finished) == [403, 403, 403]
    assert answers(ann, in_play) == [200, 200, 403]
    assert answers(bob, in_play) == [403, 403, 200]
    assert download(ann_client, "/history/games.jsonl") == ""
    next_day()
    assert answers(None, finished) == [200, 200, 200]
    assert answers(None, in_play) == [403, 403, 200]


def test_the_result_gives_the_place_and_experts_score_and_shares_no_round(ann_client, ann, bob, cy):
    for player in (ann, bob, cy):
        game = play(daily.attempt_daily(player=player))
    total = game.seats.first().total
    DailyAttempt.objects.filter(player=cy).update(total=total - 1)
    assert "Expert is still playing" in text_of(ann_client.get("/daily/"))
    daily.store_expert_scores(deal=DailyDeal.objects.get(), scores=[total, 0, 1, 0])
    page = ann_client.get("/daily/")
    assert "2nd of 3 players so far" in text_of(page)
    _, *lines = page.context["share"].splitlines()
    assert lines[0].endswith(", 2nd of 3")
    assert lines[1:] == ["♠ 1 point better than Expert", "http://testserver/daily/"]


def test_a_finish_after_the_day_takes_no_place(ann_client, ann, next_day):
    game = daily.attempt_daily(player=ann)
    next_day()
    day = play(game).daily_attempt.deal_id
    assert daily.day_results(day).players == 0
    assert "takes no place" in text_of(ann_client.get(f"/daily/{day}/"))
    assert ann_client.get("/daily/2026-13-01/").status_code == 404


@pytest.fixture
def at(monkeypatch):
    """Move the clock on to a time of today, in UTC."""
    now = timezone.now

    def move(**time):
        gap = now().replace(**time) - now()
        monkeypatch.setattr(timezone, "now", lambda: now() + gap)

    return move


@pytest.mark.parametrize(("hour", "warned"), [(12, False), (23, True)])
def test_the_page_warns_when_midnight_is_near(ann_client, at, hour, warned):
    at(hour=hour, minute=50, second=0)
    assert ("closes in 10 minutes" in text_of(ann_client.get("/daily/"))) == warned


def test_a_game_that_crosses_midnight_says_what_becomes_of_it(ann_client, ann, next_day):
    game = daily.attempt_daily(player=ann)
    regions = all_regions(read_table(game.token), 0)
    assert re.search(r"only if it ends by midnight on .* \(UTC\)", regions["in_force"])
    assert "No place" not in regions["status"]

    next_day()
    today = ann_client.get("/daily/")
    assert "Yesterday’s game is unfinished" in text_of(today)
    assert "Play today’s deal" in text_of(today)
    assert game.get_absolute_url() in today.text
    regions = all_regions(read_table(play(game, rounds=1).token), 0)
    assert "No place" in regions["status"]
    assert "Its day is over" in regions["in_force"]

    play(game)
    for path in ("/daily/", f"/games/{game.token}/summary/"):
        assert "after its day was over" in text_of(ann_client.get(path))


def test_a_closed_page_says_when_it_opens_and_no_page_leads_to_one(ann, bob, cy):
    finished = play(daily.attempt_daily(player=bob))
    in_play = play(daily.attempt_daily(player=ann), rounds=1)
    given_up = play(daily.attempt_daily(player=cy), rounds=1)
    seating.leave_table(token=given_up.token, player_id=cy.pk)
    opens = DailyDeal.objects.get().closes_at.isoformat()
    for player, closed, way_on in (
        (ann, f"{finished.token}/summary/", "Finish your own game"),
        (cy, f"{finished.token}/summary/", "Your attempt ended unfinished"),
        (bob, f"{in_play.token}/summary/", "This game opens when it ends"),
    ):
        client = Client()
        client.force_login(player)
        page = client.get(f"/games/{closed}")
        assert page.status_code == 403
        assert way_on in text_of(page)
        assert (opens in page.text) == (player != bob)
        seen, to_follow = set(), {f"/games/{closed}", "/daily/", "/history/"}
        while to_follow:
            seen.add(path := to_follow.pop())
            page = client.get(path)
            assert page.status_code < 400 or path == f"/games/{closed}", (player, path)
            to_follow |= set(re.findall(r'href="(/games/[^"?]+)', page.text)) - seen


def test_one_process_at_a_time_sets_expert_to_play(ann, next_day):
    daily.attempt_daily(player=ann)
    deal = daily.deal_awaiting_expert()
    assert [daily.claim_for_expert(deal=deal) for _ in range(2)] == [True, False]
    assert daily.deal_awaiting_expert() is None
    next_day()
    assert daily.deal_awaiting_expert() == deal


def test_a_late_worker_never_lets_a_plainer_computer_answer(ann, monkeypatch):
    monkeypatch.setattr(bot_workers, "MOVE_SECONDS", 0)
    monkeypatch.setattr(bot_workers, "EXACT_SECONDS", 0)
    usual, same_for_all = (
        read_table(game.token)
        for game in (solo_game(ann, level="hard"), daily.attempt_daily(player=ann))
    )

    def think_with_no_worker_free(table):
        monkeypatch.setattr(bot_workers, "pool", bot_workers.Pool(0))
        return asyncio.run(scheduler._think(table, next_deadline(table)))

    assert len(think_with_no_worker_free(usual)) == 3
    assert think_with_no_worker_free(same_for_all) is None
