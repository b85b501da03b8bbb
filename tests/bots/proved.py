"""Positions with a provable answer. `python -m tests.bots.proved` writes them again."""

import json
from collections import Counter
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random

from games.bots.levels import easy, shooter
from games.rules import (
    NAMED_GAMES,
    QUEEN_OF_SPADES,
    Passing,
    Phase,
    Round,
    Rules,
    SeatView,
    format_cards,
    opening_standing,
    parse_cards,
    read_record,
    write_record,
)

from . import oracle

FILE = Path(__file__).with_name("proved.jsonl")
THEMES = ("making", "stopping", "queen")
EACH = 15
TABLES = {
    "partners": Rules(partners=True),
    "partners alone": Rules.from_dict({"partners": True, "partner_moon": "alone"}),
    "partners at six": Rules(partners=True, seats=6),
    "six": Rules(seats=6),
    **{name: NAMED_GAMES[name] for name in ("spot", "black_maria", "omnibus")},
}
EACH_TABLE = 6
"""Half of them with a moon still possible."""


def scorers(view):
    penalties = view.rules.penalty_cards
    return [seat for seat, cards in enumerate(view.board.taken) if penalties & set(cards)]


def theme_of(view):
    """What is at stake, and whether a card achieves it once the hands are known."""
    seats = scorers(view)
    if seats == [view.seat]:
        return "making", lambda round_: oracle.shoots(round_, view.seat)
    if len(seats) == 1:
        return "stopping", lambda round_: not oracle.shoots(round_, seats[0])
    if seats and view.board.taker_of(QUEEN_OF_SPADES) is None:
        return "queen", lambda round_: oracle.avoids_the_queen(round_, view.seat)
    return None, None


def late_positions(rng, most_hidden, table=None):
    """From rounds in which a strong hand goes for the moon, and the queen is held back."""
    while True:
        rules = replace(table or Rules(seats=rng.choice((3, 4, 4, 5))), passing=Passing.NONE)
        edge = rng.choice((2, 3, 30))  # the smaller, the stronger the first hand
        cards = sorted(rules.deck, key=lambda card: -rng.gauss(card.rank, edge))
        first, rest = cards[: rules.hand_size], cards[rules.hand_size :]
        rng.shuffle(rest)
        hands = [first, *(rest[seat :: rules.seats - 1] for seat in range(rules.seats - 1))]
        standing, round_ = opening_standing(rules), Round.start(rules, 1, hands)
        styles = [shooter, *[easy] * (rules.seats - 1)]
        while round_.phase is Phase.PLAY:
            seat, legal = round_.to_act[0], round_.legal
            view = SeatView.of(round_, standing, seat)
            is_queen_gone = view.board.taker_of(QUEEN_OF_SPADES) is not None
            if not table and len(scorers(view)) > 1 and is_queen_gone:
                break
            if len(legal) > 1 and len(view.unseen) <= most_hidden:
                yield view, round_
            (card,) = styles[seat].choose(view, rng) if len(legal) > 1 else legal
            round_ = round_.play(seat, legal[0] if card is QUEEN_OF_SPADES else card)


def stored(theme):
    """Each view, its round, and the cards that are right."""
    for position in map(json.loads, FILE.read_text().splitlines()):
        if position["theme"] == theme:
            record = read_record(position)
            (round_,) = record.rounds
            view = SeatView.of(round_, record.standing, round_.to_act[0])
            yield view, round_, set(parse_cards(position["right"]))


def by_theme():
    counts = Counter()
    for view, round_ in late_positions(Random(1), most_hidden=8):
        theme, succeeds = theme_of(view)
        wanted = theme and counts[theme] < EACH
        if wanted and (right := oracle.proved_cards(view, round_, succeeds)):
            counts[theme] += 1
            yield line(theme, round_, right)
        if counts.total() == EACH * len(THEMES):
            return


def by_table(name):
    counts, rules, last_deal = Counter(), TABLES[name], None
    for view, round_ in late_positions(Random(1), most_hidden=6, table=rules):
        seats = scorers(view)
        is_open = not seats or set(seats) <= set(rules.moon_side(seats[0]))
        wanted = counts[is_open] < EACH_TABLE / 2 and round_.dealt != last_deal
        # Most positions are ruled out quickly by their true deal.
        wanted = wanted and oracle.unbeatable_cards(view, [round_.hands])
        if wanted and (right := oracle.unbeatable_cards(view, oracle.deals_for(view, round_))):
            counts[is_open] += 1
            last_deal = round_.dealt
            yield line(name, round_, right)
        if counts.total() == EACH_TABLE:
            return


def line(theme, round_, right):
    record = write_record(round_.rules, "abcdef"[: round_.rules.seats], [round_])
    return json.dumps({"theme": theme, "right": format_cards(sorted(right))} | record) + "\n"


if __name__ == "__main__":
    FILE.write_text("".join(chain(by_theme(), *map(by_table, TABLES))))
