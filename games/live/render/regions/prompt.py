"""The prompt above the hand, which says whose turn it is, and the pass button."""

from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop

from games.live.render.scene import Scene
from games.models import Foregone
from games.rules import Board, SeatView, Suit
from games.rules.messages.message import Message
from games.services.play import hints
from games.words import Voice, listed
from games.words.cards import card_phrase
from games.words.marking import say_marked

from .base import Changes, Region

_FOLLOW = {
    Suit.CLUBS: gettext_noop("Your turn: play a club"),
    Suit.DIAMONDS: gettext_noop("Your turn: play a diamond"),
    Suit.HEARTS: gettext_noop("Your turn: play a heart"),
    Suit.SPADES: gettext_noop("Your turn: play a spade"),
}
_VOID = {
    Suit.CLUBS: gettext_noop("Your turn: you have no clubs"),
    Suit.DIAMONDS: gettext_noop("Your turn: you have no diamonds"),
    Suit.HEARTS: gettext_noop("Your turn: you have no hearts"),
    Suit.SPADES: gettext_noop("Your turn: you have no spades"),
}


class Prompt(NamedTuple):
    text: str
    tone: str = "quiet"  # or "turn", "news", "hint", "plan"


def prompt(scene: Scene) -> Prompt | None:
    if not scene.to_act or scene.phase == "moon":
        return None
    view, board = scene.view, scene.board
    if view and scene.seat and scene.own_turn:
        if scene.plays_itself:
            return Prompt(say_marked(Message("plays_itself", card=scene.plays_itself)).html, "plan")
        if hint := hints.current_hint(scene.seat, view):
            return Prompt(say_marked(hint[1], Voice(scene.names, view.seat)).html, "hint")
        return _play_prompt(view, board) if board else _pass_prompt(scene, view)
    names = [scene.seats[seat].name for seat in scene.to_act]
    if view and scene.to_act == (view.seat,) and not scene.foregone:
        return Prompt(gettext("A computer is choosing for you"))
    if board is None:
        if len(names) > 2:
            return Prompt(gettext("Waiting for the others to pass"))
        if len(names) == 2:
            both = gettext("Waiting for %(names)s to pass") % {"names": listed(names)}
            return Prompt(both)
        return Prompt(gettext("Waiting for %(name)s to pass") % {"name": names[0]})
    if scene.foregone:
        return _foregone(scene, board)
    if scene.sun_seeker is not None:
        return _sun_in_reach(scene, scene.sun_seeker)
    if board.tricks and not board.trick.cards:
        return Prompt(gettext("%(name)s took the trick, and leads") % {"name": names[0]})
    return Prompt(gettext("%(name)s to play") % {"name": names[0]})


def _foregone(scene: Scene, board: Board) -> Prompt:
    if scene.foregone == Foregone.JACK:
        return Prompt(gettext("Everyone is painted, so this round is a jack"), "news")
    leader = scene.seats[board.trick.leader]
    if leader is scene.seat:
        return Prompt(gettext("You take every remaining trick"), "news")
    return Prompt(gettext("%(name)s takes every remaining trick") % {"name": leader.name}, "news")


def _sun_in_reach(scene: Scene, seeker: int) -> Prompt:
    if len(side := scene.rules.moon_side(seeker)) > 1:
        if scene.seat and scene.seat.index in side:
            return Prompt(gettext("If your side takes every trick, the moon counts twice"))
        sentence = gettext("If %(names)s take every trick, the moon counts twice")
        return Prompt(sentence % {"names": listed(scene.names[seat] for seat in side)})
    if scene.seats[seeker] is scene.seat:
        return Prompt(gettext("Take every trick, and your moon counts twice"))
    sentence = gettext("If %(name)s takes every trick, the moon counts twice")
    return Prompt(sentence % {"name": scene.names[seeker]})


def _pass_prompt(scene: Scene, view: SeatView) -> Prompt:
    receiver = scene.seats[view.passes_to].name
    if view.passes_to in view.rules.side_of(view.seat):
        words = gettext("Pick three cards to pass to your partner, %(name)s")
    else:
        words = gettext("Pick three cards to pass to %(name)s")
    return Prompt(words % {"name": receiver}, "turn")


def _play_prompt(view: SeatView, board: Board) -> Prompt:
    led = board.trick.led
    if led is not None:
        can_follow = any(card.suit is led for card in view.hand)
        return Prompt(gettext((_FOLLOW if can_follow else _VOID)[led]), "turn")
    if board.tricks or board.rules.first_leader(view.round_number) is not None:
        return Prompt(gettext("Your turn: lead a card"), "turn")
    opening = {"card": card_phrase(board.rules.opening_card)}
    return Prompt(gettext("Your turn: lead the %(card)s") % opening, "turn")


def passing(scene: Scene) -> str | None:
    """Return the direction in which the viewer must pass, or None if they have no pass to make."""
    if scene.phase != "pass" or scene.view is None or not scene.own_turn:
        return None
    return scene.view.direction.name.lower()


REGIONS = (
    Region("prompt", "table/_prompt.html", prompt),
    Region("passing", "table/_passing.html", passing, changes=Changes.WITH_OWN_TURN),
)
