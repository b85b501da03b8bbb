from collections import Counter
from itertools import permutations
from math import prod

import numpy as np
import pytest

from games.bots.arrays import bits
from games.bots.arrays.bits import cards_of, mask_of
from games.bots.arrays.dealing import draw_holders
from games.bots.knowledge.inference import hand_sizes, possible_cards
from games.bots.neural.position import Position
from games.bots.search.deals import sample_deals
from games.rules import QUEEN_OF_SPADES

from .rounds import QUEEN_DEAL, random_views, view_after


def test_deals_come_up_in_proportion_to_their_weights():
    weights = np.array([[1, 2, 0], [3, 1, 1], [1, 0, 4], [1, 1, 1]], dtype=float)
    deals = {d: prod(weights[range(4), d]) for d in set(permutations((0, 0, 1, 2)))}
    drawn = draw_holders(weights, np.array([2, 1, 1]), 40_000, np.random.default_rng(0))
    counts = Counter(map(tuple, drawn.T.tolist()))
    assert set(counts) == {deal for deal, weight in deals.items() if weight}
    for deal, weight in deals.items():
        assert counts[deal] / 40_000 == pytest.approx(weight / sum(deals.values()), abs=0.01)


def test_a_position_that_no_deal_fits_is_refused():
    with pytest.raises(ValueError, match="no deal"):
        draw_holders(np.array([[1.0, 0, 0]] * 3), np.ones(3, int), 1, np.random.default_rng(0))


def test_every_deal_fits_what_the_seat_has_seen():
    for view in random_views(seed=2, count=60):
        possible, sizes = possible_cards(view), hand_sizes(view)
        deals = sample_deals(Position.of(view), 6, np.random.default_rng(0))
        for masks in deals.hands:
            hands = {(view.seat + at) % len(masks): cards_of(mask) for at, mask in enumerate(masks)}
            assert hands.pop(view.seat) == view.hand
            assert sorted(card for hand in hands.values() for card in hand) == list(view.unseen)
            for seat, hand in hands.items():
                assert len(hand) == sizes[seat]
                assert possible[seat].issuperset(hand)
        assert (bits.count(deals.passed) == len(view.passed)).all()


def test_a_seat_that_leads_a_spade_is_thought_less_likely_to_hold_the_queen():
    def chance_for_seat_1(lead):
        view = view_after(QUEEN_DEAL, f"2C AC TC KC {lead}")
        deals = sample_deals(Position.of(view), 1000, np.random.default_rng(0))
        return (deals.hands[:, (1 - view.seat) % 4] & mask_of([QUEEN_OF_SPADES]) != 0).mean()

    assert chance_for_seat_1("8S TS JS") < chance_for_seat_1("7D TD AD") - 0.1
