"""Requests and replies of the engine protocol."""

import io
import json
from random import Random

import pytest

from games.bots import choose
from games.bots.advice import advise
from games.bots.engine.answering import answer, replies
from games.bots.engine.protocol import read_request, write_request
from games.bots.knowledge.inference import hand_sizes, possible_cards
from games.rules import DECK, HeartsError, SeatView, format_cards, parse_cards
from tests.rules.tables import family_rules, random_game

from .positions import pick, positions, where

PLAY = {
    "ask": "play",
    "rules": {},
    "round": 1,
    "seat": 2,
    "totals": [0, 0, 0, 0],
    "hand": "4C JC AC 2D 5D TD 3H 7H TH 2S 3S 4S 9S",
    "passed": "QS AS KH",
    "received": "2D 7H JC",
    "opener": 0,
    "plays": "2C 9C",
}
PASS = {"ask": "pass", "seat": 2, "hand": PLAY["hand"]}
CHIP_PLAY = {**PLAY, "rules": {"variant": "traditional"}, "passed": None, "received": None}
FREE_LEAD = {"opening": "left_of_dealer"}
SECOND_TRICK = {**PLAY, "hand": PLAY["hand"].removeprefix("4C ")}


def ask(request, level="medium", seed=1):
    return answer(json.dumps(request).encode(), level, seed)


def test_a_request_round_trips_to_the_same_choice():
    for view, _ in positions()[:600]:
        request = json.loads(json.dumps(write_request(view)))
        again = read_request(request)
        assert write_request(again) == request
        assert pick("medium", again) == pick("medium", view)


def test_a_request_is_read_back_at_any_seats_deck_values_and_sides():
    rng = Random(3)
    for _ in range(40):
        standing, played, _ = random_game(family_rules(rng), rng)[-1]
        for cards_played in (0, 1, 2, rng.randrange(played.board.cards_played)):
            round_ = played.rewound(cards_played)
            view = SeatView.of(round_, standing, round_.to_act[0])
            request = json.loads(json.dumps(write_request(view)))
            assert len(request.get("totals") or request["chips"]) == view.rules.seats
            again = read_request({**request, "opener": None})
            assert (again.board.opener, again.legal) == (view.board.opener, view.legal)
            assert again.standing.totals_in_play == standing.totals_in_play
            for seat, cards in possible_cards(again).items():
                assert cards >= set(round_.hands[seat])


def test_chips_and_pool_are_given_after_the_ante():
    for view, _ in where(
        lambda view: view.rules.definition.unit == "chips" and not view.board.plays, 40
    ):
        request, stacks = write_request(view), read_request(write_request(view)).standing
        assert sum(request["chips"]) + request["pool"] == view.rules.seats * view.rules.chips
        assert request["pool"] == stacks.pool_after_ante == view.standing.pool_after_ante
        assert stacks.chips_after_ante == view.standing.chips_after_ante
        assert stacks.still_in == view.standing.still_in
    small_pool = read_request({**CHIP_PLAY, "chips": [19, 19, 19, 18], "pool": 5}).standing
    assert (small_pool.chips_after_ante, small_pool.pool_after_ante) == ((19, 19, 19, 18), 5)


def test_a_request_holds_only_what_the_seat_may_know():
    for view, round_ in positions()[:300]:
        named = set(json.dumps(write_request(view)).replace('"', " ").split())
        hidden = {card for hand in round_.hands for card in hand} - {*view.hand, *view.passed}
        assert named >= {card.code for card in view.hand}
        assert not named & {card.code for card in hidden}


def test_what_a_seat_infers_is_true_of_the_real_hands():
    for view, round_ in positions()[:2000]:
        assert hand_sizes(view) == [len(hand) for hand in round_.hands]
        for seat, cards in possible_cards(view).items():
            assert cards >= set(round_.hands[seat])


@pytest.mark.parametrize(
    "spell",
    [
        str.lower,
        str.split,
        lambda cards: cards.replace("T", "10").replace(" ", ","),
        lambda cards: cards.translate(str.maketrans("CDHS", "♣♦♥♠")),
    ],
)
def test_every_spelling_gets_the_same_reply(spell):
    respelt = {key: spell(PLAY[key]) for key in ("hand", "passed", "received", "plays")}
    assert ask({**PLAY, **respelt}) == ask(PLAY) == {"cards": "AC"}


def test_keys_that_can_be_worked_out_may_be_absent():
    assert ask({key: PLAY[key] for key in ("ask", "seat", "hand", "plays")}) == {"cards": "AC"}
    assert len(parse_cards(ask(PASS)["cards"])) == 3
    assert "cards" in ask(CHIP_PLAY)


def test_with_a_seed_a_reply_depends_on_nothing_but_its_request():
    lines = [json.dumps(write_request(view)).encode() for view, _ in positions()[:80]]

    def run(order, seed):
        return list(replies(io.BytesIO(b"\n".join(order)), "easy", seed))

    assert run(lines, 1) == run(lines[::-1], 1)[::-1] != run(lines, 2)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ([], "must be a JSON object"),
        ({}, 'has no "ask"'),
        ({**PLAY, "ask": "bid"}, "ask must be pass or play"),
        ({**PLAY, "seat": 4}, "seat must be a whole number from 0 to 3"),
        ({**PLAY, "seat": True}, "seat must be a whole number"),
        ({**PLAY, "round": 0}, "round must be a whole number from 1"),
        ({**PLAY, "rules": {"trumps": 1}}, "unknown rule 'trumps'"),
        ({**PLAY, "totals": [0, 0]}, "totals must be a list of four"),
        ({**PLAY, "rules": {"partners": True}, "totals": [0, 5, 0, 7]}, "1 and 3 are partners"),
        ({**PLAY, "rules": FREE_LEAD, "round": 2}, "by the rule opening, seat 1 leads round 2"),
        ({**PLAY, "rules": FREE_LEAD, "plays": "2H 4H"}, "no deal fits"),
        ({**PLAY, "rules": FREE_LEAD | {"values": {"QD": 5}}, "plays": "QD 3D"}, "no deal fits"),
        ({**PLAY, "rules": {"seats": 3, "left_out": "4C"}, "totals": None}, "4C is left out"),
        ({**PLAY, "totals": [0, 0, 0, 100]}, "the game is over"),
        ({**PLAY, "round": 2, "rules": {"max_rounds": 1}}, "the game is over"),
        ({**PLAY, "hand": "4C XX"}, "hand: 'XX' is not a card"),
        ({**PLAY, "hand": "4C 4C"}, "hand: 4C is there twice"),
        ({**PLAY, "hand": "4C JC"}, "its size must be 13, not 2"),
        ({**PLAY, "plays": "2C 4C"}, "4C is both in the hand and in the plays"),
        ({**PLAY, "plays": "2C"}, "it is the turn of seat 1"),
        ({**PLAY, "plays": "3C 9C"}, "trick 1, seat 0, card 3C: The 2 of clubs leads"),
        ({**PLAY, "plays": "", "opener": 2}, "it does not hold 2C"),
        ({**SECOND_TRICK, "plays": "2C KC 6D 3C 5C"}, "seat 2, card 6D: You must follow suit"),
        ({**SECOND_TRICK, "plays": "2C 6D 4C KC 5C 6C 7C"}, "seat 1, card 6D: You must follow"),
        ({**SECOND_TRICK, "plays": "2C 6D 4C 7D", "hand": "4C"}, "both in the hand"),
        ({**PLAY, "plays": "2C 2H"}, "no deal fits"),
        ({**PLAY, "passed": "QS"}, "a pass is three cards, not 1"),
        ({**PLAY, "passed": "QS AS 9C"}, "9C went to seat 3, but seat 1 has had it"),
        ({**PLAY, "received": "2D 7H KC"}, "received: KC is not in the hand"),
        ({**PLAY, "round": 4}, "there is no pass in round 4"),
        ({**PASS, "round": 4}, "there is no pass in round 4"),
        ({**PASS, "hand": "2C 3C 4C"}, "picked from 13 cards, not 3"),
        ({**PASS, "plays": "2C"}, "the pass is over"),
        ({**CHIP_PLAY, "chips": [15] * 4, "pool": 21}, "make 81, but .* must make 80"),
        ({**CHIP_PLAY, "in": [1, 1, 1, 1]}, "in must be a list of four, true or false"),
        ({**CHIP_PLAY, "in": [True, True, True, False]}, "seat 3 is out"),
        ({**CHIP_PLAY, "in": [True, False, False, False]}, "the game is over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_request_names_its_cause(request_, cause):
    with pytest.raises(ValueError, match=cause):
        read_request(request_)
    assert list(ask(request_)) == ["error"]


def test_a_damaged_request_gets_a_card_from_its_hand_or_an_error():
    rng, errors = Random(3), 0
    odd = [None, True, -1, 3, 1e308, "", "x", [], [0] * 4, [[1]] * 4, {}]
    for view, _ in positions()[:600]:
        request = write_request(view)
        key = rng.choice(list(request))
        cards = str(request[key]).split() or [""]
        cards[rng.randrange(len(cards))] = rng.choice(DECK).code
        request[key] = rng.choice([rng.choice(odd), cards])
        reply = ask(request)
        errors += "error" in reply
        assert "error" in reply or set(parse_cards(reply["cards"])) <= set(
            parse_cards(request["hand"])
        )
    assert 300 < errors < 600


def test_the_engine_carries_on_after_any_bad_line():
    good = json.dumps(PLAY).encode()
    bad = [b"hello", b"\xff\xfe", b"[" * 60_000, b"9" * 5000, b" " * 200_000 + good]
    lines = b"\r\n".join([*bad, b"", b"\xef\xbb\xbf" + good])
    *errors, last = replies(io.BytesIO(lines), "medium")
    causes = ["not valid JSON", "not UTF-8", "nested too deeply", "too long", "limit of 64 KB"]
    assert all(cause in reply["error"] for cause, reply in zip(causes, errors, strict=True))
    assert last == {"cards": "AC"}


def test_a_card_that_is_not_in_the_tables_deck_is_refused():
    hand = "2D 3D 4D 5D 6D 7D 8D 9D TD JD"
    with pytest.raises(HeartsError, match="2D is left out of the deck at 5 seats"):
        read_request({"ask": "pass", "seat": 4, "hand": hand, "rules": {"seats": 5}})


def test_choices_come_best_first_whichever_card_the_level_plays():
    sound_but_not_best = 0
    for view, _ in where(lambda view: len(view.legal) > 4, 3):
        request = write_request(view)
        reply = answer(json.dumps(request).encode(), "easy", seed=1, say=repr)
        rng = Random(json.dumps([1, request]))
        played, advice = choose("easy", view, rng), advise(view, rng)
        worth = {format_cards(each.cards): each.worth for each in advice.estimates}
        listed = [worth[each["cards"]] for each in reply["choices"]]
        assert listed == sorted(worth.values(), reverse=True)
        sound_but_not_best += worth[reply["cards"]] < listed[0] and not advice.is_mistake(played)
    assert sound_but_not_best
