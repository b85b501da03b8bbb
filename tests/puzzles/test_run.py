"""The run: ever harder puzzles until three are missed."""

from dataclasses import replace

from django.utils import timezone

from accounts.services.deletion import delete_account
from games.bots.puzzles import collection
from games.models import Friendship
from games.models.puzzles import PuzzleRun, PuzzleSkill
from games.services.friends import blocking
from games.services.puzzles import preference, puzzles, runs
from tests.support.people import PASSWORD, client_of, person
from tests.support.text import download, text_of

from .steps import asked, result_of, right_card, wrong_card

RUN = "/puzzles/run/"


def start(client):
    return client.post(RUN, {"start": ""}, follow=True).context["run"]


def send(client, run, cards):
    return client.post(RUN, {"run": run.pk, "step": run.step, "cards": cards}, follow=True)


def play(client, *picks):
    """Answer the open run's next puzzles, and return them."""
    met = []
    for pick in picks:
        run = PuzzleRun.objects.get(ended_at=None, player=client.session["_auth_user_id"])
        met.append(puzzles.find(run.key))
        verdict = result_of(send(client, run, pick(met[-1])))
        assert verdict == ("right" if pick is right_card else "wrong")
    return met


def scored(player, solved):
    return PuzzleRun.objects.create(player=player, solved=solved, ended_at=timezone.now())


def test_a_run_gets_harder_and_ends_at_the_third_miss(ann_client):
    start(ann_client)
    met = play(ann_client, *[right_card, wrong_card] * 3)
    assert [each.rating for each in met] == sorted(each.rating for each in met)
    assert met[0].rating < met[-1].rating
    assert {collection.shipped()[each.key].game_type for each in met} == {preference.DEFAULT}
    assert "Your last run 3 Your best 3" in text_of(ann_client.get(RUN))
    assert PuzzleSkill.objects.get().answered == 6
    start(ann_client)
    assert not {each.key for each in play(ann_client, right_card, right_card)} & {
        each.key for each in met
    }


def test_a_reload_shows_the_same_puzzle_and_no_way_to_its_solution(ann_client, bob):
    run = start(ann_client)
    assert start(ann_client) == run
    for query in ({}, {"run": run.pk, "step": 1}, {"run": run.pk, "step": -1}):
        page = ann_client.get(RUN, query)
        assert (result_of(page), page.context["run"].key) == ("open", run.key)
        assert run.key not in page.text
        assert "replay-data" not in page.text
    play(ann_client, right_card)
    assert "replay-data" not in client_of(bob).get(RUN, {"run": run.pk, "step": 1}).text


def test_only_the_first_legal_answer_to_a_step_counts(ann_client, bob):
    run = start(ann_client)
    puzzle = puzzles.find(run.key)
    not_held = next(card for card in puzzle.view.rules.deck if card not in puzzle.view.hand)
    for cards in ("ZZ", not_held.code):
        assert "message--error" in send(ann_client, run, cards).text
    send(client_of(bob), run, right_card(puzzle))
    for pick in (wrong_card, wrong_card, right_card):
        assert result_of(send(ann_client, run, pick(puzzle))) == "wrong"
    assert [*PuzzleRun.objects.values_list("solved", "missed")] == [(0, 1)]

    ann_client.post(RUN, {"run": run.pk, "end": ""})
    second = start(ann_client)
    send(ann_client, run, right_card(puzzles.find(second.key)))
    ann_client.post(RUN, {"run": run.pk, "end": ""})
    assert ann_client.get(RUN).context["run"].step == 1


def test_a_run_outlives_its_puzzle_and_ends_after_the_hardest(ann_client, monkeypatch):
    run = start(ann_client)
    others = (e for e in collection.shipped().values() if e.game_type == preference.DEFAULT)
    kept = dict([(each.key, each) for each in others if each.key != run.key][:2])
    monkeypatch.setattr(collection, "shipped", lambda: kept)
    assert ann_client.get(RUN).context["run"].key in kept
    play(ann_client, right_card, right_card)
    assert "Your last run 2" in text_of(ann_client.get(RUN))


def test_an_answer_outlives_its_puzzle(ann_client, monkeypatch):
    def stored():
        exports = [download(ann_client, f"/history/{name}.csv") for name in ("puzzles", "runs")]
        return exports, PuzzleSkill.objects.get().points

    run = start(ann_client)
    (puzzle,) = play(ann_client, right_card)
    ann_client.post(RUN, {"run": run.pk, "end": ""})
    before = stored()
    kept = {key: each for key, each in collection.shipped().items() if key != puzzle.key}
    monkeypatch.setattr(collection, "shipped", lambda: kept)
    page = text_of(ann_client.get(RUN, {"run": run.pk, "step": 1}))
    assert "That puzzle has been removed" in page
    assert "Your last run 1" in page
    assert asked(ann_client, puzzle=puzzle.key) in kept
    assert stored() == before


def test_the_bests_are_those_of_friends_who_are_not_blocked(ann, ann_client, bob, cy):
    dee, stranger = person("Dee"), person()
    for friend in (bob, cy, dee):
        Friendship.objects.create(player=ann, friend=friend)
        Friendship.objects.create(player=friend, friend=ann)
    for player, solved in ((ann, 7), (ann, 2), (bob, 9), (cy, 7), (dee, 1), (stranger, 30)):
        scored(player, solved)
    assert ann_client.get(RUN).context["bests"] == [
        (1, bob, 9),
        (2, ann, 7),
        (2, cy, 7),
        (4, dee, 1),
    ]
    blocking.block(player=bob, other=ann)
    dee.is_active = False
    dee.save()
    assert ann_client.get(RUN).context["bests"] == [(1, ann, 7), (1, cy, 7)]


def test_starts_are_limited_and_old_runs_but_the_best_are_deleted(ann, ann_client, monkeypatch):
    monkeypatch.setattr(runs, "STARTS", replace(runs.STARTS, count=1))
    monkeypatch.setattr(runs, "LATEST_KEPT", 2)
    for solved in (1, 9, 2, 3, 4):
        scored(ann, solved)
    ann_client.post(RUN, {"run": start(ann_client).pk, "end": ""})
    assert "message--error" in ann_client.post(RUN, {"start": ""}, follow=True).text
    assert sorted(ann.puzzle_runs.values_list("solved", flat=True)) == [0, 3, 4, 9]


def test_a_guests_run_goes_on_in_their_account_and_is_exported_and_deleted(client, ann, root):
    runs.start_run(player=ann)
    run = start(client)
    (puzzle,) = play(client, right_card)
    client.post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    going_on = client.get(RUN).context["run"]
    assert (going_on, going_on.player, going_on.solved) == (run, ann, 1)
    assert "/history/runs.csv" in client.get("/history/data/").text
    assert download(client, "/history/runs.csv").splitlines()[2].endswith(f",,1,0,{puzzle.key}")
    assert "Ann" in client_of(root).get("/admin/games/puzzlerun/", {"q": "an"}).text
    delete_account(user=ann)
    assert not PuzzleRun.objects.exists()
