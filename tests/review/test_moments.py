from games.bots.review.ideas import Idea
from games.bots.review.judging import Choice, Decision, Findings, Verdict
from games.rules import Rules, parse_cards
from games.views.review.moments import moments_in
from games.views.review.place import Place

PLAYED, OTHER = parse_cards("9D"), parse_cards("KD")


def mistake(at, cost):
    return Decision(at, Verdict.MISTAKE, PLAYED, OTHER, cost, 0, (), idea=Idea.DUCKING)


def best(at, lead):
    choices = (Choice(PLAYED, 0, 0.25), Choice(OTHER, lead, 0.25))
    return Decision(at, Verdict.BEST, PLAYED, PLAYED, 0, 0, choices)


def moments(*rounds):
    findings = {number: Findings(0, 0, each) for number, each in enumerate(rounds, 1)}
    found = moments_in(findings, Place("token", 1, 0), Rules())
    return [(str(each.title), each.when, each.amount) for each in found]


def test_the_costliest_mistakes_of_the_whole_game_come_first():
    assert moments(
        (mistake(4, 1), mistake(8, 3), best(12, 9)), (mistake(-1, 2), mistake(7, 5))
    ) == [
        ("Ducking", "Round 2, trick 2", "5 points"),
        ("Ducking", "Round 1, trick 3", "3 points"),
        ("Ducking", "Round 2, the pass", "2 points"),
    ]


def test_cards_that_clearly_saved_points_take_the_places_left():
    assert moments((best(-1, 9), best(0, 0.6), best(4, 4), mistake(8, 1))) == [
        ("Ducking", "Round 1, trick 3", "1 point"),
        ("Well played", "Round 1, trick 2", "4 points"),
    ]
