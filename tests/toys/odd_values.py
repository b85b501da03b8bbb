"""A toy variant: Black Lady with other card values, to find numbers that are written into code.

The `odd_values` fixture registers it, and returns its default `Rules`.
"""

from dataclasses import replace

import pytest

from games.presenters import PRESENTERS
from games.rules import HEARTS, Rules, Variant, parse_card
from games.rules.variant import DEFINITIONS

NAME = "odd_values"
UNUSUAL = {"2H": 0, "KS": 10, "AS": 7, "TD": -8}
"""The queen of spades is worth nothing, and a moon 29."""


def register_toy(monkeypatch, name, values, **differences):
    """Registers Black Lady with these card values as a variant, and returns its default rules."""
    usual = DEFINITIONS[Variant.BLACK_LADY]
    own_rules = tuple(rule for rule in usual.own_rules if rule != "jack_of_diamonds")
    differences = {"own_rules": own_rules, "can_be_rated": False, **differences}
    shown = {"name": name, "label": name.replace("_", " ").title(), "description": "A toy."}
    monkeypatch.setitem(DEFINITIONS, name, replace(usual, values=values, **differences))
    monkeypatch.setitem(PRESENTERS, name, type(name, (PRESENTERS[Variant.BLACK_LADY],), shown))
    return Rules.from_dict({"variant": name})


@pytest.fixture
def odd_values(monkeypatch):
    unusual = {parse_card(code): value for code, value in UNUSUAL.items()}
    return register_toy(monkeypatch, NAME, dict.fromkeys(HEARTS, 1) | unusual)
