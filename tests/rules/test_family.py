"""Six seats, other decks and card values, the first leader, partners, and the named games."""

from random import Random

import pytest

from games.rules import (
    DECK,
    HEARTS,
    NAMED_GAMES,
    Board,
    IllegalMoveError,
    Moon,
    Phase,
    Round,
    Rules,
    Scoreboard,
    format_cards,
    parse_card,
    parse_cards,
    read_record,
    settle,
)

from .tables import SUITS, board_with, swept

MARIA, SPOT, HOOLIGAN = (NAMED_GAMES[name] for name in ("black_maria", "spot", "hooligan"))


def rules(**keys):
    return Rules.from_dict(keys)


def hearts(start=0, stop=13):
    return format_cards(sorted(HEARTS)[start:stop])


@pytest.mark.parametrize(
    ("table", "taken", "scores"),
    [
        (MARIA, [f"{hearts(0, 5)} KS", hearts(5), "QS AS"], (15, 8, 20)),
        (MARIA, ["", f"{hearts()} QS", "KS AS"], (0, 26, 17)),
        (MARIA, ["", f"{hearts()} QS KS AS", ""], (43, 0, 43)),
        (SPOT, ["QS", "", "", hearts()], (104, 104, 104, 0)),
        (HOOLIGAN, [f"{hearts()} QS 7C", "", "TD", ""], (0, 33, 23, 33)),
        (rules(partners=True), [hearts(0, 6), "", f"{hearts(6)} QS", ""], (0, 26, 0, 26)),
        (
            rules(partners=True, partner_moon="alone"),
            [hearts(0, 6), "", f"{hearts(6)} QS", ""],
            (26, 0, 26, 0),
        ),
        (
            rules(partners=True, seats=6),
            [hearts(0, 4), "", "", "QS", hearts(4), ""],
            (17, 9, 0, 17, 9, 0),
        ),
    ],
)
def test_the_worked_rounds(table, taken, scores):
    assert Scoreboard(table).settle(board_with(table, *taken)).scores == scores


def record_of(keys, first_plays):
    """A record whose seats, from seat 0, hold these first cards."""
    table, first = Rules.from_dict(keys), parse_cards(first_plays)
    rest = [card for card in table.deck if card not in first]
    hands = [format_cards([card, *rest[seat :: table.seats]]) for seat, card in enumerate(first)]
    rounds = [{"hands": hands, "plays": first_plays}]
    return {"format": "hearts-record/1", "rules": keys, "rounds": rounds}


def test_other_programs_logs_replay():
    three = record_of({"seats": 3, "left_out": "2C", "passing": "none"}, "3C 4C 5C")
    four = record_of({"opening": "left_of_dealer", "passing": "none"}, "3C 4C 5C 2C")
    assert read_record(three).summary()["to_move"] == read_record(four).summary()["to_move"] == 2


@pytest.mark.parametrize("variant", ["black_lady", "traditional"])
def test_six_seats_have_eight_cards_and_the_4_of_clubs_leads(variant):
    table = rules(variant=variant, seats=6, passing="none")
    assert format_cards(c for c in DECK if c not in table.deck) == "2C 3C 2D 2S"
    round_ = Round.start(table, 1, table.deal(Random(1)))
    assert ([*map(len, round_.hands)], format_cards(round_.legal)) == ([8] * 6, "4C")


@pytest.mark.parametrize(
    ("table", "offsets"),
    [
        (rules(seats=6), [1, 5, 3, 0, 1]),
        (rules(seats=6, passing="no_hold", first_pass="across"), [3, 1, 5, 3, 1]),
        (rules(passing="left", first_pass="hold"), [1] * 5),
        (rules(passing="right", first_pass="across", seats=3), [2] * 5),
    ],
)
def test_where_each_rounds_pass_goes(table, offsets):
    assert [table.pass_offset(number) for number in range(1, 6)] == offsets


@pytest.mark.parametrize("variant", ["black_lady", "traditional"])
def test_the_first_lead_moves_round_the_table(variant):
    table = rules(variant=variant, seats=3, opening="left_of_dealer", passing="none")
    leaders = [Round.start(table, n, table.deal(Random(n))).to_act for n in range(1, 5)]
    assert leaders == [(0,), (1,), (2,), (0,)]


@pytest.mark.parametrize(
    ("keys", "hand", "legal"),
    [
        ({}, "2C 9D 2H QS", "2C 9D"),
        ({"first_trick_points": True}, "2C 2H QS", "2C QS"),
        ({"lead_hearts_any_time": True}, "2C 2H QS", "2C"),
        ({"lead_hearts_any_time": True, "first_trick_points": True}, "2C 2H QS", "2C 2H QS"),
        ({}, "2H QS", "QS"),
        ({"lead_hearts_any_time": True}, "2H QS", "2H QS"),
        ({"values": {"2H": 0}}, "2H QS", "QS"),
        ({"values": {"2H": 0}}, "2H 3H", "2H"),
        ({"values": {"TD": -10, "7C": 7}}, "7C TD", "TD"),
        ({"variant": "traditional"}, "2H QS", "QS"),
    ],
)
def test_the_first_lead_left_of_the_dealer(keys, hand, legal):
    board = Board.replay(rules(opening="left_of_dealer", **keys), 0)
    assert format_cards(board.legal(parse_cards(hand))) == legal


@pytest.mark.parametrize(
    ("table", "hand", "legal"),
    [
        (HOOLIGAN, "3C 7C TD", "3C 7C"),
        (HOOLIGAN, "TD 2H QS", "TD"),
        (SPOT, "2H QS", "QS"),
        (rules(values={"KS": 10}), "2H QS KS", "2H QS KS"),
    ],
)
def test_the_first_tricks_rule_is_about_discards(table, hand, legal):
    board = Board.replay(table, 0, parse_cards("2C"))
    assert format_cards(board.legal(parse_cards(hand))) == legal


@pytest.mark.parametrize(
    ("card", "by_default", "by_any_penalty"),
    [("2H", True, True), ("KS", False, True), ("QS", False, False), ("TD", False, False)],
)
def test_what_breaks_hearts(card, by_default, by_any_penalty):
    values = {"2H": 0, "KS": 10, "QS": 0, "TD": -10}
    for switch, breaks in ((False, by_default), (True, by_any_penalty)):
        table = rules(values=values, queen_breaks_hearts=switch)
        assert Board.replay(table, 0, parse_cards(f"2C {card}")).hearts_broken is breaks


def test_a_round_goes_on_while_a_bonus_card_is_out():
    table = NAMED_GAMES["omnibus"]
    assert not board_with(table, hearts(), "QS", "", "").finished
    assert board_with(table, hearts(), "QS", "TD", "").finished


def test_values_replace_the_jacks_ten():
    jack = parse_card("JD")
    costs = [rules(jack_of_diamonds=True, values={"JD": n}).value(jack) for n in (-5, 0, 4)]
    assert costs == [-5, 0, 4]


def shared_sweep(table):
    """Seats 0 and 2 hold every club and diamond, and each takes some of the penalty cards."""
    clubs, diamonds, all_hearts, spades = SUITS
    first, partner = (clubs[0], clubs[-1], *diamonds[:-2]), (*clubs[1:-1], *diamonds[-2:])
    hands = [first, all_hearts, partner, spades]
    round_ = Round.start(table, 1, hands)
    for card in parse_cards("2C 2H 3C 2S 4C 3S AC 3H 2D 4H AD QS"):
        round_ = round_.play(round_.to_act[0], card)
    while round_.phase is Phase.PLAY:
        round_ = round_.play(round_.to_act[0], round_.legal[0])
    return round_


@pytest.mark.parametrize(
    ("keys", "shared", "by_one_seat"),
    [
        ({}, (0, 26), (0, 26)),
        ({"sun": True}, (0, 52), (0, 52)),
        ({"sun": True, "partner_moon": "alone"}, (26, 0), (0, 52)),
        ({"moon": "shooter_subtracts"}, (-26, 0), (-26, 0)),
        ({"moon": "shooter_adds", "jack_of_diamonds": True}, (16, 0), (16, 0)),
    ],
)
def test_a_sides_moon_and_sun(keys, shared, by_one_seat):
    table = rules(partners=True, passing="none", **keys)
    assert settle(Scoreboard(table), shared_sweep(table)).scores == shared * 2
    assert settle(Scoreboard(table), swept(table)).scores == by_one_seat * 2


def test_the_partner_who_took_the_last_penalty_card_chooses():
    round_ = shared_sweep(rules(partners=True, passing="none", moon="shooter_chooses"))
    last = round_.board.tricks[-1].winner
    assert (round_.phase, round_.to_act) == (Phase.MOON, (last,))
    with pytest.raises(IllegalMoveError, match="Only the seat that shot"):
        round_.choose_moon((last + 2) % 4, Moon.OTHERS_ADD)


@pytest.mark.parametrize(
    ("totals", "choice"), [((30, 40), Moon.OTHERS_ADD), ((99, 40), Moon.SHOOTER_SUBTRACTS)]
)
def test_the_choice_made_for_a_side_compares_it_with_the_other_sides(totals, choice):
    table = rules(partners=True, moon="shooter_chooses")
    assert Scoreboard(table, 5, totals * 2).best_moon_choice(swept(table).board) is choice


@pytest.mark.parametrize(
    ("totals", "places", "winners"),
    [((100, 40, 60), (3, 1, 2), (1, 4)), ((100, 40, 40), (3, 1, 1), ())],
)
def test_places_and_ties_are_by_side(totals, places, winners):
    standing = Scoreboard(rules(partners=True, seats=6, ties="play_on"), 9, totals * 2)
    assert (standing.places, standing.winners) == (places * 2, winners)


@pytest.mark.parametrize("name", NAMED_GAMES)
def test_a_named_game_keeps_its_name_at_any_size_and_length(name):
    for seats in (4, 6):
        keys = NAMED_GAMES[name].with_seats(seats).to_dict() | {"target": 50, "sun": True}
        assert Rules.from_dict(keys).named_game == name


@pytest.mark.parametrize(
    "keys",
    [
        {"values": {"KS": 10, "AS": 7}},
        {"values": {"TD": -10}, "partners": True},
        {"values": {"TD": -9}},
    ],
)
def test_other_values_have_no_name(keys):
    assert Rules.from_dict(keys).named_game is None


def test_another_size_of_table_gets_its_own_deck_and_first_pass():
    assert MARIA.with_seats(5).left_out == parse_cards("2C 2D")
    assert MARIA.with_seats(4).with_seats(3) == MARIA
    assert rules(first_pass="across").with_seats(3) == rules(seats=3)
