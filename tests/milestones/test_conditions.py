"""Each milestone's condition, met and narrowly missed."""

from random import Random

import pytest

from games.rules import (
    NAMED_GAMES,
    Board,
    Round,
    Rules,
    Scoreboard,
    Stacks,
    opening_standing,
    parse_cards,
)
from games.services.results.milestones import conditions
from games.words.milestones import MILESTONES

# Seat 0 leads and wins these, with nine hearts. It has over half of Black Lady's 14 penalty cards.
NINE_HEARTS = "AC 2H 3H 4H KC 5H 6H 7H QC 8H 9H TH "
SEVEN_HEARTS = "AC 2H 3H 4H KC 5H 6H 7H QC 8H 2D 3D "
MOON = NINE_HEARTS + "TC JH QH KH JC AH QS 2D"
NOTHING_TAKEN = {"clean_round", "no_tricks"}


def met(plays, before=None, **keys):
    rules = before.rules if before else Rules.from_dict(keys)
    before = before or opening_standing(rules)
    board = Board.replay(rules, 0, parse_cards(plays))
    result = before.settle(board)
    return [set(conditions.of_round(before, board, result, seat)) for seat in range(rules.seats)]


def test_a_moon_is_its_shooters_and_leaves_nobody_clean():
    assert met(MOON) == [{"moon"}, set(), set(), set()]
    assert met(MOON, moon="shooter_adds") == [set()] * 4


def test_a_moon_needs_every_penalty_card_of_these_values():
    plays = MOON + " 2C 3C 7C 4C"
    assert "moon" in met(plays)[0]
    assert met(plays, values={"7C": 7}) == [set(), NOTHING_TAKEN, {"moon_stopped"}, NOTHING_TAKEN]


def test_a_moon_is_stopped_only_once_it_is_over_half_made():
    stop = "2C 3C AH 4D"
    assert met(NINE_HEARTS + stop)[1] == {"moon_stopped"}
    assert met(SEVEN_HEARTS + stop)[1] == set()
    assert met(NINE_HEARTS + stop, moon="shooter_adds")[1] == set()
    assert met(NINE_HEARTS + stop, variant="traditional")[1] == set()
    assert met(NINE_HEARTS + stop + " 2S 3S QS 4S")[3] == set()  # it was stopped already


def test_partners_shoot_together_and_do_not_stop_each_other():
    shared = NINE_HEARTS + "2C JH 3C QH JC KH AH QS"
    assert met(shared, partners=True) == [{"moon"}, set(), {"moon"}, set()]
    alone = {"partners": True, "partner_moon": "alone"}
    assert met(shared, **alone) == [set(), NOTHING_TAKEN, set(), NOTHING_TAKEN]
    assert met(MOON, **alone) == [{"moon"}, set(), set(), set()]


def test_a_sun_is_every_trick_where_the_rules_have_one():
    suits = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    sweep = " ".join(card for trick in zip(*suits, strict=True) for card in trick)
    assert met(sweep, sun=True)[0] == {"moon", "sun"}
    assert met(sweep)[0] == {"moon"}


def test_a_bonus_counts_only_without_a_penalty_card():
    plays = "AC 2H 3H 4H 2C 3C 5H 4D TD 2D 3D AD"
    assert met(plays, values={"TD": -10})[0] == set()
    plays = "AC 2H 3H 4H 2C 3C 5H 4D 2D TD 3D 5D"
    assert met(plays, values={"TD": -10})[2] == {"clean_round", "only_bonus"}
    assert met(plays)[2] == {"clean_round"}


def test_the_big_pool_is_a_carried_one_that_is_not_split():
    fresh = Stacks.opening(NAMED_GAMES["traditional"])
    carried = fresh.pay((4, 3, 3, 3)).after
    two_painted = "AC 2H 3H 4H 2C 3C 5H 4D"
    three_painted = two_painted + " 2D 3D 6H 7H"
    assert met(three_painted, carried)[3] == NOTHING_TAKEN | {"jack_pool"}
    assert met(three_painted, fresh)[3] == met(two_painted, carried)[3] == NOTHING_TAKEN


def game(*totals, won=True, level=None, met_person=False, **keys):
    rules = Rules.from_dict(keys)
    standings = [Scoreboard(rules, number, each) for number, each in enumerate(totals, 1)]
    return set(conditions.of_game(standings, 0, won=won, level=level, met_person=met_person))


AHEAD, TIED, LAST, SHARED_LAST = (1, 5, 9, 9), (5, 5, 9, 9), (9, 5, 5, 5), (9, 9, 5, 5)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_a_level_is_beaten_only_outright(level):
    assert game(AHEAD, level=level) == {"first_win", f"beat_{level}"} <= MILESTONES.keys()
    assert game(TIED, level=level) == {"first_win"}
    assert game(LAST, level=level, won=False, met_person=True) == set()


def test_a_partner_is_no_opponent():
    found = game((1, 5, 1, 5), level="easy", partners=True)
    assert found == {"first_win", "beat_easy", "win_with_partner"}


def test_a_comeback_starts_from_last_place_in_the_second_half():
    assert "comeback" in game(TIED, LAST, TIED, AHEAD)
    assert "comeback" not in game(LAST, TIED, TIED, AHEAD)
    assert "comeback" not in game(TIED, LAST, TIED, TIED, AHEAD)
    assert "comeback" not in game(TIED, TIED, SHARED_LAST, AHEAD)
    assert "comeback" not in game(TIED, TIED, LAST, LAST)  # won by the others' forfeits


def test_a_lead_or_a_zero_must_last_four_rounds():
    zero = (0, 5, 9, 9)
    assert game(*[zero] * 4) == {"first_win", "always_ahead", "no_points"}
    assert game(*[zero] * 3) == game(AHEAD, TIED, AHEAD, AHEAD) == {"first_win"}


def test_having_no_chips_is_not_having_no_points():
    chips = Stacks(NAMED_GAMES["traditional"], 4, (0, 80, 0, 0), went_out=(4, None, 4, 4))
    facts = {"level": None, "met_person": False}
    assert not set(conditions.of_game([chips] * 4, 0, won=False, **facts))
    assert "win_for_chips" in conditions.of_game([chips], 1, won=True, **facts)


@pytest.mark.parametrize("name", [name for name in NAMED_GAMES if name != "traditional"])
def test_milestones_agree_with_the_scores_at_every_table(name):
    rng = Random(name)
    for seats in NAMED_GAMES[name].possible_seats:
        rules = NAMED_GAMES[name].with_seats(seats)
        for _ in range(10):
            round_, before = Round.start(rules, 1, rules.deal(rng)), opening_standing(rules)
            for seat in round_.to_act:
                round_ = round_.pass_cards(seat, round_.hands[seat][:3])
            while round_.legal:
                round_ = round_.play(round_.to_act[0], rng.choice(round_.legal))
            result = before.settle(round_.board)
            for seat, score in enumerate(result.scores):
                found = set(conditions.of_round(before, round_.board, result, seat))
                assert found <= MILESTONES.keys()
                assert ("moon" in found) == (result.shooter in rules.side_of(seat))
                assert not (result.moon and found - {"moon"})
                if "clean_round" in found:
                    assert score < 0 if "only_bonus" in found else score == 0
                elif not (result.moon or rules.bonus_cards):
                    assert score > 0
