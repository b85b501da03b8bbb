"""Reading and writing the keys for decks, card values and partners."""

import pytest
from django.utils import translation

from games.rules import NAMED_GAMES, MalformedError, Rules
from games.words import explain

NO_PENALTIES = {f"{rank}H": 0 for rank in "23456789TJQKA"} | {"QS": -1}
FAULTS = [
    ({"values": {"1S": 5}}, ["values", "'1S'"], "is not a card"),
    ({"values": ["KS", 10]}, ["values"], "must be an object"),
    *(
        ({"values": {"KS": value}}, ["values", "KS", "100"], "a whole number from -100 to 100")
        for value in (101, -101, 1.5, True, None, "ten", [7], float("nan"))
    ),
    ({"values": {"KS": 10, "k♠": 7}}, ["values", "KS"], "two different values"),
    ({"values": NO_PENALTIES}, ["values"], "no penalty card"),
    ({"values": {"2D": 5}, "seats": 3}, ["values", "left_out", "2D"], "left out of the deck"),
    ({"left_out": "2X", "seats": 3}, ["left_out", "'2X'"], "is not a card"),
    ({"left_out": 2, "seats": 3}, ["left_out"], "not a list of cards"),
    ({"left_out": "2C"}, ["left_out", "seats"], "must have 0, not 1"),
    ({"left_out": [], "seats": 6}, ["left_out", "seats"], "must have 4, not 0"),
    ({"left_out": "2C 2c", "seats": 5}, ["left_out", "2C"], "twice"),
    ({"left_out": "2H", "seats": 3, "values": {"2H": 0}}, ["left_out", "2H"], "a heart cannot"),
    ({"left_out": "QS", "seats": 3}, ["left_out", "QS"], "a card with a value"),
    ({"left_out": "TD", "seats": 3, "values": {"TD": -10}}, ["left_out", "values"], "with a value"),
    (
        {"left_out": "JD", "seats": 3, "jack_of_diamonds": True},
        ["left_out", "jack_of_diamonds"],
        "a card with a value",
    ),
    ({"partners": True, "seats": 3}, ["partners", "seats"], "needs 4 or 6 seats"),
    ({"partners": True, "seats": 5}, ["partners", "seats"], "needs 4 or 6 seats"),
    ({"partners": True, "variant": "traditional"}, ["partners", "variant"], "needs the variant"),
    ({"partners": "maybe"}, ["partners"], "true or false"),
    ({"partner_moon": "both"}, ["partner_moon"], "one of together, alone"),
    ({"opening": "dealer"}, ["opening"], "one of lowest_club, left_of_dealer"),
    ({"target": 2001}, ["target"], "from 25 to 2,000"),
    ({"house_values": {}}, ["'house_values'"], "unknown rule"),
]


@pytest.mark.parametrize(("keys", "names", "cause"), FAULTS)
def test_a_bad_value_is_told_its_keys_and_the_cause_in_every_language(keys, names, cause):
    with pytest.raises(MalformedError, match=cause) as caught:
        Rules.from_dict(keys)
    sentences = set()
    for language in ("en", "de", "es", "fr"):
        with translation.override(language):
            sentences.add(explain(caught.value))
    assert len(sentences) == 4
    assert all(name in sentence for name in names for sentence in sentences)


@pytest.mark.parametrize(
    ("values", "left_out"),
    [
        ({"10d": "−10", "k♠": "+10"}, "2♣, 3♦\ufe0f"),
        ({"S K": 10.0, "♦10": " -10 ", "TD": -10}, ["d3", "2c"]),
    ],
)
def test_cards_and_numbers_are_read_as_people_write_them(values, left_out):
    written = Rules.from_dict({"seats": 5, "Values": values, "left out": left_out}).to_dict()
    assert (written["values"], written["left_out"]) == ({"TD": -10, "KS": 10}, "2C 3D")


@pytest.mark.parametrize(
    "keys",
    [
        {"values": {}, "left_out": None, "opening": "lowest_club", "partners": False},
        {"values": {"QS": 13, "2D": 0}, "left_out": "2D", "partner_moon": "alone"},
    ],
)
def test_a_key_that_changes_nothing_is_not_written(keys):
    rules = Rules.from_dict({"seats": 3, **keys})
    assert rules == Rules(seats=3)
    assert not rules.to_dict().keys() & keys


@pytest.mark.parametrize("keys", [{"variant": "traditional"}, NAMED_GAMES["spot"].to_dict()])
def test_the_queen_may_be_left_out_where_she_costs_nothing(keys):
    assert Rules.from_dict({**keys, "seats": 3, "left_out": "QS"}).to_dict()["left_out"] == "QS"
