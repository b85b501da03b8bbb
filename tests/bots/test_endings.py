"""Hard and Expert are never wrong where the answer can be proved, and every proof is true."""

from dataclasses import replace
from random import Random

import pytest

from games.bots import choose, reasons
from games.bots.advice import advise
from games.bots.endgame.checking import QUICK, THOROUGH, proved_better, with_proof
from games.bots.engine.protocol import read_request
from games.bots.estimates import Cause
from games.bots.levels import expert
from games.bots.reasons import cards_named
from games.bots.review.analysis import evaluate, solved
from games.rules import Scoreboard, format_cards, parse_card
from tests.rules.tables import family_rules

from . import oracle, proved
from .positions import pick, play_rounds

strong_levels = pytest.mark.parametrize("level", ["hard", "expert"])
every_theme = pytest.mark.parametrize("theme", [*proved.THEMES, *proved.TABLES])


@every_theme
def test_a_proved_card_is_found(theme):
    positions = list(proved.stored(theme))
    assert len(positions) == (proved.EACH if theme in proved.THEMES else proved.EACH_TABLE)
    for view, _, right in positions:
        for level in ("hard", "expert"):
            assert pick(level, view)[0] in right
        # Whatever the network might have preferred.
        for limits in (QUICK, THOROUGH):
            assert {proved_better(view, card, limits) for card in view.legal} <= right


@every_theme
def test_the_stored_answers_are_what_the_plain_solver_proves(theme):
    positions = sorted(proved.stored(theme), key=lambda position: len(position[0].unseen))
    if theme in proved.TABLES:
        view, round_, right = positions[0]
        assert oracle.unbeatable_cards(view, oracle.deals_for(view, round_)) == right
    for view, round_, right in positions[:4] if theme in proved.THEMES else ():
        assert oracle.proved_cards(view, round_, proved.theme_of(view)[1]) == right


@every_theme
def test_advice_gives_the_proved_card_and_its_proof(theme):
    for view, _, right in list(proved.stored(theme))[:5]:
        assert advise(view, Random(1), effort=0.02).cards[0] in right
        wrong = next(card for card in view.legal if card not in right)
        better, estimates = solved(view, evaluate(view, Random(1), effort=0.02), (wrong,))
        said = reasons.drawback(view, (wrong,), better, estimates)["second"]
        assert said.code.startswith("proved_")
        assert cards_named(said)[:2] == (*better, wrong)
        assert right.isdisjoint(with_proof(view, wrong)[1].over)


def check_proof(view, deals, better, worse, proof):
    rules, side = view.rules, view.rules.side_of(view.seat)

    def outcome(card, rank, friends=(view.seat,), among=deals):
        return oracle.outcome(view.board, among, card, friends, rank)

    def points(board, cards):
        return sum(rules.value(c) for seat in side for c in board.taken[seat] if c in cards)

    rank, everyone = oracle.result_of(view), range(rules.seats)
    sure = outcome(better, rank)
    if proof.is_never_worse:
        assert sure <= outcome(worse, rank, everyone)
        assert outcome(better, rank, everyone) < outcome(worse, rank)
    else:
        assert all(sure < outcome(worse, rank, side, [deal]) for deal in deals)
    claims = {
        Cause.MOON: lambda board: board.shooter not in side,
        Cause.MOON_AGAINST: lambda board: board.shooter not in (None, *side),
        Cause.CLEAR: lambda board: points(board, rules.penalty_cards) > 0,
        Cause.HEARTS: lambda board: points(board, rules.penalty_cards),
        Cause.JACK: lambda board: points(board, rules.bonus_cards),
    }
    if proof.cause:
        own, other = (outcome(card, claims[proof.cause]) for card in (better, worse))
        assert own < other
        assert (abs(own), abs(other)) == (proof.own, proof.other)


@pytest.mark.slow
def test_the_proofs_of_the_stored_positions_are_true():
    met = set()
    for theme in proved.THEMES:
        for view, round_, right in proved.stored(theme):
            if len(view.unseen) <= 6:
                wrong = next(card for card in view.legal if card not in right)
                better, proof = with_proof(view, wrong)
                check_proof(view, oracle.deals_for(view, round_), better, wrong, proof)
                met |= {proof.cause, proof.is_never_worse}
    assert met >= {Cause.MOON, Cause.MOON_AGAINST, Cause.HEARTS, True, False}


def small_endings(rounds, most_hidden):
    """Choices under any rules, half of them moved far from the end of the game."""
    rng = Random(1)
    for view, round_ in play_rounds(family_rules, rounds):
        if len(view.legal) < 2 or len(view.unseen) > most_hidden or view.board.sweeper is not None:
            continue
        if isinstance(view.standing, Scoreboard) and rng.random() < 0.5:
            rules = replace(view.rules, target=2000, max_rounds=None)
            standing = Scoreboard(rules, view.standing.rounds_played)
            yield replace(view, standing=standing, board=replace(view.board, rules=rules)), round_
        else:
            yield view, round_


@pytest.mark.slow
def test_under_any_rules_a_proof_is_true_and_an_unbeatable_card_is_found():
    met = set()
    for view, round_ in small_endings(rounds=150, most_hidden=5):
        deals = oracle.deals_for(view, round_)
        right = oracle.unbeatable_cards(view, deals)
        may_aim = len(set(view.standing.totals)) > 1 and view.rules.penalty_cards & {*view.hand}
        for card in view.legal:
            better, proof = with_proof(view, card)
            if right and not may_aim:
                assert better in right
            if proof:
                check_proof(view, deals, better, card, proof)
                met.add(proof.cause)
    assert met >= {Cause.HEARTS, Cause.JACK, Cause.CLEAR, None}


def test_a_bad_guarantee_does_not_replace_a_card_that_only_best_play_would_punish():
    plays = (
        "2C AC 6D TC TS 7S JS AS 9S 6S 4S 3S AD JD QD 8D 8S 9H 2S 6C 5C 3C 5D KH QC 8C AH 8H JC 7C "
        "QH 6H 5S 7H JH 3H KS"
    )
    seat = {"seat": 2, "opener": 1, "passed": "5H TH QH", "received": "9D 7H 9H"}
    view = read_request({"ask": "play", "hand": "KC 2D 9D KD", "plays": plays, **seat})
    assert proved_better(view, parse_card("9D"), THOROUGH) is parse_card("9D")


@pytest.mark.parametrize(("totals", "led"), [([54, 63, 9, 4], "QH"), ([0, 0, 0, 0], "2S")])
def test_two_points_may_be_paid_to_give_the_queen_to_the_leader(totals, led):
    plays = (
        "2C KC 3C AC TS 6S 7S AS JS 4S 5S 8D 8S JC 9S JH 6C QC KH TC 2H 9H 9C 7H 2D 6D QD 7C TD AH "
        "7D 9D 5H 4H KS 8C"
    )
    seat = {"seat": 2, "opener": 2, "passed": "8C TC 5D", "received": "TD QD QS", "totals": totals}
    view = read_request({"ask": "play", "hand": "3H QH 2S QS", "plays": plays, "round": 6, **seat})
    assert proved_better(view, parse_card("QH"), THOROUGH) is parse_card(led)


def test_the_tests_expert_has_its_own_solver_limits(monkeypatch):
    used = []
    monkeypatch.setattr(
        expert, "proved_better", lambda _, card, limits: used.append(limits) or card
    )
    pick("expert", next(iter(proved.stored(next(iter(proved.THEMES)))))[0])
    assert used == [THOROUGH]


@strong_levels
@pytest.mark.parametrize(
    ("where", "hand", "plays", "right"),
    [
        (
            {"round": 4, "seat": 3, "opener": 1},
            "4H 8H JH KH 4S",
            (
                "2C 7C 6C KC JD 4D 5D 9D AS KS QS 7S AD 3D 9S 2D KD QC 9H AH QD JS JC TH 9C 5C 8C "
                "AC 2S TS 8S 5S QH TC 7H"
            ),
            "KH",
        ),
        (
            {"round": 4, "seat": 0, "opener": 2},
            "6C QC 6H QH",
            (
                "2C 3C 5C AC KS 7S QS 9S AS 6S TS 3S AD 8D 5D TD QD 2D TH 7D JD JC JH 6D KD 9C 8H "
                "KC JS 2S 8S AH TC 4C 7H 7C 8C KH 4H"
            ),
            "QC",
        ),
        (
            {"round": 2, "seat": 3, "opener": 0, "passed": "QS KS KD", "received": "9H 7C TD"},
            "AS 4S 9H 5H 3H TD 6D 4D 2D 7C 6C 4C",
            "2C AC 9C TC 3S 7S",
            "AS",
        ),
    ],
    ids=["king stops the moon", "queen stops the moon", "the passed queen has gone by"],
)
def test_errors_that_players_have_reported(level, where, hand, plays, right):
    view = read_request({"ask": "play", "hand": hand, "plays": plays, **where})
    assert format_cards(choose(level, view, Random(1))) == right
