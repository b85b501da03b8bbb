"""No reply of any route depends on cards that its caller may not know.

At each phase of a game, every route is called twice, with the hidden cards dealt differently.
"""

from itertools import cycle
from random import Random

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from accounts import limits
from games.models import PresetDeal, Round, write_hands
from games.rules import Rules, format_cards, parse_cards
from games.services.clubs import members
from games.services.core.editing import edit_table
from games.services.core.reading import read_table
from games.services.modes import rooms
from games.services.play.seating import leave_table, occupy
from tests.live.test_secrecy import cards_named, named_by_the_rules
from tests.routes.walk import api_routes
from tests.support.api import Api
from tests.support.bot_accounts import bot_of, token_of
from tests.support.people import person
from tests.support.tables import move, play_until, room, turn_of

RULES = Rules()
OWNER, FRIEND, BOT = 0, 1, 2  # Seats. A computer has the last.
STATIC = ("GET ", "GET docs", "GET openapi.json")  # They take no token, and read no game.


def current_round(token):
    return Round.objects.filter(game__token=token).latest("number")


def known_cards(row, seat):
    """What a seat may know of a round in play, by the database."""
    known = list(row.moves.filter(kind="play").values_list("value", flat=True))
    passes = dict(row.moves.filter(kind="pass").values_list("seat", "value"))
    if seat is not None:
        known.append(row.hands.split("/")[seat])
        if len(passes) == RULES.seats:
            known.append(passes[(seat + (-1 if row.number == 1 else 1)) % RULES.seats])
    return set(parse_cards(" ".join(known)))


def redeal_hidden_cards(row, seat):
    """After the pass, cards change only within their suits, so that every play stays legal."""
    kept = known_cards(row, seat) | {RULES.opening_card}
    hidden = [card for card in RULES.deck if card not in kept]
    by_suit, rng = row.moves.filter(kind="pass").count() == RULES.seats, Random(0)
    shuffled = sorted(hidden, key=lambda card: (card.suit if by_suit else "", rng.random()))
    swaps = dict(zip(hidden, shuffled, strict=True))

    def swapped(cards):
        return format_cards(sorted(swaps.get(card, card) for card in parse_cards(cards)))

    dealt, row.hands = row.hands, "/".join(map(swapped, row.hands.split("/")))
    assert row.hands != dealt
    row.save()
    for each in row.moves.filter(kind="pass"):
        row.moves.filter(pk=each.pk).update(value=swapped(each.value))


class Caller:
    def __init__(self, user, seat, token, club):
        self.api, self.seat, self.token = Api(token_of(user)), seat, token
        self.values = {"game": token, "club": club.slug}

    def requests(self, route):
        """The query or body of each request to make. A route that is not listed fails."""
        match route:
            case "GET games/{game}/review":
                return [{"seat": seat} for seat in range(RULES.seats)]
            case "POST games/{game}/moves":
                return self.moves()
            case "POST games":
                return [{"level": "easy"}]
        return {
            "GET account": [{}],
            "GET history": [{}],
            "GET daily": [{}],
            "GET clubs": [{}],
            "GET clubs/{club}/standings": [{}],
            "GET clubs/{club}/night": [{}],
            "GET games/{game}": [{}],
            "GET games/{game}/record": [{}],
            "GET turns": [{}],
            "POST games/{game}/leave": [{}],
        }[route]

    def moves(self):
        """A late move, one of its own cards, and cards that others hold."""
        table = read_table(self.token)
        view, count = table.view(self.seat or 0), 3 if table.phase == "pass" else 1
        known = known_cards(current_round(self.token), self.seat)
        hidden = [card for card in RULES.deck if card not in known]
        own = (view.legal or view.hand) if self.seat is not None else hidden
        tries = [("0.play.0.0", own), *((table.turn, c) for c in (own, hidden, hidden[::-1]))]
        return [{"turn": turn, "cards": format_cards(cards[:count])} for turn, cards in tries]

    def replies(self):
        """Each request with all of its reply. Whatever it changes is undone."""
        found = []
        for route in sorted(api_routes() - set(STATIC)):
            method, path = route.format(**self.values).split(" ")
            for sent in self.requests(route):
                with transaction.atomic():
                    got = (
                        self.api.get(path, **sent) if method == "GET" else self.api.post(path, sent)
                    )
                    transaction.set_rollback(True)
                text = f"{got.status_code} {got.headers} {got.text}"
                if got.status_code == 201:
                    text = text.replace(got.json()["id"], "ID")
                found.append((route, sent, text))
        limits.memory.reset()
        return found


def check(caller):
    row, before = current_round(caller.token), caller.replies()
    is_in_play = row.finished_at is None
    if row.number == 1 and is_in_play:  # Later, the record of the first round names every card.
        allowed = known_cards(row, caller.seat) | named_by_the_rules(RULES)
        for route, sent, text in before:
            assert cards_named(text) <= allowed | cards_named(str(sent)), route
    with transaction.atomic():
        to_come = PresetDeal.objects.filter(number__gt=row.number)
        assert to_come.update(hands=write_hands(RULES.deal(Random(0))))
        if is_in_play:
            redeal_hidden_cards(row, caller.seat)
        assert caller.replies() == before
        transaction.set_rollback(True)
    return {route: text for route, _, text in before}


@pytest.fixture
def frozen():
    with time_machine.travel(timezone.now(), tick=False):
        yield


def test_hidden_cards_change_no_reply_at_any_phase(frozen, ann, bob):
    bot, club = bot_of(ann), members.create_club(founder=ann, name="Ours")
    token = room(ann, bob, rules=RULES, start=False)
    with edit_table(token) as draft:
        occupy(draft, draft.seats[BOT], bot)
    rooms.start_now(token=token, player_id=ann.pk)
    for number in (2, 3):  # As in a challenge, whose later deals are stored beforehand.
        hands = write_hands(RULES.deal(Random(number)))
        PresetDeal.objects.create(game=read_table(token).game, number=number, hands=hands)
    assert [seat.player for seat in read_table(token).seats] == [ann, bob, bot, None]
    seated, owner, stranger = (
        Caller(user, seat, token, club)
        for user, seat in ((bot, BOT), (ann, OWNER), (bot_of(person()), None))
    )

    others = cycle((owner, stranger))  # In turn, since a check makes some forty requests.

    def check_all(bot_is_asked):
        hand = format_cards(read_table(token).view(BOT).hand)
        assert (hand in check(seated)["GET turns"]) == bot_is_asked
        check(next(others))

    def to_play(number, seat, after):
        def is_reached(table):
            due = table.game.round_number == number and turn_of(seat)(table)
            return due and len(table.round.board.plays) > after

        play_until(token, is_reached)

    move(token, bob)
    check_all(bot_is_asked=True)  # Others have passed.
    move(token, bot)
    check_all(bot_is_asked=False)  # The bot has passed, and its owner has not.
    to_play(1, BOT, after=5)
    check_all(bot_is_asked=True)
    to_play(1, FRIEND, after=20)
    check_all(bot_is_asked=False)

    play_until(token, lambda table: table.phase == "score")
    for caller in (seated, owner):
        check(caller)  # Only the next deal is hidden.
    play_until(token, lambda table: table.phase == "pass")
    check_all(bot_is_asked=True)
    to_play(2, BOT, after=8)
    check_all(bot_is_asked=True)

    # A game that ends in mid-round keeps that round's hands hidden.
    for each in (ann, bob):
        leave_table(token=token, player_id=each.pk)
    assert not read_table(token).game.is_open
    check_all(bot_is_asked=False)
