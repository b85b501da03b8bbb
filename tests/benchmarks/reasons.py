"""Prints the coach's reasons from real games, each with its position, for a reader to judge.

Hard plays whole games, and one seat in each round is advised and follows the advice.
docs/analysis.md explains the method.
"""

import argparse
import os
import pickle
from itertools import cycle, islice
from pathlib import Path
from random import Random

import django

from games import bots, rules
from games.bots.advice import advise
from games.bots.knowledge.counting import Sight

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))
OTHER_TABLES = ("partners", "traditional", "black_maria", "omnibus", "spot")


def tables():
    """Black Lady for four, with another game in every third place."""
    for name in cycle(OTHER_TABLES):
        is_named = name in rules.NAMED_GAMES
        other = rules.NAMED_GAMES[name] if is_named else rules.Rules.from_dict({"variant": name})
        yield from (("black_lady", rules.Rules()), (name, other), ("black_lady", rules.Rules()))


def advice_in_games(rng, effort):
    """Yield the game's name and the advice at each choice of one seat, in one round of a game."""
    for name, game_rules in tables():
        standing = rules.opening_standing(game_rules)
        for rounds_left in reversed(range(rng.randint(1, 9))):
            seat = None if rounds_left else rng.randrange(game_rules.seats)
            round_ = rules.Round.start(game_rules, standing.rounds_played + 1, game_rules.deal(rng))
            while round_.to_act:
                view = rules.SeatView.of(round_, standing, round_.to_act[0])
                if view.seat == seat and len(view.legal) != 1 and standing.still_in[seat]:
                    advice = advise(view, rng, effort)
                    cards = advice.cards
                    yield name, advice
                else:
                    cards = bots.choose("hard" if seat is not None else "easy", view, rng)
                move = round_.play if view.board else round_.pass_cards
                round_ = move(view.seat, cards[0] if view.board else cards)
            if not (after := rules.settle(standing, round_).after).over:
                standing = after


def sign(card):
    return SIGNS[card.code[1]] + card.code[0]


def by_suit(cards):
    ranks = {s: [c.code[0] for c in sorted(cards, reverse=True) if c.code[1] == s] for s in SIGNS}
    return " ".join(SIGNS[suit] + "".join(held) for suit, held in ranks.items() if held)


def position(name, view):
    me, board = NAMES[view.seat], view.board
    totals = " ".join(f"{n} {total}" for n, total in zip(NAMES, view.standing.totals, strict=False))
    yield f"{name}, you are {me}; totals: {totals}"
    if board is None:
        yield f"hand {by_suit(view.hand)}; passing to {NAMES[view.passes_to]}"
        return
    sight = Sight(view)
    passed = f"; passed {by_suit(view.passed)} to {NAMES[view.passes_to]}" * bool(view.passed)
    cards = f"hand {by_suit(view.hand)}; out {by_suit(view.unseen)}"
    yield f"trick {len(board.tricks) + 1}; {cards}{passed}"
    taken = [f"{NAMES[s]} {by_suit(cards)}" for s, cards in enumerate(board.taken) if cards]
    voids = [f"{NAMES[s]} {SIGNS[suit.value]}" for s in sight.others for suit in board.voids[s]]
    trick = ", ".join(f"{NAMES[seat]} {sign(card)}" for seat, card in board.trick.by_seat())
    yield f"taken: {', '.join(taken) or '-'}; void: {', '.join(voids) or '-'}"
    yield f"this trick: {trick or 'you lead'}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--language", default="en")
    parser.add_argument("--why-not", action="store_true", help="add the worst choice's drawback")
    parser.add_argument("--plans", action="store_true", help="add the plan that the coach shows")
    parser.add_argument("--cache", type=Path, help="a file that keeps the searches between runs")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy is loaded
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
    django.setup()
    from django.utils import translation  # noqa: PLC0415

    from games.words import Voice, say  # noqa: PLC0415

    if options.cache and options.cache.exists():
        found = pickle.loads(options.cache.read_bytes())
    else:
        found = list(islice(advice_in_games(Random(options.seed), options.effort), options.count))
        if options.cache:
            options.cache.write_bytes(pickle.dumps(found))
    translation.activate(options.language)
    for number, (name, advice) in enumerate(found[: options.count], 1):
        voice, worst = Voice(NAMES, advice.view.seat), advice.estimates[-1].cards
        print(f"{number}.", "\n   ".join(position(name, advice.view)))
        print("   worth:", ", ".join(f"{by_suit(e.cards)} {e.worth:.1f}" for e in advice.estimates))
        print(f"   >> {by_suit(advice.cards)}: {say(advice.reason, voice)}")
        if options.plans and advice.view.board:
            print("  ", say(advice.strategy.in_full, voice))
        if options.why_not:
            print(f"   why not {by_suit(worst)}? {say(advice.why_not(worst), voice)}")


if __name__ == "__main__":
    main()
