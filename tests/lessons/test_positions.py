"""Every answer to every position, judged by the search and by its play-out."""

from random import Random

import pytest

from games.bots.knowledge.goals import goal_of
from games.bots.review.analysis import evaluate
from games.lessons.course import LESSONS
from games.lessons.playout import result_of
from games.lessons.position import LEARNER
from games.lessons.titles import TITLES
from games.rules import Stacks

# In points. The positions have gaps of at most 0.8 or at least 1.5, so that other weights
# judge them alike.
MOST_FOR_AN_ACCEPTED_CARD, LEAST_FOR_A_REFUSED_CARD = 1.3, 0.7
POINTS_FOR_A_GAME, POINTS_FOR_A_POOL = 12, 10
EFFORTS = (0.1, 0.6, 4)

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))


def worths(position, effort):
    passes = [tuple(sorted((*position.given, card))) for card in position.choices]
    estimates = evaluate(position.view, Random(1), effort=effort, passes=position.given and passes)

    def worth(estimate):
        if position.totals:
            return POINTS_FOR_A_GAME * estimate.chance
        if isinstance(position.standing, Stacks):
            return POINTS_FOR_A_POOL * estimate.worth / position.standing.pool_after_ante
        return estimate.worth

    return {({*each.cards} - {*position.given}).pop(): worth(each) for each in estimates}


def misjudged(position, accepted):
    """Return the cards that the search disagrees about, searching longer while there are any."""
    for effort in EFFORTS:
        worth = worths(position, effort)
        assert set(worth) == set(position.choices)
        best, worst_accepted = max(worth.values()), min(worth[card] for card in accepted)
        faults = {
            card.code: round(best - value, 1)
            for card, value in worth.items()
            if (
                best - value > MOST_FOR_AN_ACCEPTED_CARD
                if card in accepted
                else best - value < LEAST_FOR_A_REFUSED_CARD or value >= worst_accepted
            )
        }
        if not faults:
            break
    return faults


@pytest.mark.slow
@each_lesson
def test_the_search_agrees_with_every_accepted_and_every_refused_card(lesson):
    faults = {n: misjudged(each, each.accepted) for n, each in enumerate(lesson.positions)}
    assert {number: cards for number, cards in faults.items() if cards} == {}


@pytest.mark.slow
def test_the_search_finds_a_bad_card_accepted_and_a_good_card_refused():
    queen, flush = LESSONS["following-suit"].taught[0], LESSONS["flushing-the-queen"].taught[0]
    assert set(misjudged(queen, queen.choices)) == {"KD"}
    assert set(misjudged(flush, flush.accepted[:2])) == {"9S"}


@pytest.mark.slow
@each_lesson
def test_every_refused_card_is_played_out_to_a_worse_end_than_the_best(lesson):
    for number, position in enumerate(lesson.positions):

        def outcome(card, position=position):
            result = result_of(position, card)
            if position.totals:
                return result.after.over * (1 if LEARNER in result.after.winners else -1)
            return goal_of(position.standing).worth_made(result, LEARNER)

        refused = set(position.choices) - set(position.accepted)
        assert refused, number
        assert set(position.accepted) <= set(position.choices), number
        assert max(map(outcome, refused)) < outcome(position.accepted[0]), number


def test_every_lesson_teaches_and_then_tests():
    assert list(LESSONS) == list(TITLES)
    for lesson in LESSONS.values():
        assert min(len(lesson.taught), len(lesson.test)) >= 3
        assert all(position.advice for position in lesson.taught)
        assert not any(position.advice for position in lesson.test)
