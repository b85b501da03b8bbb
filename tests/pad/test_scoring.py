"""From the cards taken alone, a pad scores what the table does."""

import random
from dataclasses import replace

import pytest

from games.rules import (
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Board,
    Moon,
    Rules,
    Variant,
    opening_standing,
)
from games.rules.pad import Taken, score


def played_board(rules, chance):
    """Half the time one seat holds the best cards, so that there are moons and suns."""
    deck = chance.sample(rules.deck, len(rules.deck))
    if chance.random() < 0.5:
        deck.sort(key=lambda card: -card.rank)
    hands = [deck[seat * rules.hand_size :][: rules.hand_size] for seat in range(rules.seats)]
    board = Board.replay(rules, next(s for s, h in enumerate(hands) if rules.opening_card in h))
    while not board.finished:
        hand = hands[board.to_move]
        card = chance.choice(board.legal(tuple(hand)))
        hand.remove(card)
        board = board.after(card)
    return board


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_whole_games_score_as_at_the_table(seats, odd_values):
    chance, suns = random.Random(seats), 0
    variants = [
        Rules(seats=seats, moon=moon, sun=True, jack_of_diamonds=jack, exact_target=True)
        for moon in Moon
        for jack in (False, True)
    ]
    toy = replace(odd_values, seats=seats, sun=True)
    for rules in [*variants, toy, Rules(Variant.TRADITIONAL, seats=seats)]:
        standing, rounds, results = opening_standing(rules), [], []
        while not standing.over and len(rounds) < 12:
            board = played_board(rules, chance)
            is_moon = rules.definition.has_moon and board.shooter is not None
            chooses = is_moon and rules.moon is Moon.SHOOTER_CHOOSES
            choice = Moon.SHOOTER_SUBTRACTS if chooses else None
            hearts = tuple(len(rules.plain_hearts.intersection(cards)) for cards in board.taken)
            takers = {card: board.taker_of(card) for card in rules.special_cards}
            sun = is_moon and board.sweeper == board.shooter
            rounds.append(Taken(hearts, takers, sun, choice))
            assert rounds[-1].faults(rules) == []
            assert Taken.from_dict(rounds[-1].to_dict()) == rounds[-1]
            results.append(standing.settle(board, choice))
            standing, suns = results[-1].after, suns + sun
        assert score(rules, rounds).results == results
    assert suns


def test_a_shooter_without_the_jack_cannot_have_taken_every_trick():
    rules = Rules(sun=True, jack_of_diamonds=True)
    for jack, suns in [(0, [False, True]), (1, [False])]:
        taken = Taken((13, 0, 0, 0), {QUEEN_OF_SPADES: 0, JACK_OF_DIAMONDS: jack})
        assert [way.sun for way in taken.scoring_options(rules)] == suns
