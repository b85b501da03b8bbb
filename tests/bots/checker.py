"""Judges what is said of a card against deals that fit the view, without the bots' code."""

from games.rules import HEARTS

from .checker_table import above


def _cost(t, card):
    return sum(map(t.rules.value, t.penalties(card)))


def _could_cost_more(t, card):
    worst = sorted(t.out, key=t.rules.value)[-len(t.others) :]
    return t.lower(card) and sum(map(t.rules.value, (card, *worst))) > _cost(t, card)


def _may_be_led_again(t, card):
    follows = card.suit is t.trick(card)[0].suit
    return any(
        sum(t.may_hold(seat, each) for each in t.suit_out(card.suit))
        > (follows and seat in t.behind)
        for seat in t.others
    )


def _catches(t, card, target):
    return above(card, target) and target in t.out


def _covers(t, low, guarded):
    at_stake = t.rules.penalty_cards.intersection((*t.out, *t.view.hand))
    is_between = any(above(each, low) and not above(each, guarded) for each in at_stake)
    return is_between and guarded in t.left(low)


def is_true(t, card, fact):
    """The fact holds, and any card that it calls costly or a bonus has the value that it says."""
    code = fact.code.removeprefix("fact_")
    if code in NAME_A_DANGER and not t.can_be_forced(fact.params.get("kept", card).suit):
        return False
    if code in SAVE_A_LOWER_CARD and not _saves_lowest(t, card, fact["kept"]):
        return False
    if code in COST_MORE_LATER and not _could_cost_more(t, card):
        return False
    if code in HOPE_TO_BE_BEATEN and t.can_be_ducked(card):
        return False
    if code == "why_now_or_later":
        return _catches(t, card, fact["costly"]) and t.heads(card) and t.is_behind(fact["costly"])
    if code in OWN_MOON_ONLY and len(t.shooters(t.me)) > 1:
        return False
    if code.removesuffix("_side") in OWN_MOON_ONLY:
        code = code.removesuffix("_side")
    for name, sign in (("costly", 1), ("bonus", -1)):
        if valued := fact.params.get(name):
            is_valued = fact["points"] == t.rules.value(valued) and sign * fact["points"] > 0
            return is_valued and CLAIMS_ON_A_CARD[code](t, card, fact, valued)
    return CLAIMS[code](t, card, fact)


def _saves_lowest(t, card, kept):
    """The kept card ducks something that the card played does not, and no plain card is lower."""
    lower = [each for each in t.left(card) if above(kept, each) and t.rules.value(each) <= 0]
    return kept in t.left(card) and t.lower(kept) < t.lower(card) and not lower


NAME_A_DANGER = {
    *("sheds_danger", "sheds_master", "sheds_bare", "wins_anyway", "keeps_danger", "throws_top"),
    "leads_into_void",
}
COST_MORE_LATER = {
    *("pays_to_shed", "risks_few_points", "leads_into_void"),
    *("why_either_way", "why_takes_either_way"),
}
HOPE_TO_BE_BEATEN = {"leads_beatable", "can_be_beaten"}
SAVE_A_LOWER_CARD = {
    *("free_trick", "first_trick", "cannot_duck", "ducks_high", "keeps_lower", "wins_early")
}

# These say that nobody else can shoot the moon, which is false of a partner who shares one.
OWN_MOON_ONLY = {"stops_by_taking", "may_stop", "keeps_stopper", "spends_stopper"}

# As `CLAIMS`, and given the costly or bonus card too.
CLAIMS_ON_A_CARD = {
    "sheds_costly": lambda t, c, m, v: c is v and t.side_loses(c),
    "keeps_costly": lambda t, c, m, v: c is not v and v in t.view.legal and t.side_loses(v),
    "ducks_costly": lambda t, c, m, v: v in t.trick(c) and t.side_loses(c),
    "takes_costly": lambda t, c, m, v: v in t.trick(c) and t.takes(c),
    "may_take_costly": lambda t, c, m, v: v in t.trick(c) and t.heads(c) and t.could_be_beaten(c),
    "sheds_costly_catcher": lambda t, c, m, v: (
        _catches(t, c, v) and (t.loses(c) or not (t.is_behind(v) or c in t.rules.penalty_cards))
    ),
    "pays_for_catcher": lambda t, c, m, v: (
        _catches(t, c, v) and t.heads(c) and not t.is_behind(v) and t.rules.value(c) == m["count"]
    ),
    "offers_costly": lambda t, c, m, v: (
        c is v
        and t.heads(c)
        and above(m["over"], c)
        and t.is_behind(m["over"])
        and t.rules.value(c) == m["count"]
    ),
    "ducks_own_costly": lambda t, c, m, v: (
        t.loses(c) and v in t.view.legal and t.takes(v) and t.rules.value(v) == m["count"]
    ),
    "holder_has_played": lambda t, c, m, v: t.was_passed(v, m["other_seat"]) and not t.is_behind(v),
    "leaves_costly_catcher": lambda t, c, m, v: (
        _catches(t, m["kept"], v) and m["kept"] in t.view.hand
    ),
    "safe_from_costly": lambda t, c, m, v: c is not v and v in t.view.hand and not t.penalties(c),
    "stays_under_costly": lambda t, c, m, v: above(v, c) and t.trick(c)[0].suit is v.suit,
    "flushes_costly": lambda t, c, m, v: above(v, c) and v in t.out and not t.board.trick.cards,
    "flushes_passed_costly": lambda t, c, m, v: (
        above(v, c) and t.was_passed(v, m["other_seat"]) and m["other_seat"] in t.opponents
    ),
    "risks_costly": lambda t, c, m, v: _catches(t, c, v) and t.heads(c) and t.is_behind(v),
    "risks_passed_costly": lambda t, c, m, v: t.was_passed(v, m["other_seat"]) and t.is_behind(v),
    "risks_costly_discard": lambda t, c, m, v: (
        t.lacks(m["other_seat"], c.suit) and t.may_hold(m["other_seat"], v) and t.heads(c)
    ),
    "empties_suit_for_costly": lambda t, c, m, v: (
        not t.left(c) and c is not v and v in t.view.hand and _may_be_led_again(t, c)
    ),
    "holds_back_costly": lambda t, c, m, v: c is not v and v in t.view.legal and t.heads(v),
    "takes_bonus": lambda t, c, m, v: t.takes(c) and v in t.trick(c),
    "may_take_bonus": lambda t, c, m, v: t.heads(c) and t.could_be_beaten(c) and v in t.trick(c),
    "avoids_costly_suit": lambda t, c, m, v: (
        c.suit is not v.suit and _catches(t, m["kept"], v) and m["kept"] in t.view.legal
    ),
    "gives_bonus": lambda t, c, m, v: t.side_loses(c) and v in t.trick(c),
    "keeps_bonus": lambda t, c, m, v: c is not v and v in t.view.hand,
    "keeps_bonus_catcher": lambda t, c, m, v: _catches(t, m["kept"], v),
    "may_catch_bonus": lambda t, c, m, v: above(c, v) and v in (*t.out, *t.trick(c)) and t.heads(c),
}

# By a fact's code: what must hold, given the table, the card and the message.
CLAIMS = {
    "loses": lambda t, c, m: t.loses(c),
    "ducks_points": lambda t, c, m: (
        t.side_loses(c) and sum(map(t.rules.value, t.board.trick.cards)) == m["count"] > 0
    ),
    "ducks_void": lambda t, c, m: (
        t.loses(c) and m["other_seat"] in t.behind and t.lacks(m["other_seat"], m["suits"])
    ),
    "avoids_dead_suit": lambda t, c, m: (
        c.suit is not m["suits"] and not t.suit_out(m["suits"]) and t.suit_held(m["suits"])
    ),
    "stays_beatable": lambda t, c, m: (
        all(map(t.heads, t.view.legal))
        and above(m["over"], c)
        and t.is_behind(m["over"])
        and t.lower(c) == t.lower(min(t.view.legal))
    ),
    "can_be_beaten": lambda t, c, m: t.could_be_beaten(c) and t.takes(m["kept"]),
    "wins_early": lambda t, c, m: (
        t.heads(c) and t.lower(m["kept"]) <= t.higher(m["kept"]) and t.all_may_follow(c.suit)
    ),
    "wins_while_safe": lambda t, c, m: (
        t.heads(c) and t.lower(c) > t.higher(c) and t.all_may_follow(c.suit)
    ),
    "risks_few_points": lambda t, c, m: (
        t.heads(c) and 0 < _cost(t, c) <= 3 and t.lower(c) and any(map(t.loses, t.view.legal))
    ),
    "must_win": lambda t, c, m: (
        all(map(t.takes, t.view.legal))
        and t.lower(c) == t.lower(min(t.view.legal))
        and t.rules.value(c) == min(map(t.rules.value, t.view.legal))
    ),
    "keeps_way_out": lambda t, c, m: not t.higher(c) and t.higher(m["kept"]),
    "gives_points": lambda t, c, m: t.side_loses(c) and t.rules.value(c) == m["count"] > 0,
    "throws_top": lambda t, c, m: (
        t.loses(c) and c is max(t.suit_held(m["suits"])) and t.lower(c) > t.higher(c)
    ),
    "shortest_suit": lambda t, c, m: (
        c.suit is m["suits"] and len(t.left(c)) == 1 and t.suit_out(c.suit)
    ),
    "leads_beatable": lambda t, c, m: (
        (t.higher(c), len(t.suit_out(m["suits"]))) == (m["higher"], m["out"]) and t.heads(c)
    ),
    "wins_anyway": lambda t, c, m: not t.board.trick.cards and t.lower(c) > t.higher(c),
    "leads_into_void": lambda t, c, m: (
        not t.board.trick.cards and t.lower(c) > t.higher(c) and t.lacks(m["other_seat"], c.suit)
    ),
    "leaves_low": lambda t, c, m: (
        t.left(c) == [m["kept"]]
        and t.trick(c)[0].suit is not c.suit
        and (t.higher(m["kept"]), len(t.suit_out(m["suits"]))) == (m["higher"], m["out"])
    ),
    "pays_for_exit": lambda t, c, m: (
        not t.behind
        and t.takes(c)
        and _cost(t, c) == m["count"]
        and t.left(c) == [m["kept"]]
        and t.higher(m["kept"]) > t.lower(m["kept"]) == 0
    ),
    "risks_moon": lambda t, c, m: t.penalties(c) and t.heads(c) and t.could_be_beaten(c),
    "draws_higher": lambda t, c, m: (
        t.takes(c) and m["kept"] in t.left(c) and t.higher(m["kept"]) and not t.board.trick.cards
    ),
    "wins_or_draws": lambda t, c, m: (
        t.heads(c) and [each for each in t.out if above(each, c)] == [m["over"]]
    ),
    "wins_own_costly": lambda t, c, m: t.heads(c) and c in t.rules.penalty_cards,
    "waits_dead": lambda t, c, m: (
        m["kept"] in t.suit_held(m["suits"]) and not t.suit_out(m["suits"])
    ),
    "keeps_low_guards": lambda t, c, m: (
        c.suit is not m["suits"]
        and m["target"] in t.rules.penalty_cards.intersection(t.out)
        and {above(m["target"], each) for each in t.suit_held(m["suits"])} == {True}
    ),
    "keeps_stopping_suit": lambda t, c, m: (
        c.suit is not m["suits"]
        and m["kept"] in t.suit_held(m["suits"])
        and any(t.may_hold(m["other_seat"], e) for e in t.out if above(m["kept"], e))
        and m["other_seat"] in t.opponents
        and {*t.scorers()} <= t.shooters(m["other_seat"])
    ),
    "waits_covered": lambda t, c, m: (
        2 <= m["count"] <= sum(above(m["kept"], e) and e is not c for e in t.view.hand)
    ),
    "leaves_lead": lambda t, c, m: (
        t.takers(c) == {m["other_seat"]} and t.is_partner(m["other_seat"])
    ),
    "waits_for_leader": lambda t, c, m: (
        t.leads_game(m["other_seat"]) and m["other_seat"] not in t.takers(m["kept"])
    ),
    "avoids_void": lambda t, c, m: (
        c.suit is not m["suits"] and t.lacks(m["other_seat"], m["suits"])
    ),
    "leads_low": lambda t, c, m: t.lower(c) == m["count"],
    "first_trick": lambda t, c, m: not t.board.tricks and above(c, m["kept"]),
    "cannot_duck": lambda t, c, m: above(c, m["kept"]) and all(map(t.heads, t.view.legal)),
    "free_trick": lambda t, c, m: not t.behind and t.takes(c) and not t.penalties(c),
    "free_lead": lambda t, c, m: not t.behind and t.takes(c) and not t.penalties(c),
    "pays_to_shed": lambda t, c, m: (
        not t.behind and t.takes(c) and _cost(t, c) == m["count"] and t.lower(c)
    ),
    "ducks_high": lambda t, c, m: t.loses(c) and above(c, m["kept"]),
    "keeps_lower": lambda t, c, m: (
        t.lower(m["kept"]) <= t.higher(m["kept"]) and t.trick(c)[0].suit is c.suit
    ),
    "empties_suit": lambda t, c, m: (
        not t.left(c) and c.suit is m["suits"] and _may_be_led_again(t, c)
    ),
    "sheds_danger": lambda t, c, m: (
        (t.lower(c), t.lower(c) + t.higher(c)) == (m["lower"], m["out"]) and t.loses(c)
    ),
    "sheds_master": lambda t, c, m: t.lower(c) and not t.higher(c) and t.loses(c),
    "sheds_bare": lambda t, c, m: all(
        t.lower(e) > t.higher(e) and e.rank > 6 for e in (c, *t.left(c))
    ),
    "keeps_dead": lambda t, c, m: all(t.lacks(seat, m["kept"].suit) for seat in t.others),
    "keeps_danger": lambda t, c, m: t.loses(m["kept"]) and t.lower(m["kept"]),
    "spends_exit": lambda t, c, m: not t.lower(c) and t.higher(c),
    "keeps_exit": lambda t, c, m: (
        t.higher(m["kept"]) > t.lower(m["kept"]) == 0 and all(map(t.lower, t.left(m["kept"])))
    ),
    "shortens": lambda t, c, m: t.left(c) == [m["kept"]],
    "spends_early": lambda t, c, m: not t.board.trick.cards and t.all_may_follow(c.suit),
    "takes_points": lambda t, c, m: not t.behind and t.takes(c) and _cost(t, c) == m["count"],
    "takes_hearts": lambda t, c, m: (
        not t.behind and t.takes(c) and len(t.penalties(c)) == m["count"]
    ),
    "takes_points_so_far": lambda t, c, m: t.takes(c) and _cost(t, c) == m["count"],
    "takes_hearts_so_far": lambda t, c, m: t.takes(c) and len(t.penalties(c)) == m["count"],
    "dead_suit": lambda t, c, m: t.takes(c) and not t.lower(c) + t.higher(c),
    "meets_void": lambda t, c, m: m["other_seat"] in t.behind and t.lacks(m["other_seat"], c.suit),
    "takes_lead": lambda t, c, m: t.takes(c),
    "may_take": lambda t, c, m: (
        t.heads(c) and t.could_be_beaten(c) and any(map(t.loses, t.view.legal))
    ),
    "why_either_way": lambda t, c, m: t.heads(c) and t.could_be_beaten(c),
    "why_takes_either_way": lambda t, c, m: t.takes(c),
    "leaves_higher": lambda t, c, m: above(m["kept"], c),
    "keeps_guard": lambda t, c, m: _covers(t, m["kept"], m["guarded"]),
    "spends_guard": lambda t, c, m: _covers(t, c, m["guarded"]),
    "completes": lambda t, c, m: t.takes(c) and t.has_all(t.me, c),
    "wins": lambda t, c, m: t.takes(c),
    "wins_from": lambda t, c, m: t.takes(c) and m["other_seat"] in t.opponents,
    "may_lose_lead": lambda t, c, m: t.loses(c) or t.could_be_beaten(c),
    "keeps_master": lambda t, c, m: not t.higher(m["kept"]),
    "keeps_higher": lambda t, c, m: above(m["kept"], c),
    "keeps_penalty": lambda t, c, m: m["kept"] in t.rules.penalty_cards and t.loses(m["kept"]),
    "sheds_loser": lambda t, c, m: (
        t.board.trick.cards
        and not t.penalties(c)
        and 0 < t.higher(c) == max(t.higher(e) for e in t.view.legal if not t.penalties(e))
    ),
    "leads_loser": lambda t, c, m: (
        not t.board.trick.cards and t.could_be_beaten(c) and t.takes(m["kept"])
    ),
    "gives_penalty": lambda t, c, m: t.side_loses(c) and t.penalties(c),
    "stops_by_taking": lambda t, c, m: t.takes(c) and t.penalties(c),
    "stops": lambda t, c, m: t.stops(c, m["other_seat"]) and m["other_seat"] in t.opponents,
    "allows": lambda t, c, m: t.stops(m["better"], m["other_seat"]),
    "may_split": lambda t, c, m: (
        t.penalties(c) and t.shooters(m["other_seat"]) == {m["other_seat"]} == {*t.scorers()}
    ),
    "spends_stopper": lambda t, c, m: c in HEARTS & t.rules.penalty_cards and t.lower(c),
    "keeps_spoiler": lambda t, c, m: (
        m["kept"] in HEARTS & t.rules.penalty_cards and c not in HEARTS and not t.left(m["kept"])
    ),
    "may_paint": lambda t, c, m: t.penalties(c) and m["other_seat"] not in t.scorers(),
    "may_stop": lambda t, c, m: t.penalties(c) and t.heads(c) and t.could_be_beaten(c),
    "keeps_stopper": lambda t, c, m: (
        m["kept"] in HEARTS & t.rules.penalty_cards and t.lower(m["kept"])
    ),
    "hands_over": lambda t, c, m: (
        t.takers(c) == {m["other_seat"]} and t.has_all(m["other_seat"], c)
    ),
    "feeds": lambda t, c, m: t.takers(c) == {m["other_seat"]} == {*t.scorers()},
    "paints": lambda t, c, m: (
        t.penalties(c) and t.takers(c) == {m["other_seat"]} and m["other_seat"] not in t.scorers()
    ),
    "saves_heart": lambda t, c, m: t.takers(m["kept"]).isdisjoint(
        t.view.standing.clear(t.board.points)
    ),
    "pushes_over": lambda t, c, m: t.ends_game(c, m["other_seat"], m["total"]),
    "spares": lambda t, c, m: t.ends_game(m["kept"], m["other_seat"], m["total"]),
    "hits_leader": lambda t, c, m: (
        t.takers(c) == {m["other_seat"]}
        and _cost(t, c)
        and m["other_seat"] in t.opponents
        and t.total(m["other_seat"]) == min(map(t.total, t.opponents))
    ),
    "feeds_side": lambda t, c, m: (
        t.takers(c) == {m["other_seat"]} and {*t.scorers()} <= t.shooters(m["other_seat"])
    ),
    "spares_partner": lambda t, c, m: (
        t.partner_heads(m["kept"], m["other_seat"])
        and t.rules.value(m["kept"]) > max(t.rules.value(c), 0)
    ),
    "loads_partner": lambda t, c, m: (
        t.partner_heads(c, m["other_seat"]) and t.rules.value(c) == m["count"] > 0
    ),
    "loads_opponents": lambda t, c, m: t.side_loses(c) and t.rules.value(c) == m["count"] > 0,
    "gives_partner_bonus": lambda t, c, m: (
        t.takers(c) == {m["other_seat"]} and t.is_partner(m["other_seat"]) and t.rules.value(c) < 0
    ),
    "helps_partner_moon": lambda t, c, m: (
        t.takers(c) == {m["other_seat"]}
        and t.is_partner(m["other_seat"])
        and {*t.scorers()} <= t.shooters(m["other_seat"])
    ),
    "stops_partner_moon": lambda t, c, m: (
        t.stops(c, m["other_seat"]) and t.is_partner(m["other_seat"])
    ),
}


def outcomes(t, card, costly):
    """For each chance, the answers that are still open after the trick, in some deal."""
    found = {name: set() for name in ("trick", "queen", "jack", "moon", "moon_against", "clear")}
    last = t.out if len(t.view.hand) == 1 else ()
    for taker in t.takers(card):
        taken = [{*cards} for cards in t.board.taken]
        taken[taker] |= {*t.trick(card), *last}
        gone = set().union(*taken)

        def shoots(seats, taken=taken, gone=gone, needed=t.rules.penalty_cards):
            held = (set().union(*(taken[each] for each in t.shooters(seat))) for seat in seats)
            return {True, needed <= gone} if any(needed & gone <= h for h in held) else {False}

        def gets_any(cards, taken=taken, gone=gone):
            has_one = any(cards & taken[seat] for seat in t.side)
            return {True} if has_one else {False, not cards <= gone}

        found["trick"].add(taker == t.me)
        found["queen"] |= gets_any({*costly})
        found["jack"] |= gets_any(t.rules.bonus_cards)
        found["moon"] |= shoots(t.side)
        found["moon_against"] |= shoots(t.opponents)
        found["clear"] |= {not takes_one for takes_one in gets_any(HEARTS)}
    return found | {"alone": found["clear"] | {False}}
