"""Nothing that a seat or a spectator is sent depends on cards that it may not know.

Each position is shown twice by the real server, with the hidden cards dealt differently.
"""

import re
from contextlib import ExitStack
from random import Random

import pytest

from games.presenters.sides import partner_of
from games.rules import DECK, NAMED_GAMES, format_cards, parse_cards
from tests.support.client import Visitor
from tests.support.server import Server

# These differ from one request to the next, whatever the cards.
_FRESH = re.compile(r'name="(csrfmiddlewaretoken|press)" value="[^"]+"|version(": ?|=")\d+')
_CLOCKS = re.compile(r'"clocks": ?\{[^}]*\}')


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, whose lobby changes as other tests' tables play on."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def named_by_the_rules(rules):
    return {rules.opening_card, *rules.special_cards, *set(DECK) - set(rules.deck)}


def everything_sent(visitor, token):
    with visitor.at(token) as line:
        sent = [line.frames[0]]
    game = [f"/games/{token}/{path}" for path in ("", "record.json", "review/")]
    for path in (*game, "/lobby/", "/history/"):
        sent.append(visitor.get(path))
        assert visitor.status == 200, path
    return [_CLOCKS.sub("", _FRESH.sub("", text)) for text in sent]


def stored_round(db, token):
    ((round_id, hands),) = db.query(
        "SELECT r.id, hands FROM games_round r JOIN games_game g ON g.id = game_id WHERE token = ?",
        token,
    )
    moves = db.query("SELECT id, seat, kind, value FROM games_move WHERE round_id = ?", round_id)
    return round_id, hands, moves


def known_cards(db, token, viewer):
    """What the viewer may know, by the database, and not by what the server has sent them."""
    _, hands, moves = stored_round(db, token)
    known = [value for _, _, kind, value in moves if kind == "play"]
    passes = {seat: value for _, seat, kind, value in moves if kind == "pass"}
    if viewer is not None:
        dealt = hands.split("/")
        known.append(dealt[viewer])
        if len(passes) == len(dealt):
            known.append(passes[(viewer - 1) % len(dealt)])
    return set(parse_cards(" ".join(known)))


def cards_named(text):
    """By code or in words."""
    words = "|".join(card.name for card in DECK)
    named = set(re.findall(rf"\b(?:[2-9TJQKA][CDHS]|(?i:{words}))\b", text))
    named = {each.lower() for each in named}
    return {card for card in DECK if named & {card.code.lower(), card.name}}


def redeal_hidden_cards(db, token, viewer, rules):
    """Swap ranks within each suit among the cards that the viewer has not seen, in the deal and
    in the passes alike, so that every move made so far stays legal."""
    round_id, hands, moves = stored_round(db, token)
    known = known_cards(db, token, viewer) | {rules.opening_card}
    hidden = [card for card in rules.deck if card not in known]
    exchanged = sum(kind == "pass" for _, _, kind, _ in moves) == rules.seats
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


@pytest.mark.parametrize(
    ("game", "seats", "turn"),
    [
        ("black_lady", 4, "1.pass.0.0"),
        ("black_lady", 3, "1.play.0.4"),
        ("black_lady", 5, "1.play.0.6"),
        ("partners", 4, "1.play.0.5"),
        pytest.param("partners", 6, "1.play.0.7", marks=pytest.mark.slow),
        pytest.param("hooligan", 6, "1.play.0.7", marks=pytest.mark.slow),
    ],
)
def test_hidden_cards_change_nothing_that_is_sent(server, game, seats, turn):
    rules = NAMED_GAMES[game].with_seats(seats)
    host, *friends = people = [Visitor(server) for _ in range(seats)]
    token, code = host.open_room(clocks="none", game=game, seats=seats)
    for friend in friends:
        friend.press(f"/join/{code}/")
    with ExitStack() as stack:
        lines = [stack.enter_context(each.at(token)) for each in people]
        watcher = stack.enter_context(Visitor(server).at(token))
        lines[0].send("start")
        watcher.reach(phase="pass")
        for mover in (3, 1) if "pass" in turn else range(seats):
            advance(lines, watcher, mover)
        while watcher.state["turn"] != turn:
            advance(lines, watcher, None)

        for viewer, line in (*enumerate(lines), (None, watcher)):
            line.reach(version=watcher.state["version"])
            known = known_cards(server.db, token, viewer)
            assert known <= cards_named("".join(line.frames)) <= known | named_by_the_rules(rules)

        for viewer, visitor in ((None, Visitor(server)), (0, host), (seats - 1, people[-1])):
            # With partners, it is the partner's hand that must change unseen.
            other = people[partner_of(rules, viewer or 0) if rules.partners else 1]
            before, held = everything_sent(visitor, token), hand_shown(other, token)
            redeal_hidden_cards(server.db, token, viewer, rules)
            assert hand_shown(other, token) != held, "the server missed the new deal"
            assert everything_sent(visitor, token) == before


def test_a_plan_changes_nothing_that_others_are_sent(server):
    host, planner, *_ = people = [Visitor(server) for _ in range(4)]
    token, code = host.open_room(move_hours=24)
    for friend in people[1:]:
        friend.press(f"/join/{code}/")
    with host.at(token) as hosts, planner.at(token) as own, Visitor(server).at(token) as watcher:
        hosts.send("start")
        own.reach(phase="pass")
        kept = list(own.hand)[-1]
        own.answer()
        own.until(lambda header: header.get("events"))
        for line in (hosts, watcher):
            line.reach(version=own.state["version"])
        before = [everything_sent(each, token) for each in (host, Visitor(server))]

        with planner.at(token) as other_tab:
            own.send("plan", round_number=1, trick=1, condition="C", card=kept)
            own.send("plays_forced", on=False)
            own.send("seen", round_number=1, cards_played=0)
            for line in (own, other_tab):
                assert line.until(bool)["version"] == hosts.state["version"]
            own.send("sync")
            own.until(lambda header: header.get("whole"))
        stored = "SELECT plans FROM games_privateseat WHERE plays_forced = ?"
        assert kept in str(server.db.query(stored, False))
        assert [everything_sent(each, token) for each in (host, Visitor(server))] == before

        # Nor does a visit: the next frame is for the next public change, in the next version.
        version = hosts.state["version"]
        hosts.answer()
        for line in (hosts, watcher):
            header = line.until(bool)
            assert (header["version"], header["events"][0]["kind"]) == (version + 1, "passed")


def hand_shown(visitor, token):
    with visitor.at(token) as line:
        return set(line.hand)


def advance(lines, watcher, mover):
    version = watcher.state["version"]
    for seat, line in enumerate(lines):
        line.reach(version=version)
        if mover in (seat, None):
            line.answer()
    watcher.reach(version=version + 1)
