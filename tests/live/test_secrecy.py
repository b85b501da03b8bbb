"""Nothing that a seat or a spectator is sent depends on cards that it may not know.

Each position is shown twice by the real server, with the hidden cards dealt differently.
"""

import re
from contextlib import ExitStack
from random import Random

import pytest

from games.rules import DECK, format_cards, parse_cards
from tests.support.client import Visitor

# The time on the clocks aside, these differ from one request to the next, whatever the cards.
_FRESH = re.compile(r'name="csrfmiddlewaretoken" value="\w+"|version(": ?|=")\d+')


def everything_sent(visitor, token):
    with visitor.at(token) as line:
        sent = [line.frames[0]]
    sent += [visitor.get(f"/games/{token}/{path}") for path in ("", "record.json", "review/")]
    sent += [visitor.get(path) for path in ("/lobby/", "/history/")]
    return [_FRESH.sub("", text) for text in sent]


def redeal_hidden_cards(db, token, viewer):
    """Swap ranks within each suit among the cards that the viewer has not seen, in the deal and
    in the passes alike, so that every move made so far stays legal."""
    ((round_id, hands),) = db.query(
        "SELECT r.id, hands FROM games_round r JOIN games_game g ON g.id = game_id WHERE token = ?",
        token,
    )
    moves = db.query("SELECT id, seat, kind, value FROM games_move WHERE round_id = ?", round_id)
    known = ["2C", *(value for _, _, kind, value in moves if kind == "play")]
    if viewer is not None:
        known.append(hands.split("/")[viewer])
        if sum(kind == "pass" for _, _, kind, _ in moves) == 4:
            known += [value for _, seat, _, value in moves if seat == (viewer - 1) % 4]
    hidden = [card for card in DECK if card not in parse_cards(" ".join(known))]
    exchanged = sum(kind == "pass" for _, _, kind, _ in moves) == 4
    rng = Random(0)
    shuffled = sorted(hidden, key=lambda card: (card.suit if exchanged else "", rng.random()))
    swaps = dict(zip(hidden, shuffled, strict=True))

    def swapped(cards):
        return format_cards(sorted(swaps.get(card, card) for card in parse_cards(cards)))

    redealt = "/".join(map(swapped, hands.split("/")))
    assert redealt != hands
    change_move = "UPDATE games_move SET value = ? WHERE id = ?"
    db.together(
        [
            ("UPDATE games_round SET hands = ? WHERE id = ?", [redealt, round_id]),
            *((change_move, [swapped(value), move_id]) for move_id, _, _, value in moves),
            ("UPDATE games_game SET version = version + 1 WHERE token = ?", [token]),
        ]
    )


@pytest.mark.parametrize("turn", ["1.pass.0.0", "1.play.0.6"])
def test_hidden_cards_change_nothing_that_is_sent(server, turn):
    host, *friends = people = [Visitor(server) for _ in range(4)]
    token, code = host.open_room(clocks="none")
    for friend in friends:
        friend.press(f"/join/{code}/")
    with ExitStack() as stack:
        lines = [stack.enter_context(each.at(token)) for each in people]
        watcher = stack.enter_context(Visitor(server).at(token))
        lines[0].send("start")
        watcher.reach(phase="pass")
        for mover in (3, 1) if "pass" in turn else range(4):
            advance(lines, watcher, mover)
        while watcher.state["turn"] != turn:
            advance(lines, watcher, None)

        played = {event["card"] for event in watcher.events if event["kind"] == "played"}
        for line in (*lines, watcher):
            line.reach(version=watcher.state["version"])
            passed = (card for event in line.events for card in event.get("passed", ()))
            named = set(re.findall(r"\b[2-9TJQKA][CDHS]\b", "".join(line.frames)))
            assert played <= named <= {*played, *line.hand, *passed, "2C", "QS"}

        for viewer, visitor in ((None, Visitor(server)), (0, host), (3, people[3])):
            before = everything_sent(visitor, token)
            redeal_hidden_cards(server.db, token, viewer)
            assert everything_sent(visitor, token) == before


def advance(lines, watcher, mover):
    version = watcher.state["version"]
    for seat, line in enumerate(lines):
        line.reach(version=version)
        if mover in (seat, None):
            line.answer()
    watcher.reach(version=version + 1)
