"""The viewer's hand and the tricks, as data for a frame's header. The page's script draws them."""

from collections.abc import Iterable
from typing import Any, TypedDict

from games.bots.reasons import cards_named
from games.presenters import presenter_for
from games.rules import Board, Card, Cards, SeatView, Suit, Trick
from games.services.modes import guided
from games.services.play import hints
from games.words import say

from .regions.coach import panel
from .regions.guided import lesson_for_turn
from .scene import Scene

# Black and red alternate, also in a hand that was dealt none of a suit.
_SUIT_ORDER = "CDSH"
_SUIT_ORDER_WITHOUT = {Suit.DIAMONDS: "CHSD", Suit.SPADES: "DCHS"}


class Hand(TypedDict, total=False):
    """A hand, by its cards' codes. A list of marked cards is left out if it would be empty."""

    cards: list[str]
    suits: str  # from left to right
    refusals: dict[str, str]  # why each illegal card may not be played, on the viewer's turn
    passed: list[str]
    received: list[str]
    hinted: list[str]
    named: list[str]  # mentioned by a hint or the coach


def hand(scene: Scene) -> Hand | None:
    view = scene.view
    if view is None or scene.phase not in ("pass", "play"):
        return None
    hinted, named = _advised(scene, view)
    return hand_of(view, own_turn=scene.own_turn, hinted=hinted, named=named)


def hand_of(view: SeatView, *, own_turn: bool, hinted: Cards = (), named: Cards = ()) -> Hand:
    held = Hand(cards=codes(view.hand), suits=_suit_order(view))
    if view.board is None and view.passed:
        held["passed"] = codes(view.passed)
    if view.received and len(view.hand) == view.rules.hand_size:
        held["received"] = codes(view.received)
    if view.board and own_turn:
        held["refusals"] = _refusals(view.board, view.hand)
    if hinted:
        held["hinted"] = codes(hinted)
    if named:
        held["named"] = [card.code for card in named if card in view.hand]
    return held


def last_trick(board: Board | None) -> dict[str, Any] | None:
    """Return the last finished trick: its plays, the seat that took it, and any points in words."""
    if board is None or not board.tricks:
        return None
    last = board.tricks[-1]
    points = sum(map(board.rules.value, last.cards))
    taken = presenter_for(board.rules).taken(points) if points else ""
    return {"plays": plays_of(last), "seat": last.winner, "taken": taken}


def plays_of(shown: Trick) -> list[tuple[int, str]]:
    """Return the seat and the code of each card of a trick, in the order played."""
    return [(seat, card.code) for seat, card in shown.by_seat()]


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _refusals(board: Board, held: Cards) -> dict[str, str]:
    objections = {card.code: found for card in held if (found := board.objection(held, card))}
    sentences = {objection: say(objection) for objection in set(objections.values())}
    return {code: sentences[objection] for code, objection in objections.items()}


def _suit_order(view: SeatView) -> str:
    """Return the left-to-right order of a hand's suits, which holds for the whole round."""
    suits = {card.suit for card in view.hand}
    if view.board and not suits.issuperset(_SUIT_ORDER_WITHOUT):
        for played in (*view.board.tricks, view.board.trick):
            place = (view.seat - played.leader) % played.seats
            suits.update(card.suit for card in played.cards[place : place + 1])
    lacking = (order for suit, order in _SUIT_ORDER_WITHOUT.items() if suit not in suits)
    return next(lacking, _SUIT_ORDER)


def _advised(scene: Scene, view: SeatView) -> tuple[Cards, Cards]:
    """Return the cards that a hint or the guided hand suggests, and those that advice names."""
    if scene.seat and scene.own_turn and (hint := hints.current_hint(scene.seat, view)):
        return hint[0], cards_named(hint[1])
    if scene.own_turn and scene.game.policy.guided:
        if view.board is None:
            return guided.SUGGESTED_PASS, ()
        advised = lesson_for_turn(view, view.board).card
        return ((advised,) if advised else ()), ()
    shown = panel(scene)
    return (), shown.named if shown else ()
