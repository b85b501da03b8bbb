"""The tutorial's panel, which explains each rule as it comes up in the guided hand."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.live.render.scene import Scene
from games.rules import QUEEN_OF_SPADES, Board, Card, SeatView, Suit
from games.words.cards import card_phrase, one_of, rank_phrase, suit_name

from .base import Region, cached_template


class Lesson(NamedTuple):
    title: str
    text: str
    card: Card | None = None  # the one that it advises


def _the_pass() -> Lesson:
    text = _(
        "Each heart costs 1 and the queen of spades 13. First, pass three cards away. "
        "High cards win tricks, so tap the three marked ones."
    )
    return Lesson(_("Take as few points as you can"), text)


def _the_opening(board: Board) -> Lesson:
    text = _(
        "Everyone plays one card: that is a trick. The highest card of the suit led takes it, "
        "with any points in it."
    )
    return Lesson(_("The %(card)s starts") % {"card": card_phrase(board.rules.opening_card)}, text)


def _hearts_broken(advised: Card | None = None) -> Lesson:
    text = _("The first heart has been played, so from now on anyone may lead one.")
    if advised:
        text += " " + _("Try the %(card)s.") % {"card": card_phrase(advised)}
    return Lesson(_("Hearts are broken"), text, advised)


def _scoring() -> Lesson:
    text = _(
        "Each heart taken is 1 point and the queen 13. A full game goes on until someone "
        "reaches 100, and the lowest total wins."
    )
    return Lesson(_("Scoring"), text)


def lesson_panel(scene: Scene) -> Lesson | None:
    view = scene.view
    if not scene.game.policy.guided or view is None:
        return None
    board = view.board
    if board is None:
        return _the_pass()
    if board.finished:
        return _scoring()
    if scene.own_turn:
        return lesson_for_turn(view, board)
    if not board.tricks:
        return _the_opening(board)
    if _hearts_broke_lately(view, board):
        return _hearts_broken()
    return _last_trick(scene, view, board)


def lesson_for_turn(view: SeatView, board: Board) -> Lesson:
    if not board.cards_played:
        return _the_opening(board)._replace(card=board.rules.opening_card)
    lesson = _advice(view, board)
    if lesson.card and _hearts_broke_lately(view, board):
        return _hearts_broken(lesson.card)
    return lesson


def _advice(view: SeatView, board: Board) -> Lesson:
    led = board.trick.led
    if led is None:
        return _leading(view, board)
    return _following(view, board, led) if view.legal[0].suit is led else _discarding(view, led)


def _hearts_broke_lately(view: SeatView, board: Board) -> bool:
    """Whether the first heart has been played, and the learner has played no card after it."""
    plays = [play for trick in (*board.tricks, board.trick) for play in trick.by_seat()]
    first = next((at for at, (_, card) in enumerate(plays) if card.suit is Suit.HEARTS), None)
    return first is not None and all(seat != view.seat for seat, _ in plays[first + 1 :])


def _last_trick(scene: Scene, view: SeatView, board: Board) -> Lesson:
    trick = board.tricks[-1]
    points = sum(map(board.rules.value, trick.cards))
    if QUEEN_OF_SPADES in trick.cards:
        cost = _("With the queen of spades in it, that cost %(count)s points.")
    elif points:
        cost = ngettext(
            "Each heart is a point, so it cost %(count)s point.",
            "Each heart is a point, so it cost %(count)s points.",
            points,
        )
    else:
        cost = _("It held no points, so it cost nothing.")
    if trick.winner == view.seat:
        title = _("You took the last trick")
    else:
        title = _("%(name)s took the last trick") % {"name": scene.seats[trick.winner].name}
    why = _("The %(card)s was the highest of the suit led.") % {"card": card_phrase(trick.best)}
    return Lesson(title, f"{why} {cost % {'count': points}}")


def _leading(view: SeatView, board: Board) -> Lesson:
    lowest = min(view.legal, key=lambda card: card.rank)
    advice = _("Low is safest: try the %(card)s.") % {"card": card_phrase(lowest)}
    if not board.hearts_broken:
        if all(card.suit is Suit.HEARTS for card in view.hand):
            advice += " " + _("You hold only hearts, so you may lead one.")
        else:
            advice += " " + _("You may not lead a heart until one has been played.")
    return Lesson(_("You took the trick, so you lead"), advice, lowest)


def _discarding(view: SeatView, led: Suit) -> Lesson:
    worst = max(view.legal, key=lambda card: (card is QUEEN_OF_SPADES, card.rank))
    title = _("You have no %(suits)s") % {"suits": suit_name(led)}
    advice = _("So you may play another suit, and cannot take this trick. Get rid of the %(card)s.")
    return Lesson(title, advice % {"card": card_phrase(worst)}, worst)


def _following(view: SeatView, board: Board, led: Suit) -> Lesson:
    held, best = view.legal, board.trick.best
    if under := [card for card in held if card < best]:
        card = max(under)
        advice = _("Your %(rank)s stays under the %(best_rank)s, so it is safe.")
    elif len(held) == 1:
        card = held[0]
        advice = _("Your %(rank)s is the only one you have.")
    elif len(board.trick.cards) == len(board.points) - 1:
        card = max(held, key=lambda card: (card is not QUEEN_OF_SPADES, card))
        advice = _("You take this trick whichever you play, so use up your %(rank)s.")
    else:
        card = min(held, key=lambda card: (card is QUEEN_OF_SPADES, card))
        advice = _("You cannot stay under the %(best_rank)s. Try your %(rank)s.")
    rule = _("A %(suit)s was led, so you must play one.") % {"suit": one_of(led)}
    ranks = {"rank": rank_phrase(card.rank), "best_rank": rank_phrase(best.rank)}
    return Lesson(_("Follow suit"), f"{rule} {advice % ranks}", card)


REGIONS = (
    Region(
        "guided",
        cached_template("table/_guided.html"),
        lesson_panel,
        changes_with=lambda commit: commit.after.game.policy.guided,
    ),
)
