"""What a solver does on the puzzles' page."""

import re

from games.bots.knowledge.counting import without
from games.rules import format_cards


def asked(client, **query):
    return client.get("/puzzles/", query, follow=True).context["key"]


def answer(client, key, cards, **fields):
    return client.post("/puzzles/", {"puzzle": key, "cards": cards, **fields}, follow=True)


def result_of(response):
    return re.search(r'id="puzzle"[^>]* data-result="(\w+)"', response.text)[1]


def right_card(puzzle, which=0):
    return format_cards(without(puzzle.right[which], *puzzle.given))


def wrong_card(puzzle):
    offered = puzzle.view.legal or puzzle.view.hand
    return without(offered, *(card for each in puzzle.right for card in each))[0].code
