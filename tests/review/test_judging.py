from random import Random

import pytest

from games import bots
from games.bots.review import analysis, judging
from games.bots.review.judging import THE_PASS, Findings, Verdict, judge, judge_round
from games.rules import Round, Rules, Scoreboard, SeatView, Stacks, deal, parse_card, parse_cards
from tests.bots.neural.rounds import QUEEN_DEAL, view_after
from tests.rules.tables import CHIPS, NO_PASS, played_out, swept
from tests.support.tables import hands

from .games import estimates, high_cards_are_best

VIEW = view_after(QUEEN_DEAL, "2C 6C 8C KC AS 2S 5S")  # it may play the 9, the 10 or the queen
NINE = parse_cards("9S")


def judge_nine(first, second=None):
    def with_the_ten(choices):
        return [*choices, ("TS", *choices[1][1:])]

    looks = {1: with_the_ten(first), 2: with_the_ten(second or first)}
    return judge(VIEW, NINE, lambda view, passed, look: estimates(*looks[look]))


@pytest.mark.parametrize(
    ("nine", "verdict"),
    [
        ((1, 0.1, 0.25), Verdict.BEST),
        ((-0.3, 0.01, 0.25), Verdict.CLOSE),
        ((-3, 2, 0.2), Verdict.UNCLEAR),
        ((-3, 0.5, 0.2), Verdict.MISTAKE),
        ((-9, 0.5, 0.26), Verdict.FOR_THE_GAME),
    ],
)
def test_a_mistake_is_beyond_the_noise_and_no_better_for_the_game(nine, verdict):
    decision = judge_nine([("QS", 0, 0.1, 0.25), ("9S", *nine)])
    assert decision.verdict is verdict
    assert decision.cost == (3 if verdict is Verdict.MISTAKE else 0)


def test_the_cost_is_the_second_looks_alone():
    first = [("QS", 9, 0, 0.3), ("9S", 0, 0.5, 0.2)]
    assert judge_nine(first, [("QS", 2, 0, 0.3), ("9S", 0, 0.5, 0.2)]).cost == 2
    assert judge_nine(first, [("QS", 0, 0.5, 0.2), ("9S", 1, 0, 0.3)]).verdict is Verdict.BEST
    assert judge_nine(first, [("QS", 9, 0, 0.2), ("9S", 0, 0.5, 0.3)]).cost == 0


def test_the_better_card_never_gives_up_the_game_for_points():
    decision = judge_nine([("QS", 9, 0, 0.1), ("TS", 4, 0.3, 0.3), ("9S", 0, 0.3, 0.2)])
    assert (decision.better, decision.cost) == (parse_cards("TS"), 4)


def test_among_many_equal_choices_noise_seldom_makes_a_mistake():
    rng, cards = Random(1), [card.code for card in VIEW.hand]

    def noise(view, passed, look):
        return estimates(*((code, rng.gauss(0, 1), 2**0.5, 0.25) for code in cards))

    blamed = sum(bool(judge(VIEW, NINE, noise).cost) for _ in range(1000))
    ones = (each for _ in range(1000) for each in noise(VIEW, (), 1) if each.cards == NINE)
    blamed_at_one_look = sum(each.gap > 2 * each.error > 0 for each in ones)
    assert blamed < 10 < 100 < blamed_at_one_look


def test_a_choice_on_which_nothing_hangs_is_no_decision():
    assert judge_nine([("QS", 1, 0, 0.2), ("9S", 1, 0, 0.2)]) is None


def test_a_planted_blunder_comes_out_on_top():
    """Seat 1 plays as Medium would, but for throwing the ace on a queen that was led."""
    dealt = hands(
        "2C AC 7C 8C QS 5S 6D 7D 8D 6H 7H 8H 9H",
        "3C 4C AS 2S 3S 2D 3D 4D 5D 2H 3H 4H 5H",
        "5C 9C KC 4S 6S 7S 8S 9D TD JD TH JH QH",
        "6C TC JC QC 9S TS JS KS QD KD AD KH AH",
    )
    round_, standing, rng = Round.start(NO_PASS, 1, dealt), Scoreboard(NO_PASS), Random(0)
    for code in ["2C", "4C", "KC", "QC", "5C", "6C", "AC", "3C", "QS", "AS"]:
        round_ = round_.play(round_.to_act[0], parse_card(code))
    while round_.to_act:
        view = SeatView.of(round_, standing, round_.to_act[0])
        round_ = round_.play(view.seat, *bots.choose("medium", view, rng))
    findings = judge_round(round_, standing, 1, range(32), 0)
    worst = max(findings.decisions, key=lambda decision: decision.cost)
    assert (worst.at, worst.played) == (9, parse_cards("AS"))
    assert worst.cost > 5
    assert worst.better in (parse_cards("2S"), parse_cards("3S"))
    assert Findings.from_dict(findings.to_dict()) == findings


def test_the_judge_is_shown_only_what_the_seat_knew_at_the_time(monkeypatch):
    shown = []

    def evaluate(view, rng, also):
        shown.append(view)
        return high_cards_are_best(view, also, 1)

    monkeypatch.setattr(analysis, "evaluate", evaluate)
    rng, standing = Random(2), Scoreboard(Rules())
    round_ = played_out(Round.start(Rules(), 1, deal(rng)), rng)
    findings = judge_round(round_, standing, 2, range(THE_PASS, 52), THE_PASS)
    assert shown[0] == SeatView(standing, 2, round_.dealt[2])
    assert all(view.seat == 2 and len(view.legal) > 1 for view in shown if view.board)
    assert findings.dealt == high_cards_are_best(shown[0], (), 1)[0].worth


def test_what_was_made_counts_a_moon_and_a_standing_pool(monkeypatch):
    monkeypatch.setattr(judging, "estimate", high_cards_are_best)
    moon, jack = swept(NO_PASS), swept(CHIPS)
    shooter = moon.board.shooter
    assert judge_round(moon, Scoreboard(NO_PASS), shooter, (), 0).made == 19.5
    assert judge_round(moon, Scoreboard(NO_PASS), shooter ^ 1, (), 0).made == -6.5
    assert judge_round(jack, Stacks.opening(CHIPS), 0, (), 0).made == 0
    out = Stacks(CHIPS, 0, (0, 20, 30, 30), went_out=(1, None, None, None))
    assert judge_round(jack, out, 0, range(52), 0) == Findings(0, 0, ())
