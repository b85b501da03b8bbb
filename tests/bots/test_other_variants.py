"""The rule-based players and the reasons, in a variant that they have never heard of."""

import re
from random import Random

import pytest

from games import rules
from games.bots import choose, reasons
from games.bots.engine.protocol import read_request, write_request
from games.rules.variant import DEFINITIONS, Definition
from games.words import Voice, say
from tests.rules.tables import NAMES

KINGS = Definition(dict.fromkeys(rules.parse_cards("KC KD KH KS AH AC"), 5), has_pass=True)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_it_is_played_legally_and_no_reason_speaks_of_a_moon_or_a_jack(level, monkeypatch):
    monkeypatch.setitem(DEFINITIONS, "kings", KINGS)
    standing, rng = rules.opening_standing(rules.Rules(variant="kings")), Random(0)
    while not standing.over:
        round_ = rules.Round.start(standing.rules, standing.rounds_played + 1, rules.deal(rng))
        while round_.to_act:
            seat = round_.to_act[0]
            view = rules.SeatView.of(round_, standing, seat)
            assert read_request(write_request(view)).standing == standing
            cards = choose(level, view, rng)
            why = say(reasons.reason(view, cards), Voice(NAMES, seat))
            assert not re.search("moon|a jack|clear|queen(?! of)", why)
            round_ = round_.play(seat, *cards) if round_.board else round_.pass_cards(seat, cards)
        standing = rules.settle(standing, round_).after
    assert sum(standing.totals) == 30 * standing.rounds_played
