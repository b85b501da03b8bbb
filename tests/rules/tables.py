"""Deals, rounds and games to test with."""

from dataclasses import replace

from games.rules import (
    DECK,
    HEARTS,
    MOON_CHOICES,
    QUEEN_OF_SPADES,
    Board,
    Moon,
    Opening,
    PartnerMoon,
    Passing,
    Phase,
    Round,
    Rules,
    Suit,
    Ties,
    Trick,
    Variant,
    deal,
    format_cards,
    opening_standing,
    parse_cards,
    settle,
)
from games.rules.cards import LEFT_OUT

NAMES = ("South", "West", "North", "East")
ALL_NAMES = (*NAMES, "Fifth", "Sixth")
CHIPS = Rules(Variant.TRADITIONAL)
NO_PASS = Rules(passing=Passing.NONE)
SUITS = tuple(tuple(card for card in DECK if card.suit is suit) for suit in Suit)


def any_rules(rng, seats=None):
    """Either variant for three to five, with the usual cards and any house rules."""
    return Rules.from_dict(
        {
            "seats": seats or rng.choice((3, 4, 5)),
            "sun": rng.random() < 0.3,
            "exact_target": rng.random() < 0.3,
            "ties": rng.choice(list(Ties)),
            "first_pass": rng.choice(["left", "right"]),
            "variant": rng.choice(["black_lady", "black_lady", "traditional"]),
            "passing": rng.choice(["rotate", "no_hold", "none"]),
            "moon": rng.choice(list(Moon)),
            "target": rng.choice([25, 50, 100]),
            "max_rounds": rng.choice([None, 3, 6]),
            "chips": rng.choice([1, 7, 20]),
            "ante": rng.choice([1, 3, 5]),
            "ante_doubles_every": rng.choice([1, 4]),
            "first_trick_points": rng.random() < 0.3,
            "lead_hearts_any_time": rng.random() < 0.3,
            "queen_breaks_hearts": rng.random() < 0.3,
            "jack_of_diamonds": rng.random() < 0.4,
        }
    )


def any_cards(rng, seats):
    """Random `values` and `left_out` keys that go together."""
    spare = [card for card in DECK if card not in HEARTS and card.code not in ("QS", "JD")]
    left_out = rng.sample(spare, len(DECK) % seats) if rng.random() < 0.7 else LEFT_OUT[seats]
    deck = [card for card in DECK if card not in left_out]
    cards = rng.sample(deck, rng.choice((0, 3, 8, len(deck))))
    values = {card.code: rng.choice((0, rng.randint(-100, 100))) for card in cards}
    if rng.random() < 0.25:  # so few penalty cards that moons are common
        values = {card.code: -abs(values.get(card.code, 0)) for card in deck}
        values |= {card.code: rng.randint(1, 100) for card in rng.sample(deck, 2)}
    return {"values": values, "left_out": format_cards(left_out)}


def family_rules(rng):
    """`any_rules`, and any seats, deck, card values, first leader and sides."""
    keys = any_rules(rng, rng.choice(list(LEFT_OUT))).to_dict()
    keys |= any_cards(rng, keys.get("seats", 4)) | {"opening": rng.choice(list(Opening))}
    if keys["variant"] == "black_lady" and keys.get("seats", 4) % 2 == 0 and rng.random() < 0.7:
        keys |= {"partners": True, "partner_moon": rng.choice(list(PartnerMoon))}
    keys |= {"passing": rng.choice(list(Passing)), "max_rounds": rng.choice([2, 4, 7])}
    return Rules.from_dict(keys)


def freak_deal(rng, seats=4, left_out=None):
    """One seat has only hearts, or hearts and the queen, or little else; or each has one suit."""
    deck = Rules(seats=seats, house_left_out=left_out).deck
    size, hearts = len(deck) // seats, rng.sample(sorted(HEARTS), 13)
    fixed = rng.choice(
        [hearts, [*hearts[:12], QUEEN_OF_SPADES], [*hearts[: rng.randint(8, 11)], QUEEN_OF_SPADES]]
    )[-size:]
    rest = [card for card in rng.sample(deck, len(deck)) if card not in fixed]
    if rng.random() < 0.2:
        rest.sort()
    cards = [*fixed, *rest]
    return rng.sample([tuple(cards[at : at + size]) for at in range(0, len(deck), size)], seats)


def random_move(round_, rng):
    seat = round_.to_act[0]
    if round_.phase is Phase.PASS:
        return round_.pass_cards(seat, rng.sample(round_.hands[seat], 3))
    if round_.phase is Phase.MOON:
        return round_.choose_moon(seat, rng.choice(MOON_CHOICES))
    return round_.play(seat, rng.choice(round_.legal))


def played_out(round_, rng):
    while round_.to_act:
        round_ = random_move(round_, rng)
    return round_


def random_game(rules, rng):
    """Each finished round, with the standing before it and its result."""
    standing, game = opening_standing(rules), []
    while not standing.over:
        hands = (freak_deal if rng.random() < 0.2 else deal)(rng, rules.seats, rules.left_out)
        round_ = played_out(Round.start(rules, standing.rounds_played + 1, hands), rng)
        game.append((standing, round_, settle(standing, round_)))
        standing = game[-1][2].after
    return game


def swept(rules):
    """Each seat has one suit, so seat 0 takes every trick with its clubs."""
    round_ = Round.start(replace(rules, passing=Passing.NONE), 1, SUITS)
    while round_.phase is Phase.PLAY:
        round_ = round_.play(round_.to_act[0], round_.legal[0])
    return round_


def board_with(rules, *taken):
    """A finished board on which the seats took these scoring cards."""
    return Board(rules, Trick(0, (), rules.seats), (), tuple(map(parse_cards, taken)))
