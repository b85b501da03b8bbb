"""Whatever a reason states as certain holds in the deals that fit the seat's view."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.bots import reasons
from games.bots.advice import advise
from games.bots.estimates import Cause
from games.bots.knowledge.certainties import certainties
from games.bots.knowledge.counting import ExactSight, Sight
from games.bots.reasons.descriptions import close_call, describe
from games.bots.reasons.facts import WAITS, fault, merit
from games.bots.reasons.play import Play
from games.bots.reasons.taking import keeps_stopping_suit
from games.rules import HEARTS, NAMED_GAMES, SeatView, opening_standing, parse_card, parse_cards
from games.rules.messages.message import Message
from games.words import Voice, say
from games.words.reasons import wording
from games.words.saying import SENTENCES
from tests.rules.tables import ALL_NAMES
from tests.toys.odd_values import register_toy

from .checker import CLAIMS_ON_A_CARD, is_true, outcomes
from .checker_table import Table
from .positions import family_positions, play_rounds, positions, where


def causes_in(rules):
    if not rules.definition.has_moon:
        return [Cause.CLEAR, Cause.STANDS, Cause.ALONE, Cause.MOON, Cause.MOON_AGAINST]
    causes = [Cause.QUEEN, Cause.HEARTS, Cause.MOON, Cause.MOON_AGAINST, Cause.GAME]
    return causes + [Cause.JACK] * bool(rules.bonus_cards)


def near_the_target(view):
    rules = view.rules
    totals = tuple(rules.target - 2 - 3 * min(rules.side_of(seat)) for seat in range(rules.seats))
    return replace(view, standing=replace(view.standing, totals=totals))


def near_a_moon():
    for each in positions():
        if len(each.view.legal) > 1 and len(each.view.hand) < 6:
            yield from [each] * 3 * (len(Sight(each.view).scorers) == 1)


def with_costly_spades():
    """Positions of Black Maria in which the ace or king may follow a spade lead."""
    tops = parse_cards("AS KS")
    for each in play_rounds(lambda rng: NAMED_GAMES["black_maria"], 20):
        view = each.view
        follows = view.board and view.board.trick.led is tops[0].suit and len(view.legal) > 1
        if follows and {*tops} & {*view.legal}:
            yield from [each] * 3


def check_facts(tried):
    """Check every fact and certainty about two cards in each position, and return the facts."""
    rng, facts = Random(1), []
    for real, round_ in tried:
        as_dealt = not real.rules.definition.has_moon or rng.random() < 0.7
        view = real if as_dealt else near_the_target(real)
        table, sight = Table(view, round_, rng), ExactSight(view)
        pair = [Play(sight, card) for card in rng.sample(view.legal, 2)]
        for play, other in (pair, pair[::-1]):
            possible = outcomes(table, play.card, sight.costly)
            for name, proved in certainties(sight, play.card).items():
                assert proved is None or possible[name] == {proved}, (name, play.card, view)
            if said := close_call(play):
                assert is_true(table, play.card, said), (said, view)
            kept = (fact(play, other) for fact in (*WAITS, keeps_stopping_suit))
            for fact in filter(None, (describe(play, for_moon=False), *kept)):
                assert is_true(table, play.card, fact), (fact, view)
                facts.append(fact)
            for cause in causes_in(view.rules):
                for tell in (merit, fault):
                    if fact := tell(play, other, [cause]):
                        reverse = tell(other, play, [cause])
                        assert is_true(table, play.card, fact), (fact, view)
                        assert fact["card"] is play.card
                        assert not reverse or reverse.code != fact.code
                        facts.append(fact)
    return facts


@pytest.mark.slow
def test_every_fact_and_every_certainty_is_true():
    usual = (*where(lambda view: len(view.legal) > 1, 1000), *near_a_moon(), *with_costly_spades())
    facts = check_facts(
        (*usual, *(each for each in family_positions() if len(each.view.legal) > 1))
    )
    samples = {fact.code: fact for fact in facts}
    assert all(say(fact, Voice(tuple("ABCDEF"))).endswith(".") for fact in samples.values())
    said = {*samples, *map(wording, facts)}
    assert said == {code for code in SENTENCES if code.startswith("fact_")}


@pytest.mark.slow
def test_with_other_values_every_fact_is_true_and_names_its_own_cards(odd_values):
    tried = play_rounds(lambda rng: replace(odd_values, seats=rng.choice((3, 4, 5))), 40)
    facts = check_facts(each for each in tried if len(each.view.legal) > 1)
    unsaid = CLAIMS_ON_A_CARD.keys() - {fact.code.removeprefix("fact_") for fact in facts}
    # The only card that can catch the king is the ace, whose own cost is said first.
    assert unsaid == {
        *("risks_costly", "risks_passed_costly", "holder_has_played", "safe_from_costly"),
        "sheds_costly_catcher",
    }
    for fact in facts:
        said = say(fact, Voice(ALL_NAMES))
        assert not re.search("(queen|jack)(?! of)|queen's|−10", said), said
        valued = fact.params.get("costly") or fact.params.get("bonus")
        assert not valued or valued.name in said


@pytest.mark.slow
@pytest.mark.parametrize(
    "values",
    [
        {card.code: card.rank for card in HEARTS},
        {card.code: 1 for card in HEARTS} | {"QS": 13, "7C": 7, "TD": -10, "JD": -5, "3S": -4},
        {"KC": 7, "KD": 7, "KH": 7, "KS": 7, "2C": 5, "9H": -6},
    ],
    ids=["hearts by rank", "several bonus cards", "no ordinary hearts"],
)
def test_every_fact_is_true_whichever_cards_score(monkeypatch, values):
    rules = register_toy(monkeypatch, "toy", {parse_card(code): n for code, n in values.items()})
    tried = play_rounds(lambda rng: replace(rules, seats=rng.choice((3, 4, 5))), 8)
    assert len(check_facts(each for each in tried if len(each.view.legal) > 1)) > 1000


@pytest.mark.slow
def test_with_other_values_advice_speaks_of_no_queen_or_jack(odd_values):
    said = []
    for view, _ in play_rounds(lambda rng: odd_values, 2)[:40]:
        if len(view.legal) != 1:
            advice = advise(view, Random(1), 0.2)
            said += (say(advice.why_not(e.cards), Voice(ALL_NAMES)) for e in advice.estimates)
    assert any("ending with a costly card" in each for each in said)
    assert not [each for each in said if re.search("(queen|jack)(?! of)|queen's|−10", each)]


def test_advice_knows_the_voids_that_follow_from_the_size_of_each_hand():
    counted = 0
    for view, round_ in where(lambda view: len(view.hand) < 5, 200):
        table, sight = Table(view, round_, Random(1)), ExactSight(view)
        for seat, cards in sight.possible.items():
            assert cards == {card for card in view.unseen if table.may_hold(seat, card)}
            assert cards >= {*round_.hands[seat]}
        counted += sight.possible != Sight(view).possible
    assert counted > 5


def test_a_stored_reason_about_the_queen_reads_as_a_new_one_does():
    king, queen = parse_cards("KS QS")
    stored = Message("fact_takes_queen", card=king, queen=queen)
    new = Message("fact_takes_costly", card=king, costly=queen, points=13)
    assert say(stored) == say(new)
    assert say(new).endswith("the queen's 13 points with it.")
    other = Message(new.code, **new.params | {"points": 20})
    assert say(other).endswith("the queen of spades costs 20.")


def test_cards_that_are_called_equal_take_the_same_tricks():
    rng, count = Random(2), 0
    for view, round_ in where(lambda view: len(view.legal) == 2, 500):
        if reasons.reason(view, view.legal[:1]).code == "why_equal":
            (low, high), table = view.legal, Table(view, round_, rng)
            assert table.takers(low) == table.takers(high)
            assert (low.suit, table.lower(low)) == (high.suit, table.lower(high))
            assert view.rules.value(low) == view.rules.value(high)
            count += 1
    assert count > 20


@pytest.mark.parametrize("lowest_costly", ["QS", "KS"])
def test_a_pass_has_a_true_role_for_each_of_its_cards(odd_values, lowest_costly):
    rng, seen, (costly,) = Random(3), set(), parse_cards(lowest_costly)
    for view in (each.view for each in positions() if each.view.board is None):
        if lowest_costly == "KS":
            rules = replace(odd_values, seats=view.rules.seats)
            view = SeatView(opening_standing(rules), view.seat, view.hand)  # noqa: PLW2901
        cards = tuple(rng.sample(view.hand, 3))
        why = reasons.reason(view, cards)
        assert sorted(reasons.cards_named(why)) == sorted(cards)
        assert all(card.name in say(why) for card in cards)
        guards = sum(c.suit is costly.suit and c < costly for c in view.hand)
        things = why["things"]
        for role in things.params.values() if things.code.startswith("roles_") else [things]:
            seen.add(role.code)
            for card in reasons.cards_named(role):
                left = [c for c in view.hand if c.suit is card.suit and c not in cards]
                count = role.params.get("count", 0)
                risky = not card < costly and costly in view.rules.penalty_cards
                assert role.params.get("suits", card.suit) is card.suit
                assert {
                    "role_costly": risky,
                    "role_costly_no_guards": risky and not guards,
                    "role_costly_few_guards": risky and guards == count,
                    "role_void": not left,
                    "role_high": card.rank >= 10 and all(each < card for each in left),
                    "role_middle": 4 < card.rank < 14
                    and min(left, default=card) < card < max(left),
                    "role_short": len(left) == count,
                    "role_keeps_stopper": parse_card("AH") in left and len(left) <= 2,
                    "role_highest": all(each < card for each in left),
                    "role_bares_ace": [each.rank for each in left] == [14],
                    "role_spare": len(left) > 2,
                }[role.code]
    assert len(seen) == 11
