"""Whatever a reason states as certain holds in the deals that fit the seat's view."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.bots import reasons
from games.bots.estimates import Cause
from games.bots.knowledge.certainties import certainties
from games.bots.knowledge.counting import Sight
from games.bots.reasons.facts import fault, merit
from games.bots.reasons.play import Play
from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Suit
from games.words import Voice, say
from games.words.reasons import SENTENCES
from tests.rules.tables import ALL_NAMES

from .checker import CLAIMS, Table, outcomes
from .positions import positions, where


def causes_in(rules):
    if rules.for_chips:
        return [Cause.CLEAR, Cause.STANDS, Cause.ALONE, Cause.MOON, Cause.MOON_AGAINST]
    causes = [Cause.QUEEN, Cause.HEARTS, Cause.MOON, Cause.MOON_AGAINST, Cause.GAME]
    return causes + [Cause.JACK] * (JACK_OF_DIAMONDS in rules.scoring_cards)


def near_the_target(view):
    totals = tuple(view.rules.target - 2 - 3 * seat for seat in range(view.rules.seats))
    return replace(view, standing=replace(view.standing, totals=totals))


def near_a_moon():
    for each in positions():
        if len(each.view.legal) > 1 and len(each.view.hand) < 6:
            yield from [each] * 3 * (len(Sight(each.view).scorers) == 1)


@pytest.mark.slow
def test_every_fact_and_every_certainty_is_true():
    rng, seen = Random(1), Counter()
    for real, round_ in (*where(lambda view: len(view.legal) > 1, 3000), *near_a_moon()):
        view = real if real.rules.for_chips or rng.random() < 0.7 else near_the_target(real)
        table, sight = Table(view, round_, rng), Sight(view)
        pair = [Play(sight, card) for card in rng.sample(view.legal, 2)]
        for play, other in (pair, pair[::-1]):
            possible = outcomes(table, play.card)
            for name, proved in certainties(sight, play.card).items():
                assert proved is None or possible[name] == {proved}, (name, play.card, view)
            for cause in causes_in(view.rules):
                for tell in (merit, fault):
                    if fact := tell(play, other, [cause]):
                        code, reverse = fact.code.removeprefix("fact_"), tell(other, play, [cause])
                        assert CLAIMS[code](table, play.card, fact), (fact, view)
                        assert fact["card"] is play.card
                        assert not reverse or reverse.code != fact.code
                        assert seen[code] or say(fact, Voice(ALL_NAMES)).endswith(".")
                        seen[code] += 1
    assert {f"fact_{code}" for code in seen} == {c for c in SENTENCES if c.startswith("fact_")}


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


def test_a_pass_has_a_true_role_for_each_of_its_cards():
    rng, seen = Random(3), set()
    for view in (each.view for each in positions() if each.view.board is None):
        cards = tuple(rng.sample(view.hand, 3))
        why = reasons.reason(view, cards)
        assert sorted(reasons.cards_named(why)) == sorted(cards)
        assert all(card.name in say(why) for card in cards)
        guards = sum(c.suit is Suit.SPADES and c < QUEEN_OF_SPADES for c in view.hand)
        things = why["things"]
        for role in things.params.values() if things.code.startswith("roles_") else [things]:
            seen.add(role.code)
            for card in reasons.cards_named(role):
                left = [c for c in view.hand if c.suit is card.suit and c not in cards]
                count = role.params.get("count", 0)
                risky = card.code in ("QS", "KS", "AS") and not view.rules.for_chips
                assert role.params.get("suits", card.suit) is card.suit
                assert {
                    "role_queen": risky,
                    "role_no_guards": risky and not guards,
                    "role_few_guards": risky and guards == count,
                    "role_void": not left,
                    "role_high": card.rank >= 10,
                    "role_short": len(left) == count,
                    "role_highest": all(each < card for each in left),
                    "role_spare": len(left) > 2,
                }[role.code]
    assert len(seen) == 8
