"""The guided hand's coach, who explains each rule as it comes up."""

from typing import NamedTuple

from games import wording
from games.live.scene import Scene
from games.models import Kind
from games.rules import QUEEN_OF_SPADES, Board, SeatView, Suit

from .base import Region


class Lesson(NamedTuple):
    title: str
    text: str


THE_PASS = Lesson(
    "Take as few points as you can",
    "Each heart costs 1 and the queen of spades 13. First, pass three cards away. "
    "High cards win tricks, so tap the three marked ones.",
)
THE_OPENING = Lesson(
    "The 2 of clubs starts",
    "Everyone plays one card: that is a trick. The highest card of the suit led takes it, "
    "with any points in it.",
)
SCORING = Lesson(
    "Scoring",
    "Each heart taken is 1 point and the queen 13. A full game goes on until someone "
    "reaches 100, and the lowest total wins.",
)


def coach(scene: Scene) -> Lesson | None:
    view = scene.view
    if scene.game.kind != Kind.GUIDED or view is None:
        return None
    board = view.board
    if board is None:
        return THE_PASS
    if board.finished:
        return SCORING
    if not board.tricks and (not scene.own_turn or not board.trick.cards):
        return THE_OPENING
    if _hearts_broke_lately(view, board):
        return Lesson(
            "Hearts are broken",
            "The first heart has been played, so from now on anyone may lead one. "
            "Low hearts lose tricks, which is what you want.",
        )
    if not scene.own_turn:
        return _last_trick(scene, view, board)
    return _following(view, board, board.trick.led) if board.trick.led else _leading(board)


def _hearts_broke_lately(view: SeatView, board: Board) -> bool:
    """True until the learner's next card, so that there is time to read about it."""
    plays = [play for trick in (*board.tricks, board.trick) for play in trick.by_seat()]
    first = next((at for at, (_, card) in enumerate(plays) if card.suit is Suit.HEARTS), None)
    return first is not None and all(seat != view.seat for seat, _ in plays[first + 1 :])


def _last_trick(scene: Scene, view: SeatView, board: Board) -> Lesson:
    trick = board.tricks[-1]
    who = "You" if trick.winner == view.seat else scene.seats[trick.winner].name
    points = sum(map(board.rules.value, trick.cards))
    if QUEEN_OF_SPADES in trick.cards:
        cost = f"With the queen of spades in it, that cost {points} points."
    elif points:
        cost = f"Each heart is a point, so it cost {wording.counted(points, 'point')}."
    else:
        cost = "It held no points, so it cost nothing."
    return Lesson(
        f"{who} took the last trick",
        f"The {trick.best.name} was the highest of the suit led. {cost}",
    )


def _leading(board: Board) -> Lesson:
    hearts = "" if board.hearts_broken else " You may not lead a heart until one has been played."
    return Lesson("You took the trick, so you lead", f"A low card is the safest lead.{hearts}")


def _following(view: SeatView, board: Board, led: Suit) -> Lesson:
    held, best = [card for card in view.hand if card.suit is led], board.trick.best
    if not held:
        worst = (
            "the queen of spades" if QUEEN_OF_SPADES in view.legal else "your most dangerous card"
        )
        return Lesson(
            f"You have no {led.plural}",
            f"So you may play another suit, and cannot take this trick. Get rid of {worst}.",
        )
    if under := [card for card in held if card.rank < best.rank]:
        advice = f"Your {max(under).rank_name} stays under the {best.rank_name}, so it is safe."
    elif len(board.trick.cards) == 3:
        advice = "You will take this trick whichever you play, so use up a high one."
    else:
        advice = f"You cannot stay under the {best.rank_name}. Play low: someone may go higher."
    return Lesson("Follow suit", f"A {led.singular} was led, so you must play one. {advice}")


REGIONS = (Region("coach", "table/_coach.html", coach),)
