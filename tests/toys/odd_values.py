"""A toy variant: Black Lady with other card values, to find numbers that are written into code.

The `odd_values` fixture registers it, and returns its default `Rules`.
"""

import pytest

from games.presenters import PRESENTERS
from games.rules import HEARTS, Rules, parse_card
from games.rules.variant import DEFINITIONS
from games.rules.variants.black_lady import BlackLady

NAME = "odd_values"
UNUSUAL = {"2H": 0, "KS": 10, "AS": 7, "TD": -8}
"""The queen of spades is worth nothing, and a moon 29."""


class OddValues(BlackLady):
    name = NAME
    own_rules = tuple(rule for rule in BlackLady.own_rules if rule != "jack_of_diamonds")
    can_be_rated = False

    def values(self, rules):
        return dict.fromkeys(HEARTS, 1) | {parse_card(code): n for code, n in UNUSUAL.items()}


class OddValuesPresenter(PRESENTERS[BlackLady.name]):
    name = NAME
    label = "Odd Values"


@pytest.fixture
def odd_values(monkeypatch):
    monkeypatch.setitem(DEFINITIONS, NAME, OddValues())
    monkeypatch.setitem(PRESENTERS, NAME, OddValuesPresenter)
    return Rules.from_dict({"variant": NAME})
