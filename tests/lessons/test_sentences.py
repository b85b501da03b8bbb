"""The lessons' sentences are true of their positions, in every language."""

import re

import pytest
from django.conf import settings
from django.utils import translation

from games.lessons.course import LESSONS
from games.lessons.position import LEARNER
from games.rules import Suit, parse_card
from games.views.lessons.panels import names
from games.words.marking import mark_signs

from .facts import FACTS

SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))
POSITIONS = [position for lesson in LESSONS.values() for position in lesson.positions]


def holds(position, fact):
    """Whether the learner can see that a fact, such as `out S KQ` or `winning 2`, is true."""
    view, board = position.view, position.view.board
    word, *rest = fact.split()
    numbers = tuple(int(each) for each in rest if each.isdigit())

    def own():
        return [card for card in view.hand if card.suit == rest[0]]

    def out():
        return [card for card in view.unseen if card.suit == rest[0]]

    checks = {
        "all": lambda: tuple(s for s, cards in enumerate(board.taken) if cards) == numbers,
        "before": lambda: len(board.trick.cards) == numbers[0],
        "clear": lambda: view.standing.clear(board.points) == numbers,
        "held": lambda: parse_card(rest[0]) in view.unseen,
        "higher": lambda: min(out()) > min(own()),
        "lacks": lambda: not own(),
        "last": lambda: len(board.trick.cards) == 3,
        "leads": lambda: not board.trick.cards,
        "led": lambda: board.trick.led == rest[0],
        "length": lambda: len(own()) == numbers[0],
        "now": lambda: tuple(map(sum, zip(position.totals, board.points, strict=True))) == numbers,
        "out": lambda: {card.code[0] for card in out()} == set(rest[1]) - {"-"},
        "played": lambda: (numbers[0], parse_card(rest[1])) in board.trick.by_seat(),
        "points": lambda: sum(map(view.rules.value, board.trick.cards)) == numbers[0],
        "void": lambda: Suit(rest[1]) in board.voids[numbers[0]],
        "winning": lambda: board.trick.winner == numbers[0],
    }
    return checks[word]()


def cards_in(text):
    signs = re.findall("(10|[2-9JQKA])([♣♦♥♠])", str(text))
    return {parse_card(rank.replace("10", "T") + SUITS[suit]) for rank, suit in signs}


@pytest.mark.parametrize("slug", LESSONS)
def test_the_facts_that_the_sentences_state_are_true(slug):
    for position, facts in zip(LESSONS[slug].positions, FACTS[slug], strict=True):
        assert [fact for fact in facts.split("; ") if not holds(position, fact)] == [], facts


def test_the_seats_have_the_names_that_the_sentences_use():
    assert names()[LEARNER + 1 :] == ("Milo", "Luna", "Otto")


def test_no_explanation_of_a_test_names_a_card_from_an_earlier_trick():
    for position in (each for lesson in LESSONS.values() for each in lesson.test):
        board = position.view.board
        gone = {card for trick in board.tricks for card in trick.cards} if board else set()
        assert not cards_in(position.why) & gone, position.why


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES if code != "en"])
def test_a_translation_names_the_same_cards_players_and_figures(language):
    def named(text):
        return cards_in(text), set(re.findall(r"Milo|Luna|Otto|\d+", str(text)))

    for sentence in (each for position in POSITIONS for each in (position.advice, position.why)):
        english = named(sentence)
        with translation.override(language):
            assert named(sentence) == english, sentence


def test_a_card_in_a_sentence_is_shown_in_the_readers_letters():
    with translation.override("de"):
        marked = mark_signs("<Q♠ 10♥")
    assert re.findall('data-sign="(.*?)"', marked) == ["D♠", "10♥"]
    assert marked.startswith("&lt;<mark")
