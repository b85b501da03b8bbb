import random
import re

import pytest
from django.urls import reverse

from games.rules import DECK, Phase, Round, Rules, parse_card, parse_cards
from games.views.learn import EXAMPLES
from tests.support.tables import solo_game
from tests.support.text import plain

pytestmark = pytest.mark.django_db

HOLD_ROUND = 4
PAGES = ["learn", "learn_tips", "learn_history", "learn_faq"]


def position(example):
    """A real round that reaches the example by legal plays, and the seat that is to move."""
    board, rng = example.board, random.Random(1)
    played = [[] for _ in range(4)]
    for trick in (*board.tricks, board.trick):
        for seat, card in trick.by_seat():
            played[seat].append(card)
    me, hand = board.to_move, parse_cards(example.hand)
    unseen = sorted({*DECK} - {*hand, *board.plays})
    for _ in range(10_000):
        rng.shuffle(unseen)
        rest = iter(unseen)
        held = [
            hand if s == me else [next(rest) for _ in range(13 - len(played[s]))] for s in range(4)
        ]
        if not any(card.suit in board.voids[seat] for seat in range(4) for card in held[seat]):
            break
    dealt = [[*played[seat], *held[seat]] for seat in range(4)]
    state = Round.start(Rules(), HOLD_ROUND if example.plays else 1, dealt)
    for card in board.plays:
        state = state.play(state.board.to_move, card)
    return state, me


def after_advice(name):
    state, me = position(EXAMPLES[name])
    return state.play(me, parse_card(EXAMPLES[name].advice)).board, me


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_can_happen_and_its_advice_is_a_legal_choice(name):
    example = EXAMPLES[name]
    state, me = position(example)
    advice = parse_cards(example.advice)
    assert set(state.hands[me]) == set(parse_cards(example.hand))
    if state.phase is Phase.PASS:
        assert set(state.pass_cards(me, advice).passes[me]) == set(advice)
    else:
        assert set(advice) < set(state.legal)


def test_the_duck_loses_the_trick():
    board, me = after_advice("duck")
    assert board.tricks[-1].winner != me


def test_the_count_leaves_only_the_7_and_the_ace():
    state, me = position(EXAMPLES["count"])
    out = {str(card) for seat in range(4) if seat != me for card in state.hands[seat]}
    assert {code for code in out if code.endswith("H")} == {"7H", "AH"}
    assert len(EXAMPLES["count"].hearts_gone.split()) == 9


def test_stopping_the_moon_costs_4_against_a_leader_with_18():
    board, me = after_advice("moon")
    assert (board.points[me], board.points[board.tricks[-1].leader]) == (4, 18)


@pytest.mark.parametrize("name", PAGES)
def test_every_link_into_a_lesson_has_its_anchor(client, name):
    here = reverse(name)
    links = re.findall(r'<a [^>]*href="([^"#]*)#([^"]+)"', client.get(here).text)
    assert links
    for path, anchor in links:
        assert f'id="{anchor}"' in client.get(path or here).text


def test_only_the_section_that_one_is_in_is_marked_in_the_header(client):
    header = client.get(reverse("learn_history")).text.partition("</header>")[0]
    assert re.findall(r'href="([^"]+)"\s+aria-current', header) == [reverse("learn")]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ({}, ["reaches 100.", "fourth round nobody", "until they are broken"], ["painted", "−10"]),
        ({"target": 50, "max_rounds": 6}, ["reaches 50, or after round 6"], ["100"]),
        ({"passing": "none"}, ["No passing"], ["pick three"]),
        ({"passing": "no_hold"}, ["Then it starts again"], ["fourth round"]),
        ({"moon": "shooter_subtracts"}, ["26 off your total"], ["others scores 26"]),
        ({"jack_of_diamonds": True}, ["−10 points for the jack of diamonds"], []),
        ({"queen_breaks_hearts": True}, ["breaks them too"], []),
        ({"lead_hearts_any_time": True}, ["led at any time"], ["broken", "breaks"]),
        ({"seats": 3}, ["dealt 17 cards", "The 2 of clubs starts"], ["across", "four "]),
        ({"seats": 5}, ["dealt 10 cards", "The 3 of clubs starts"], ["across", "fourth"]),
        ({"seats": 5, "passing": "no_hold"}, ["Pass left, then right"], ["across", "no pass"]),
        ({"first_pass": "hold"}, ["round 1 has no pass"], ["fourth round"]),
        ({"sun": True}, ["counts twice", "52 in place of 26", "goes on while one"], []),
        ({"sun": True, "moon": "no_score"}, ["goes on while one"], ["52", "twice"]),
        ({"max_rounds": 3}, ["lowest total after 3 rounds wins"], []),
        ({"max_rounds": 3, "sun": True}, ["once someone reaches 100"], ["after 3 rounds wins"]),
        ({"exact_target": True, "target": 50}, ["exactly 50 is first halved"], []),
        ({"ties": "play_on"}, ["is played out"], ["tie share"]),
        ({"variant": "traditional", "seats": 3}, ["Chip pool, for three"], ["split"]),
        ({"variant": "traditional", "seats": 5}, ["Two or three are clear"], []),
        ({"first_trick_points": True}, ["Anything goes"], ["No penalty cards"]),
        (
            {"variant": "traditional", "chips": 50, "ante_doubles_every": 0, "max_rounds": 8},
            ["of 50 chips", "The ante never rises", "after round 8"],
            ["moon", "Black Lady", "doubles"],
        ),
    ],
)
def test_a_tables_rules_are_those_in_force_there(client, rules, said, unsaid):
    token = solo_game(rules=Rules.from_dict(rules))
    page = client.get(reverse("learn_rules_fragment"), {"game": token}).text
    words = plain(page)
    assert [each for each in said if each not in words] == []
    assert [each for each in unsaid if each in words] == []


@pytest.mark.django_db
@pytest.mark.parametrize("token", ["nosuchgame", "\0"])
def test_a_game_that_is_not_there_has_no_rules(client, token):
    assert client.get(reverse("learn_rules_fragment"), {"game": token}).status_code == 404


def test_the_rules_come_alone_for_the_table(client):
    fragment = client.get(reverse("learn_rules_fragment")).text
    assert "<html" not in fragment
    assert "<h1" not in fragment
    body = fragment[fragment.index('<div class="lesson">') :].strip()
    assert body in client.get(reverse("learn")).text
