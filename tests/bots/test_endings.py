"""Hard and Expert are never wrong where the answer can be proved."""

from random import Random

import pytest

from games.bots import choose
from games.bots.advice import advise
from games.bots.endgame.checking import QUICK, THOROUGH, proved_better, with_proof
from games.bots.engine.protocol import read_request
from games.bots.levels import expert
from games.rules import format_cards

from . import oracle, proved
from .positions import pick

strong_levels = pytest.mark.parametrize("level", ["hard", "expert"])


@pytest.mark.parametrize("theme", proved.THEMES)
def test_a_proved_card_is_found(theme):
    positions = list(proved.stored(theme))
    assert len(positions) == proved.EACH
    for view, _, right in positions:
        for level in ("hard", "expert"):
            assert pick(level, view)[0] in right
        # Whatever the network might have preferred.
        for limits in (QUICK, THOROUGH):
            assert {proved_better(view, card, limits) for card in view.legal} <= right


@pytest.mark.parametrize("theme", proved.THEMES)
def test_the_stored_answers_are_what_the_plain_solver_proves(theme):
    for view, round_, right in sorted(proved.stored(theme), key=lambda p: len(p[0].unseen))[:4]:
        assert oracle.proved_cards(view, round_, proved.theme_of(view)[1]) == right


@pytest.mark.parametrize("theme", proved.THEMES)
def test_advice_gives_the_proved_card_and_a_proof_says_what_it_does_better(theme):
    proofs = []
    for view, _, right in proved.stored(theme):
        assert advise(view, Random(1), effort=0.02).cards[0] in right
        wrong = next(card for card in view.legal if card not in right)
        if proof := with_proof(view, wrong)[1]:
            assert wrong in proof.over
            assert right.isdisjoint(proof.over)
            proofs.append(proof)
    assert len(proofs) > proved.EACH / 2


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
