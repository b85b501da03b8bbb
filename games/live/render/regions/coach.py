"""The coach's panel: the plan, the answer to "why not?", or a mistake that can be taken back."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.bots.reasons import cards_named
from games.live.render.scene import Scene
from games.models import Seat, Status
from games.rules import Cards, SeatView, format_cards
from games.rules.messages.message import Message
from games.services.modes.coach_strategy import latest_strategy
from games.services.play.coach_feedback import Feedback, Verdict, current_feedback
from games.words import Voice, listed
from games.words.cards import short_name
from games.words.marking import say_marked

from .base import Region, cached_template


class Words(NamedTuple):
    tone: str  # "quiet", "thinking", "late", "answer" or "mistake"
    title: str
    text: str = ""
    is_news: bool = False  # a quiet panel is read out only for a new plan


class Panel(NamedTuple):
    words: Words
    can_ask: bool
    named: Cards = ()  # the cards to mark
    asked: str = ""  # the card that was asked about, and can be played
    offer: str = ""  # the choice that can be taken back
    over: bool = False


def panel(scene: Scene) -> Panel | None:
    seat, view = scene.seat, scene.view
    if not scene.game.coach_on or seat is None or view is None:
        return None
    has_stake = view.standing.still_in[view.seat]
    can_ask = scene.own_turn and scene.phase != "moon" and has_stake
    feedback = current_feedback(seat, view)
    words = feedback and scene.game.status != Status.ABANDONED and _words(scene, view, feedback)
    if not (feedback and words):
        return Panel(_strategy(scene, seat, view) or _waiting(scene), can_ask)
    spoken_of = (*feedback.cards, *feedback.better, *cards_named(feedback.reason))
    shown = Panel(words, can_ask, tuple(dict.fromkeys(spoken_of)))
    if words.tone == "mistake":
        return shown._replace(offer=feedback.name, over=not scene.game.is_open)
    if can_ask and view.board and not feedback.made:
        return shown._replace(asked=format_cards(feedback.cards))
    return shown if feedback.is_open(view) else shown._replace(named=())


def _strategy(scene: Scene, seat: Seat, view: SeatView) -> Words | None:
    """The hand's plan. Its grounds are shown only at the turn for which they are known to hold."""
    named = latest_strategy(seat, view)
    if named is None or view.board is None or scene.phase != "play":
        return None
    (aim, grounds), voice = named.strategy, Voice(scene.names, view.seat)
    if not {*cards_named(aim)}.isdisjoint(view.board.plays):
        return None
    is_now = named.is_for_this_turn(view)
    heading = Message("strategy_new" if is_now and named.is_change else "strategy", aim=aim)
    text = say_marked(grounds, voice).html if is_now and grounds else _waiting(scene).text
    is_news = is_now and (named.is_change or not view.board.tricks)
    return Words("quiet", say_marked(heading, voice).html, text, is_news)


def _waiting(scene: Scene) -> Words:
    if scene.phase == "pass":
        text = _("Pick three cards and press “Why not?” to hear what I think of that pass.")
    else:
        text = _("Press “Why not?” and then a card, to ask about it. I speak up after a mistake.")
    return Words("quiet", _("Coach"), text)


def _words(scene: Scene, view: SeatView, feedback: Feedback) -> Words | None:
    """The panel's title and text, or None if the coach has nothing to say."""
    cards = {"cards": listed(map(short_name, feedback.cards))}
    why = say_marked(feedback.reason, Voice(scene.names, view.seat)).html if feedback.reason else ""
    question = _("Why not %(cards)s?") % cards
    if feedback.was_played(view):
        return _words_after_move(feedback, why)
    match feedback.verdict:
        case Verdict.MISTAKE:
            return Words("answer", question, why)
        case _ if feedback.made:
            return None  # taken back, though nothing was wrong with it
        case Verdict.AWAITED:
            return Words("thinking", question, _("Thinking…"))
        case Verdict.LATE:
            return Words("late", question, _("I could not answer in time. Ask again, or play on."))
        case Verdict.BEST:
            return Words("answer", _("%(cards)s is my choice too") % cards, why)
    return Words("answer", question, why)


def _words_after_move(feedback: Feedback, why: str) -> Words | None:
    cards = {
        "cards": listed(map(short_name, feedback.cards)),
        "better": listed(map(short_name, feedback.better)),
    }
    if feedback.verdict is Verdict.LATE:
        text = _("I could not check %(cards)s in time. Play on.") % cards
        return Words("late", _("Coach"), text)
    if feedback.verdict is not Verdict.MISTAKE:
        return None
    if feedback.plays is None:
        return Words("mistake", _("That pass was a mistake"), why)
    return Words("mistake", _("%(cards)s was a mistake: try %(better)s") % cards, why)


REGIONS = (
    Region(
        "coach",
        cached_template("table/_coach.html"),
        panel,
        changes_with=lambda commit: commit.after.game.coach_on,
    ),
)
