from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.services.clubs import partners, tables


@pytest.mark.parametrize(
    ("people", "split"), [(3, [3]), (5, [5]), (6, [3, 3]), (7, [4, 3]), (8, [4, 4]), (9, [5, 4])]
)
def test_the_usual_splits(people, split):
    assert [each.people for each in tables.sizes(people, fours=False)] == split


def test_everyone_has_a_seat_and_computers_come_only_when_they_must():
    for people in range(1, 200):
        plain, fours = (tables.sizes(people, fours=each) for each in (False, True))
        assert sum(each.people for each in plain) == sum(each.people for each in fours) == people
        assert all(3 <= each.seats <= 5 for each in plain)
        assert any(each.seats > each.people for each in plain) == (people < 3)
        assert {each.seats for each in fours} == {4}
        assert sum(each.seats - each.people for each in fours) < 4


def test_an_event_has_two_or_more_tables_of_one_size():
    for people in range(2, 60):
        sizes = tables.event_sizes(people, fours=False)
        assert len(sizes) > 1
        assert len({each.seats for each in sizes}) == 1
        assert sum(each.people for each in sizes) == people
        assert all(0 < each.people <= each.seats for each in sizes)


def test_mixing_has_eight_people_all_meet_within_four_games():
    for seed in range(20):
        met, rng = Counter(), Random(seed)
        for _ in range(4):
            for table in tables.mixed(range(8), tables.sizes(8, fours=False), met, rng):
                met.update(map(frozenset, combinations(table, 2)))
        assert len(met) == 28


@pytest.mark.parametrize(
    ("people", "split"),
    [
        (2, [(2, 4)]),
        (3, [(3, 4)]),
        (5, [(5, 6)]),
        (6, [(3, 4), (3, 4)]),
        (7, [(4, 4), (3, 4)]),
        (9, [(6, 6), (3, 4)]),
        (10, [(6, 6), (4, 4)]),
        (12, [(4, 4)] * 3),
    ],
)
def test_partners_sit_at_four_or_six_with_few_computers(people, split):
    assert tables.sizes(people, fours=False, possible=(4, 6)) == split


@pytest.mark.parametrize("fours", [False, True])
def test_six_share_one_table_if_the_club_prefers_and_the_rules_allow(fours):
    assert tables.sizes(6, fours=fours, sixes=True) == [(6, 6)]
    assert tables.sizes(8, fours=fours, sixes=True) == [(4, 4)] * 2
    assert tables.sizes(6, fours=fours, sixes=True, possible=(4,)) == [(3, 4)] * 2


@pytest.mark.parametrize(("people", "games"), [(3, 3), (4, 3), (5, 3), (8, 4), (10, 5), (23, 8)])
def test_no_side_repeats_for_several_games(people, games):
    sizes = tables.sizes(people, fours=False, possible=(4, 6))
    for seed in range(10):
        partnered, rng = Counter(), Random(seed)
        for _ in range(games):
            groups = tables.in_order(rng.sample(range(people), people), sizes)
            seated = partners.pair_off(groups, sizes, partnered, mix=True)
            assert sorted(each for group in seated for each in group) == list(range(people))
            for group, size in zip(seated, sizes, strict=True):
                across = size.seats // 2
                partnered.update(frozenset(group[side::across]) for side in range(across))
        assert max(partnered.values()) == 1


def test_seating_by_standing_keeps_each_table_together():
    sizes, partnered = [tables.Size(4, 4)] * 2, Counter(map(frozenset, combinations(range(4), 2)))
    seated = partners.pair_off([range(4), range(4, 8)], sizes, partnered, mix=False)
    assert sorted(seated[0]) == [0, 1, 2, 3]
