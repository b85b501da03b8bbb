"""Positions with a provable answer. `python -m tests.bots.proved` writes them again."""

import json
from collections import Counter
from pathlib import Path
from random import Random

from games.bots.levels import easy, shooter
from games.rules import (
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


def late_positions(rng, most_hidden):
    """From rounds in which a strong hand goes for the moon, and the queen is held back."""
    while True:
        rules = Rules(seats=rng.choice((3, 4, 4, 5)), passing=Passing.NONE)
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
            if len(scorers(view)) > 1 and view.board.taker_of(QUEEN_OF_SPADES) is not None:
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


def write():
    counts = Counter()
    with FILE.open("w", buffering=1) as file:
        for view, round_ in late_positions(Random(1), most_hidden=8):
            theme, succeeds = theme_of(view)
            wanted = theme and counts[theme] < EACH
            if wanted and (right := oracle.proved_cards(view, round_, succeeds)):
                counts[theme] += 1
                record = write_record(view.rules, "abcde"[: view.rules.seats], [round_])
                answer = {"theme": theme, "right": format_cards(sorted(right))}
                print(json.dumps(answer | record), file=file)
            if counts.total() == EACH * len(THEMES):
                return


if __name__ == "__main__":
    write()
