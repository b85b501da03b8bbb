"""What must hold for each thing that a plan says of a hand, given a `checker_table.Table`."""

from games.rules import HEARTS, Suit


def cards(message):
    return [each["card"] for each in message["cards"]]


def is_safe(t, card):
    is_painted = not t.rules.definition.has_moon and t.me in t.scorers()
    return t.loses(card) and not is_painted and not any(t.can_be_forced(s, card) for s in Suit)


def gaps(t):
    return {card for card in t.suit_out(Suit.HEARTS) if card > min(t.suit_held(Suit.HEARTS))}


def is_high(t):
    return 4 * sum(t.higher(card) <= 1 for card in t.view.hand) >= 3 * len(t.view.hand)


# By a message's code: what must hold, given the table, the advised card and the message.
CLAIMS = {
    "hand_all_below": lambda t, c, m: (
        m["costly"] in t.out and max(t.suit_held(m["suits"])) < m["costly"]
    ),
    "hand_guards": lambda t, c, m: (
        m["costly"] in t.view.hand and 3 <= m["count"] <= len(t.left(m["costly"]))
    ),
    "hand_void_for": lambda t, c, m: (
        m["costly"] in t.view.hand and t.suit_held(m["suits"]) and t.suit_out(m["suits"])
    ),
    "hand_void_ready": lambda t, c, m: (
        m["card"] in t.view.hand and not t.suit_held(m["suits"]) and t.suit_out(m["suits"])
    ),
    "hand_catcher": lambda t, c, m: (
        m["card"] in t.suit_held(m["target"].suit)
        and m["target"] in t.out
        and m["card"] > m["target"]
    ),
    "hand_short": lambda t, c, m: t.suit_held(m["suits"]) == {*cards(m)} and t.suit_out(m["suits"]),
    "hand_exit": lambda t, c, m: (
        m["card"] in t.view.hand and m["card"] is not c and m["card"] < min(t.suit_out(m["suits"]))
    ),
    "hand_void_opponent": lambda t, c, m: t.lacks(m["other_seat"], m["suits"]),
    "hand_free": lambda t, c, m: not t.behind and not t.penalties(c) and t.takes(c),
    "hand_safe": lambda t, c, m: m["card"] is c and is_safe(t, c),
    "hand_safe_under": lambda t, c, m: (
        is_safe(t, c)
        and {*cards(m)} <= t.suit_held(m["suits"]) - {c}
        and max(cards(m)) < min(t.suit_out(m["suits"]))
    ),
    "hand_too_high": lambda t, c, m: is_high(t) and not gaps(t),
    "hand_too_high_gap": lambda t, c, m: is_high(t) and gaps(t) == {*cards(m)},
    "hand_top_hearts": lambda t, c, m: not gaps(t),
    "hand_no_opponent_scored": lambda t, c, m: {*t.scorers()}.isdisjoint(t.opponents),
    "hand_weak_first": lambda t, c, m: not t.scorers(),
    "hand_all_to_one": lambda t, c, m: t.scorers() == [m["other_seat"]],
    "hand_all_to_side": lambda t, c, m: {*t.scorers()} == t.shooters(m["other_seat"]),
    "hand_leader": lambda t, c, m: (
        t.leads_game(m["other_seat"])
        and t.total(m["other_seat"]) == m["total"]
        and max(t.view.standing.totals) + t.rules.moon_points >= t.rules.target
    ),
    "hand_partner_wins": lambda t, c, m: t.partner_heads(c, m["other_seat"]),
    "hand_partner_holds": lambda t, c, m: (
        t.is_partner(m["other_seat"]) and t.was_passed(m["costly"], m["other_seat"])
    ),
    "hand_painted": lambda t, c, m: HEARTS.intersection(t.board.taken[t.me]),
}
