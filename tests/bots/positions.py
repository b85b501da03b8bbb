"""Generated positions, each with the whole round behind the seat's view."""

from collections import namedtuple
from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

from games.bots import choose
from games.bots.arena.players import play_at_random
from games.bots.engine.protocol import read_request
from games.bots.levels import easy
from games.rules import (
    HEARTS,
    NAMED_GAMES,
    QUEEN_OF_SPADES,
    HeartsError,
    Phase,
    Round,
    Rules,
    SeatView,
    deal,
    format_cards,
    opening_standing,
    parse_cards,
    settle,
)
from tests.rules.tables import NO_PASS, any_cards, any_rules, freak_deal, played_out

Position = namedtuple("Position", "view round")
FAMILY = {
    **{
        name: NAMED_GAMES[name].to_dict() for name in ("omnibus", "black_maria", "hooligan", "spot")
    },
    "six": {"seats": 6},
    "chips for six": {"seats": 6, "variant": "traditional"},
    "partners": {"partners": True, "target": 200, "values": {"TD": -10}},
    "partners alone": {"partners": True, "target": 200, "partner_moon": "alone"},
    "partners at six": {"partners": True, "target": 200, "seats": 6, "opening": "left_of_dealer"},
}


def pick(level, view, seed=0):
    """Expert has a short search here, but its own solver limits, which a low `effort` would cut."""
    with patch("games.bots.search.lookahead.WORK", 2000):
        return choose(level, view, Random(seed))


@cache
def positions():
    """Every move of 300 rounds, in games under all kinds of rules and styles of play."""
    return play_rounds(any_rules, 300)


@cache
def family_positions():
    """Every move of some rounds of each game in `FAMILY`, and with random values."""
    found = []
    for keys in FAMILY.values():
        rules = Rules.from_dict(keys)
        found += play_rounds(lambda rng, rules=rules: rules, 20 if rules.partners else 3)
    found += play_rounds(_with_any_cards, 20)
    Random(1).shuffle(found)
    return found


def _with_any_cards(rng):
    seats = rng.choice((3, 4, 5, 6))
    keys = {"seats": seats, "partners": seats % 2 == 0, "target": 25, "sun": rng.random() < 0.5}
    return Rules.from_dict(keys | any_cards(rng, seats))


def play_rounds(pick_rules, count):
    """The position before each move of so many rounds, shuffled."""
    rng, found = Random(1), []
    standing = None
    for _ in range(count):
        if standing is None or standing.over or standing.rounds_played > 4:
            standing = opening_standing(pick_rules(rng))
        seats = standing.rules.seats
        is_freak = rng.random() < 0.1 and not standing.rules.house_left_out
        hands = freak_deal(rng, seats) if is_freak else standing.rules.deal(rng)
        round_ = Round.start(standing.rules, standing.rounds_played + 1, hands)
        styles = [rng.choice([easy.choose, easy.choose, play_at_random]) for _ in range(seats)]
        if rng.random() < 0.3:
            styles[rng.randrange(seats)] = _grab_tricks
        while round_.phase in (Phase.PASS, Phase.PLAY):
            view = SeatView.of(round_, standing, round_.to_act[0])
            found.append(Position(view, round_))
            round_ = _apply(round_, view, styles[view.seat](view, rng))
        standing = settle(standing, played_out(round_, rng)).after
    rng.shuffle(found)
    return found


def _grab_tricks(view, rng):
    by_rank = sorted(view.legal or view.hand, key=lambda card: card.rank)
    if view.board is None:
        return by_rank[:3]
    return by_rank[-1:] if view.board.trick.led in (None, by_rank[0].suit) else by_rank[:1]


def _apply(round_, view, cards):
    return round_.play(view.seat, cards[0]) if view.board else round_.pass_cards(view.seat, cards)


def where(condition, count):
    """So many positions that meet a condition on the view. Too few would prove nothing."""
    found = []
    for position in positions():
        if condition(position.view):
            found.append(position)
            if len(found) == count:
                return found
    raise AssertionError(f"only {len(found)} such positions, not {count}")


def redealt(position, rng):
    """The same round with hidden cards changing hands, or None if no such deal was found."""
    view, round_ = position
    others = [seat for seat in range(view.rules.seats) if seat != view.seat]
    changed = None
    for _ in range(12):
        first, second = (rng.choice(round_.hands[seat] or [None]) for seat in rng.sample(others, 2))
        if first and second and not {first, second} & set(view.passed):
            round_ = _swapped(round_, {first: second, second: first}) or round_
            changed = round_ if round_.hands != position.round.hands else None
    return changed


def _swapped(round_, swap):
    def rename(cards):
        return [swap.get(card, card) for card in cards]

    try:
        other = Round.start(round_.rules, round_.number, map(rename, round_.dealt))
        for seat in range(round_.rules.seats):
            other = (
                other.pass_cards(seat, rename(round_.passes[seat]))
                if round_.passes[seat]
                else other
            )
        for card in round_.board.plays if round_.board else ():
            other = other.play(other.to_act[0], card)
    except HeartsError:
        return None
    return other


@cache
def queen_views():
    """Choices with the queen at stake, when no moon is left and the game is far from its end."""
    rng, found = Random(2), []
    top_spades = set(parse_cards("QS KS AS"))
    for _ in range(500):
        rules = replace(NO_PASS, jack_of_diamonds=rng.random() < 0.25)
        round_ = Round.start(rules, 1, deal(rng))
        while not any(QUEEN_OF_SPADES in cards for cards in round_.board.taken):
            seat, legal = round_.to_act[0], round_.legal
            if sum(not HEARTS.isdisjoint(cards) for cards in round_.board.taken) < 2:
                legal = [card for card in legal if card not in top_spades] or legal
            elif len(legal) > 1:
                found.append(SeatView.of(round_, opening_standing(rules), seat))
            round_ = round_.play(seat, rng.choice(legal))
    return found


def view_of(hand, plays="", *, rules=None, **more):
    """Seat 0's view in a round without a pass, or before the pass if `plays` is None."""
    if plays is None:
        return read_request({"ask": "pass", "seat": 0, "hand": hand, "rules": rules, **more})
    rules = {"passing": "none", **(rules or {})}
    request = {"ask": "play", "seat": 0, "hand": hand, "plays": plays, "rules": rules}
    return read_request({**request, **more})


def picked(level, view):
    return format_cards(sorted(pick(level, view)))
