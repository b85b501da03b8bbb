"""Random rules and totals to train on."""

from contextlib import suppress
from typing import Any

import numpy as np

from games.rules import (
    DECK,
    HEARTS,
    NAMED_GAMES,
    PARTNER_SEAT_COUNTS,
    QUEEN_OF_SPADES,
    Card,
    MalformedError,
    Moon,
    Rules,
    Scoreboard,
    Stacks,
    Standing,
    Suit,
)

HOUSE_RULES = 0.25
"""The share of rounds with house rules. Each switch is then on with the chance given here."""
SHARED_SWITCHES = {"first_trick_points": 0.3, "lead_hearts_any_time": 0.3}
POINT_SWITCHES = {
    "jack_of_diamonds": 0.4,
    "queen_breaks_hearts": 0.3,
    "sun": 0.2,
    "exact_target": 0.2,
}
PARTNERS = {4: 0.13, 6: 0.35}
"""The share of rounds with partners, by the number of seats."""
OTHER_VALUES = {3: 0.35, 4: 0.2, 5: 0.2, 6: 0.2}
"""The share with other card values: as many of a named game as at random."""
VALUED_GAMES = ("omnibus", "black_maria", "hooligan", "spot")
TARGETS = [100] * 80 + [50] * 14 + [25] * 3 + [250] * 3
"""For a moon of 26."""


def point_standing(rng: np.random.Generator, seats: int) -> Standing:
    """Return a game for points before a round. Half start from level totals."""
    played, left = int(rng.integers(12)), _rounds_left(rng, 0.06)  # 12 spans every cycle of passes
    rules = _point_rules(rng, seats)
    target = min(round(rng.choice(TARGETS) * rules.moon_points / 26), 2000)
    rules = Rules.from_dict(
        rules.to_dict() | {"target": max(target, 25), "max_rounds": left and played + left}
    )

    # Half of a simulated round's points are spread over the sides, and half go to one.
    sides, half = len(rules.sides), rules.moon_points // 2
    totals = np.zeros(sides, int)
    rounds = rng.integers(1, 2 + rules.target * sides // (rules.moon_points + 6))
    for scores in half * rng.dirichlet([0.7] * sides, rounds * (rng.random() < 0.5)):
        scores[rng.integers(sides)] += half
        if (after := totals + np.rint(scores).astype(int)).max() < rules.target:
            totals = after
    return Scoreboard(rules, played, tuple(np.resize(totals, seats).tolist()))


def chip_standing(rng: np.random.Generator, seats: int) -> Standing:
    """Return a chip game before a round. Some seats may be out, and a pool may be standing."""
    keys = {"variant": "traditional", "seats": seats, "max_rounds": _rounds_left(rng, 0.25)}
    rules = Rules.from_dict(keys | (_house_rules(rng) if rng.random() < HOUSE_RULES else {}))
    playing = rng.permutation(seats) < (seats if rng.random() < 0.6 else rng.integers(2, seats))
    chips = rules.chips if rng.random() < 0.3 else rules.ante * rng.integers(1, 14, seats)
    pool = rules.ante * int(playing.sum()) * (0, 0, 0, 1, 2)[rng.integers(5)]
    went_out = tuple(None if is_in else 1 for is_in in playing)
    return Stacks(rules, 0, tuple((playing * chips).tolist()), pool, went_out=went_out)


def _point_rules(rng: np.random.Generator, seats: int) -> Rules:
    keys: dict[str, Any] = {"seats": seats}
    if rng.random() < HOUSE_RULES:
        keys |= _house_rules(rng)
    if seats in PARTNER_SEAT_COUNTS and rng.random() < PARTNERS[seats]:
        keys |= {"partners": True, "partner_moon": "alone" if rng.random() < 0.2 else "together"}
    if rng.random() >= OTHER_VALUES[seats]:
        return Rules.from_dict(keys)
    if rng.random() < 0.5:
        named = NAMED_GAMES[rng.choice(VALUED_GAMES)].with_seats(seats)
        return Rules.from_dict(named.to_dict() | keys)
    while True:
        with suppress(MalformedError):  # such as a value for a card that is left out
            return Rules.from_dict(keys | {"values": _random_values(rng)})


def _house_rules(rng: np.random.Generator) -> dict[str, Any]:
    switches = SHARED_SWITCHES | POINT_SWITCHES
    return {name: rng.random() < chance for name, chance in switches.items()} | {
        "moon": list(Moon)[rng.integers(1, len(Moon)) * (rng.random() < 0.5)],
        "ties": "play_on" if rng.random() < 0.2 else "share",
        "opening": "left_of_dealer" if rng.random() < 0.15 else "lowest_club",
    }


def _random_values(rng: np.random.Generator) -> dict[str, int]:
    """Return a house's values: other costs for whole suits, and a few costly or bonus cards."""
    values: dict[Card, Any] = {}
    if rng.random() < 0.3:
        low, high, step = rng.integers(3), rng.integers(1, 11), rng.integers(5, 15)
        values = {card: high if card.rank >= step else low for card in HEARTS}
    if rng.random() < 0.1:
        suit = list(Suit)[rng.integers(len(Suit))]
        values |= {card: 1 for card in DECK if card.suit is suit}
    if rng.random() < 0.4:
        values[QUEEN_OF_SPADES] = rng.integers(1, 26) * (rng.random() < 0.5)
    odds = np.array([card.rank for card in DECK]) / sum(card.rank for card in DECK)
    for sign, most in ((1, 3), (-1, 2)):
        for index in rng.choice(len(DECK), rng.integers(most + 1), p=odds):
            values[DECK[index]] = sign * rng.integers(2, 16)
    return {card.code: int(value) for card, value in values.items()}


def _rounds_left(rng: np.random.Generator, chance_of_limit: float) -> int | None:
    return int(rng.integers(1, 9)) if rng.random() < chance_of_limit else None
