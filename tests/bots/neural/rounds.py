"""Random rounds and views under random rules, and one fixed deal."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from games.rules import (
    Moon,
    Phase,
    Round,
    Rules,
    Scoreboard,
    SeatView,
    Stacks,
    Standing,
    Variant,
    deal,
    opening_standing,
    parse_cards,
)


def random_standing(rng: Random) -> Standing:
    switches = ("first_trick_points", "lead_hearts_any_time")
    seats = rng.choice((3, 4, 5))
    rules = Rules(seats=seats, **{name: rng.random() < 0.4 for name in switches})
    if rng.random() < 0.3:
        standing = Stacks.opening(replace(rules, variant=Variant.TRADITIONAL))
        for _ in range(rng.randrange(8)):
            after = standing.pay(tuple(rng.sample((0, 0, 1, 12, 3, 4), seats))).after
            standing = standing if after.over else after
        return standing
    rules = replace(
        rules,
        moon=rng.choice(list(Moon)),
        jack_of_diamonds=rng.random() < 0.4,
        queen_breaks_hearts=rng.random() < 0.4,
        sun=rng.random() < 0.3,
    )
    return Scoreboard(rules, rng.randrange(8), tuple(rng.randrange(100) for _ in range(seats)))


def random_moves(standing: Standing, rng: Random) -> Iterator[Round]:
    """The round before each move, and at last when it is over."""
    round_ = Round.start(
        standing.rules, standing.rounds_played + 1, deal(rng, standing.rules.seats)
    )
    while round_.phase in (Phase.PASS, Phase.PLAY):
        yield round_
        seat = round_.to_act[0]
        if round_.board is None:
            round_ = round_.pass_cards(seat, rng.sample(round_.hands[seat], 3))
        else:
            round_ = round_.play(seat, rng.choice(round_.legal))
    yield round_


def random_views(seed: int, count: int) -> Iterator[SeatView]:
    rng = Random(seed)
    for _ in range(count):
        standing = random_standing(rng)
        round_ = rng.choice(list(random_moves(standing, rng))[:-1])
        yield SeatView.of(round_, standing, round_.to_act[0])


def view_after(hands: list[str], plays: str, standing: Standing | None = None) -> SeatView:
    """The view of the seat to move, in a round without a pass."""
    standing = standing or replace(opening_standing(Rules()), rounds_played=3)
    round_ = Round.start(standing.rules, standing.rounds_played + 1, map(parse_cards, hands))
    for card in parse_cards(plays):
        round_ = round_.play(round_.to_act[0], card)
    return SeatView.of(round_, standing, round_.to_act[0])


QUEEN_DEAL = [
    "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S",
    "AC 6C 7C 5D 6D 7D 5H 6H 7H 5S 6S 7S 8S",
    "8C 9C TC 8D 9D TD 8H 9H TH JH 9S TS QS",
    "JC QC KC JD QD KD AD QH KH AH JS KS AS",
]
"""Seat 2 holds the queen, and seat 3 holds every higher spade."""
