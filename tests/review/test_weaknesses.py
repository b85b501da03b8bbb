from collections import Counter
from random import Random

import pytest

from games.bots.review.ideas import Idea
from games.lessons.titles import TITLES
from games.models import Game, Kind, Review, Round
from games.rules import Rules
from games.services.archive import review_accuracy
from games.services.archive.weaknesses import Direction, ReviewedGame, Weaknesses, weaknesses_of
from games.views.review.weaknesses import STUDY
from games.words import ideas
from tests.support.text import text_of

from .games import finished, work

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("unasked")]

PAGE = "/learn/work-on/"
ONE_ROUND = Rules(max_rounds=1)


@pytest.fixture
def reviewed(ann, monkeypatch):
    """Play and review a game for Ann. With `costs`, those replace the review's."""

    def play(rules=ONE_ROUND, **costs):
        game = finished(ann, rules)
        work(monkeypatch)
        if costs:
            Review.objects.filter(round__game=game).update(idea_costs=costs)
        return game

    return play


def history(*costs, rounds=10):
    return [ReviewedGame(rounds, Counter(ducking=cost)) for cost in costs]


def trend(games):
    return Weaknesses(games, Rules()).trend(Idea.DUCKING)


def test_every_idea_has_its_words_and_a_lesson():
    assert set(Idea) == set(ideas.NAMES) == set(ideas.ADVICE) == set(STUDY)
    assert {lesson for lesson, _ in STUDY.values()} <= set(TITLES)


def test_with_too_few_games_it_says_so(ann, ann_client, reviewed):
    reviewed()
    reviewed()
    Game.objects.filter(pk=reviewed().pk).update(kind=Kind.PRACTICE)
    finished(ann, ONE_ROUND)  # still in the queue
    for address in (PAGE, "/history/statistics/"):
        text = text_of(ann_client.get(address))
        assert "Too few games to tell" in text
        assert "So far you have 2." in text
    ann_client.logout()
    assert "So far you have 0." in text_of(ann_client.get(PAGE))


def test_the_costliest_idea_leads_its_own_player_to_its_lesson_and_puzzles(
    ann, bob, ann_client, reviewed, django_assert_num_queries
):
    for cost in (5, 6, 7):
        reviewed(stopping=cost, ducking=1)
    with django_assert_num_queries(2):
        weaknesses_of(ann.pk)
    profile = f"/players/{ann.username}/"
    for address in (PAGE, "/history/statistics/", profile):
        page = ann_client.get(address)
        assert "Stopping a moon This cost you most in your last 3" in text_of(page)
        assert "about 6 points a game. A trend needs 6" in text_of(page)
        assert 'href="/learn/lessons/stopping-a-moon/"' in page.text
        assert 'href="/puzzles/?theme=stop"' in page.text
    text = text_of(ann_client.get(profile))
    assert text.index("Average place") < text.index("What to work on")
    ann_client.force_login(bob)
    for address in (PAGE, profile):
        assert "Stopping a moon" not in text_of(ann_client.get(address))


def test_a_narrow_lead_is_said_to_be_chance(ann_client, reviewed):
    for cost in (1, 9, 4):
        reviewed(queen=cost, voids=4)
    assert "“Voids and discards” cost less, but that may be chance." in text_of(
        ann_client.get(PAGE)
    )


def test_the_ideas_add_up_to_the_reviews_and_show_real_mistakes(ann, ann_client, reviewed):
    games = [reviewed() for _ in range(3)]
    (summary,) = review_accuracy.summaries(game=games[0]).values()
    ranked = weaknesses_of(ann.pk).ranked()
    assert sum(cost for _, cost in ranked) == pytest.approx(sum(summary.costs.values()))
    examples = ann_client.get(PAGE).context["weaknesses"]["examples"]
    assert {each.game for each in examples} == set(games)
    assert ann_client.get(examples[0].place.retry_url).status_code == 200


def test_games_for_other_stakes_are_scaled_only_when_mixed(ann, ann_client, reviewed):
    for _ in range(3):
        reviewed(Rules.from_dict({"variant": "traditional", "max_rounds": 1}), ducking=10)
    assert "about 10 chips a game" in text_of(ann_client.get(PAGE))
    reviewed(Rules.from_dict({"values": {"QS": 91}, "max_rounds": 1}), ducking=52)
    # Half of a pool of 20 chips, and half of 104 points.
    assert weaknesses_of(ann.pk).costs(Idea.DUCKING) == [13] * 4
    text = text_of(ann_client.get(PAGE))
    assert "about 13 points a game" in text
    assert "different stakes" in text


def test_the_last_releases_reviews_get_their_ideas_and_lose_nothing(reviewed):
    reviewed(Rules(max_rounds=2))
    fresh = list(Review.objects.order_by("pk").values())
    for row in Review.objects.all():
        del row.findings["stake"]
        for decision in row.findings["decisions"]:
            del decision["idea"]
        row.idea_costs, row.stake = None, 0
        row.save()
    Round.objects.filter(number=2).update(hands="nonsense")
    review_accuracy.store_sums(columns=review_accuracy.next_unsummed())
    whole, damaged = Review.objects.order_by("pk").values()
    assert whole == fresh[0]
    assert whole["idea_costs"]
    assert (damaged["decisions"], damaged["idea_costs"]) == (fresh[1]["decisions"], {})


def test_a_real_change_is_a_trend():
    assert trend(history(9, 11, 10, 3, 5, 4)) == (Direction.BETTER, 10, 4, 3)
    assert trend(history(3, 5, 4, 9, 11, 10)).direction is Direction.WORSE


def test_shorter_games_are_no_improvement():
    games = history(10, 11, 9) + history(4, 4.4, 3.6, rounds=4)
    assert trend(games).direction is Direction.UNCLEAR


@pytest.mark.parametrize("count", [6, 20])
def test_a_steady_player_is_seldom_told_of_a_trend(count):
    rng = Random(count)
    found = [trend(history(*(rng.expovariate(0.2) for _ in range(count)))) for _ in range(400)]
    assert sum(each.direction is not Direction.UNCLEAR for each in found) <= 0.07 * len(found)
