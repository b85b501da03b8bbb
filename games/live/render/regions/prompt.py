"""The prompt above the hand, which says whose turn it is, and the pass button."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.live.render.scene import Scene
from games.models import Foregone
from games.rules import Board, SeatView
from games.rules.messages.message import Message
from games.services.core.announce import Commit
from games.services.play import hints
from games.words import Voice, listed
from games.words.cards import card_phrase
from games.words.marking import say_marked

from .base import Region, cached_template


class Prompt(NamedTuple):
    text: str
    tone: str = "quiet"  # or "turn", "news", "hint", "plan"


WHOSE_TURN = Prompt("")
"""The prompt of ordinary play, which static/js/table/prompt.js words from each frame's header."""


def prompt(scene: Scene) -> Prompt | None:
    if not scene.to_act or scene.phase == "moon":
        return None
    view, board = scene.view, scene.board
    if view and scene.seat and scene.own_turn:
        if scene.plays_itself:
            return Prompt(say_marked(Message("plays_itself", card=scene.plays_itself)).html, "plan")
        if hint := hints.current_hint(scene.seat, view):
            return Prompt(say_marked(hint[1], Voice(scene.names, view.seat)).html, "hint")
        if board is None:
            return _pass_prompt(scene, view)
        return WHOSE_TURN if board.cards_played else _opening_prompt(view, board)
    if board is None:
        return _waiting_for_passes(scene)
    if scene.foregone:
        return _foregone(scene, board)
    if scene.sun_seeker is not None:
        return _sun_in_reach(scene, scene.sun_seeker)
    return WHOSE_TURN


def _waiting_for_passes(scene: Scene) -> Prompt:
    names = [scene.seats[seat].name for seat in scene.to_act]
    if scene.seat and scene.to_act == (scene.seat.index,):
        return Prompt(gettext("A computer is choosing for you"))
    if len(names) > 2:
        return Prompt(gettext("Waiting for the others to pass"))
    if len(names) == 2:
        return Prompt(gettext("Waiting for %(names)s to pass") % {"names": listed(names)})
    return Prompt(gettext("Waiting for %(name)s to pass") % {"name": names[0]})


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


def _opening_prompt(view: SeatView, board: Board) -> Prompt:
    if board.rules.first_leader(view.round_number) is not None:
        return Prompt(gettext("Your turn: lead a card"), "turn")
    opening = {"card": card_phrase(board.rules.opening_card)}
    return Prompt(gettext("Your turn: lead the %(card)s") % opening, "turn")


def passing(scene: Scene) -> str | None:
    """Return the direction in which the viewer must pass, or None if they have no pass to make."""
    if scene.phase != "pass" or scene.view is None or not scene.own_turn:
        return None
    return scene.view.direction.name.lower()


def _may_leave_ordinary_play(commit: Commit) -> bool:
    """Whether a card or a pass may bring or end a prompt other than `WHOSE_TURN`."""
    before, game = commit.before, commit.before.game
    if before.position.cards_played == 0 or before.private or game.by_turns or game.rules.sun:
        return True
    return any(before.seats[seat].hint for seat in commit.movers)


REGIONS = (
    Region(
        "prompt",
        cached_template("table/_prompt.html"),
        prompt,
        changes_with=_may_leave_ordinary_play,
    ),
    Region(
        "passing",
        cached_template("table/_passing.html"),
        passing,
        changes_with=lambda commit: "passed" in commit.codes,
    ),
)
