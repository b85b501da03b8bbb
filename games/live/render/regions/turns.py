"""The correspondence game's panel, and the dialog for choosing cards ahead of one's turn."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.live.render.scene import Scene
from games.models import Status
from games.rules import Card, Cards, Rules, SeatView, Suit
from games.rules.messages.message import Message
from games.services.core.announce import Commit
from games.services.core.private import ANY, LEAD, Plan
from games.words.marking import say_marked
from games.words.sentences.turns import CONDITION_LABELS

from .base import Region, cached_template, template


class ListedPlan(NamedTuple):
    plan: Plan
    is_later: bool  # for the next trick, while the viewer has yet to play to this one
    is_alone: bool  # the only plan for its trick

    @property
    def sentence(self) -> SafeString:
        _, condition, card = self.plan
        code = "plan_alone" if condition == ANY and self.is_alone else f"plan_{condition}"
        return say_marked(Message(code, card=card)).html


class Panel(NamedTuple):
    """The correspondence game's panel. In a live game it is hidden, and only carries a premove."""

    plans: tuple[ListedPlan, ...]
    shown: bool = False
    token: str = ""  # only for someone seated
    can_plan: bool = False
    timed_seat: int | None = None
    mover: str = ""  # nothing if it is the viewer, or if several are to pass
    own_move: bool = False


class Choice(NamedTuple):
    """One case in the planning dialog, such as "if clubs are led", and its possible cards."""

    condition: str
    cards: Cards
    planned: Card | None
    folded: bool

    @property
    def label(self) -> str:
        return str(CONDITION_LABELS[self.condition])


class TrickChoices(NamedTuple):
    number: int
    is_current: bool
    choices: tuple[Choice, ...]
    rules: Rules


def _current_trick(scene: Scene) -> int:
    return len(scene.board.tricks) + 1 if scene.board else 1


def _is_choosing(scene: Scene) -> bool:
    """Whether it is the viewer's turn, and no card will be played for them automatically."""
    return scene.own_turn and scene.plays_itself is None


def _conditions(scene: Scene, trick: int) -> tuple[str, ...]:
    """Return the cases that can still be planned for in `trick`: each suit led, or leading it."""
    board, rules = scene.board, scene.rules
    if trick > _current_trick(scene):
        return (*Suit, LEAD)
    if board and board.trick.led:
        return (board.trick.led,)
    if board and scene.seat and board.to_move == scene.seat.index:
        return (LEAD,)
    if trick == 1 and rules.first_leader(scene.game.round_number) is None:
        return (rules.opening_card.suit,)
    return tuple(Suit)


def _open_tricks(scene: Scene) -> tuple[int, ...]:
    current = _current_trick(scene) if _is_choosing(scene) else None
    return tuple(trick for trick in scene.plannable_tricks if trick != current)


def _listed_plans(scene: Scene) -> tuple[ListedPlan, ...]:
    """Return the viewer's planned cards that can still apply, by trick, catch-all plans last."""
    plans = [
        plan
        for plan in scene.plans
        if plan.trick in _open_tricks(scene)
        and plan.condition in (ANY, *_conditions(scene, plan.trick))
    ]
    tricks = [plan.trick for plan in plans]
    return tuple(
        ListedPlan(plan, plan.trick > scene.plannable_tricks[0], tricks.count(plan.trick) == 1)
        for plan in sorted(plans, key=lambda plan: (plan.trick, plan.condition == ANY))
    )


def panel(scene: Scene) -> Panel | None:
    game = scene.game
    if not game.by_turns or game.status not in (Status.PLAYING, Status.PAUSED):
        return Panel(_listed_plans(scene)) if scene.plans else None
    timed = scene.awaited if scene.to_act else []
    is_alone = len(timed) == 1 and not scene.own_turn
    return Panel(
        _listed_plans(scene),
        shown=True,
        token=game.token if scene.seat else "",
        can_plan=bool(_open_tricks(scene)),
        timed_seat=timed[0].index if timed else None,
        mover=timed[0].name if is_alone else "",
        own_move=scene.own_turn,
    )


def planner(scene: Scene) -> tuple[TrickChoices, ...] | None:
    if not scene.game.by_turns or scene.view is None:
        return None
    current = _current_trick(scene)
    return tuple(
        TrickChoices(
            trick, trick == current, tuple(_choices(scene, scene.view, trick)), scene.rules
        )
        for trick in _open_tricks(scene)
    )


def _choices(scene: Scene, view: SeatView, trick: int) -> Iterator[Choice]:
    hand = tuple(card for card in view.hand if card not in view.passed)
    planned = {plan.condition: plan.card for plan in scene.plans if plan.trick == trick}
    conditions = _conditions(scene, trick)
    is_settled = len(conditions) == 1
    for condition in conditions:
        following = tuple(card for card in hand if card.suit == condition)
        cards = following or hand
        if is_settled and view.board and (view.board.trick.cards or condition == LEAD):
            cards = view.board.legal(hand)
        yield Choice(condition, cards, planned.get(condition), not (following or is_settled))
    if ANY in planned or not is_settled:
        yield Choice(ANY, hand, planned.get(ANY), folded=True)


def forced_switch(scene: Scene) -> bool | None:
    return scene.plays_forced if scene.game.by_turns and scene.seat else None


def _is_by_turns(commit: Commit) -> bool:
    return commit.after.game.by_turns


def _may_have_plans(commit: Commit) -> bool:
    return _is_by_turns(commit) or bool(commit.before.private)


REGIONS = (
    Region("turns", cached_template("turns/_panel.html"), panel, changes_with=_may_have_plans),
    Region("planner", template("turns/_planner.html"), planner, changes_with=_is_by_turns),
    Region("forced", cached_template("turns/_forced.html"), forced_switch),
)
