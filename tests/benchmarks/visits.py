"""The visits that a round by turns needs from one of four people.

Medium chooses for each person, who comes only when the game waits for them, and stays until it
waits for someone else. The site's own code decides which cards play themselves.
"""

import os
from random import Random
from statistics import mean, stdev

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from games import bots, rules  # noqa: E402
from games.models import Game, Seat, Status  # noqa: E402
from games.services.core import plans  # noqa: E402
from games.services.core.private import Plan, Private  # noqa: E402
from games.services.core.table import Table  # noqa: E402

GAMES = 100
RULES = rules.Rules(max_rounds=4)


def easy_plan(view, hand, suit):
    """With none of the suit, the costliest card. With cards that are all as good, one of them."""
    held = [card for card in hand if card.suit is suit]
    if not held:
        return max(hand, key=lambda card: (RULES.value(card), card.rank))
    on_table = view.board.trick.cards if view.board else ()
    between = any(held[0] < card < held[-1] for card in (*view.unseen, *on_table))
    return None if between or len(set(map(RULES.value, held))) > 1 else held[0]


def any_plan(view, hand, suit):
    """The easy plan, or else the lowest card of the suit."""
    return easy_plan(view, hand, suit) or min(card for card in hand if card.suit is suit)


AIDS = {
    "none": (False, None),
    "forced cards": (True, None),
    "forced cards and easy plans": (True, easy_plan),
    "forced cards and a plan for every suit": (True, any_plan),
}


def leave_plans(table, seat, planner):
    view, hand = table.view(seat.index), plans.plannable_cards(table, seat)
    planned = tuple(
        Plan(trick, suit.value, card)
        for trick in plans.plannable_tricks(table, seat)
        for suit in rules.Suit
        if (card := planner(view, hand, suit))
    )
    table.private[seat.player_id] = table.private_of(seat)._replace(plans=planned)


def visits_in_game(seed, plays_forced, planner):
    deals, rng = Random(seed), Random(0)
    seats = [Seat(index=index, player_id=index + 1) for index in range(RULES.seats)]
    game = Game(status=Status.PLAYING, move_hours=24)
    table = Table(game, seats, rules.opening_standing(RULES))
    visits, visitor = 0, None
    while not table.standing.over:
        game.round_number += 1
        table.round = rules.Round.start(RULES, game.round_number, rules.deal(deals, RULES.seats))
        table.private = {seat.player_id: Private(plays_forced=plays_forced) for seat in seats}
        table.foregone = ""
        while due := table.to_act:
            seat = visitor if visitor and visitor.index in due else seats[due[0]]
            if plans.is_awaited(table, seat) and seat is not visitor:
                visits, visitor = visits + 1, seat
            play(table, seat, rng)
            if planner and seat is visitor:
                leave_plans(table, seat, planner)
        table.standing = rules.settle(table.standing, table.round).after
    return visits / len(seats) / game.round_number


def play(table, seat, rng):
    card = plans.automatic_card(table, seat)
    cards = (card,) if card else bots.choose("medium", table.view(seat.index), rng)
    if table.phase == rules.Phase.PASS:
        table.round = table.round.pass_cards(seat.index, cards)
        return
    table.round = table.round.play(seat.index, *cards)
    if table.round.leader_takes_the_rest and len(table.round.hands[0]) > 1:
        table.foregone = "leader"


def main():
    for name, aids in AIDS.items():
        games = [visits_in_game(seed, *aids) for seed in range(GAMES)]
        print(f"{name}: {mean(games):.1f} ± {2 * stdev(games) / GAMES**0.5:.2f} visits a round")


if __name__ == "__main__":
    main()
